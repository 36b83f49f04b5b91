"""A free-form sheet: the player names every trait."""

from rules_core.games.espacio_salvaje.sheet import actions, view
from rules_core.games.espacio_salvaje.sheet.character import Character
from rules_core.games.espacio_salvaje.sheet.say import say
from rules_core.kit.sheets.kind import Kind

KIND = Kind(
    say("title"),
    Character,
    card=view.card,
    view=view.view,
    actions=actions.ACTIONS,
    starters={name: say(f"start.{name}") for name in ("new", "trader")},
    blanks={"character": say("blank")},
)
