"""A character's sheet."""

from rules_core.games.fabulas.sheet import actions, view
from rules_core.games.fabulas.sheet.character import Character
from rules_core.games.fabulas.sheet.say import say
from rules_core.kit.sheets.kind import Kind

KIND = Kind(
    say("title"),
    Character,
    card=view.card,
    view=view.view,
    actions=actions.ACTIONS,
    starters={name: say(f"start.{name}") for name in ("new", "oswald")},
    blanks={"character": say("blank")},
)
