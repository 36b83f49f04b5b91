"""A survivor's sheet."""

from rules_core.games.zombi_world.sheet import building, rolling, view
from rules_core.games.zombi_world.sheet.problems import problems
from rules_core.games.zombi_world.sheet.say import say
from rules_core.games.zombi_world.sheet.survivor import Survivor
from rules_core.kit.sheets.kind import Kind

KIND = Kind(
    say("title"),
    Survivor,
    card=view.card,
    view=view.view,
    actions={**building.ACTIONS, "roll": rolling.roll},
    starters={name: say(f"start.{name}") for name in ("new", "random", "example")},
    blanks={"survivor": say("blank")},
    problems=problems,
)
