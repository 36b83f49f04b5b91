"""The games. Each is a package that offers a `GAME`, and none imports another."""

# A game's package is named as its id, with underscores. It is imported when first needed.
GAMES = (
    "exploradores",
    "espacio-salvaje",
    "fabulas",
    "zombi-world",
    "eclipse-phase",
)
