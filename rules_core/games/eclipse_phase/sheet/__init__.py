"""A light character sheet, which feeds every tool."""

from rules_core.games.eclipse_phase.sheet import actions, view
from rules_core.games.eclipse_phase.sheet.character import Character
from rules_core.games.eclipse_phase.sheet.say import say
from rules_core.kit.sheets.kind import Kind

KIND = Kind(
    say("title"),
    Character,
    card=view.card,
    view=view.view,
    actions=actions.ACTIONS,
    starters={name: say(f"start.{name}") for name in ("new", "courier", "hunter")},
    blanks={"character": say("blank")},
)
