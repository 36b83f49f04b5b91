"""The four profiles and the ten skills, in the order of the paper sheet."""

from rules_core.games.exploradores.say import say
from rules_core.wording import Phrase

PROFILES = ("strong", "clever", "nimble", "senses")
SKILLS = (
    "pilot",
    "blazers",
    "turboblazers",
    "fists",
    "search",
    "hide",
    "intimidate",
    "dodge",
    "courage",
    "medicine",
)
RATINGS = PROFILES + SKILLS
TOP_LEVEL = 4

# The text pairs none of these for good. It is only where each form starts.
USUAL_PROFILE = {
    "pilot": "nimble",
    "blazers": "nimble",
    "turboblazers": "nimble",
    "fists": "strong",
    "search": "senses",
    "hide": "nimble",
    "intimidate": "clever",
    "dodge": "nimble",
    "courage": "clever",
    "medicine": "clever",
}


def names(ratings: tuple[str, ...]) -> dict[str, Phrase]:
    return {rating: say(f"rating.{rating}") for rating in ratings}
