"""A hero's sheet."""

from rules_core.games.exploradores.sheet import actions, building, view
from rules_core.games.exploradores.sheet.hero import Hero
from rules_core.games.exploradores.sheet.problems import problems
from rules_core.games.exploradores.sheet.say import say
from rules_core.kit.sheets.kind import Kind

KIND = Kind(
    say("title"),
    Hero,
    card=view.card,
    view=view.view,
    actions={**building.ACTIONS, **actions.ACTIONS},
    starters={name: say(f"start.{name}") for name in ("new", "random", "gark", "npc")},
    blanks={name: say(f"blank.{name}") for name in ("hero", "npcs")},
    problems=problems,
)
