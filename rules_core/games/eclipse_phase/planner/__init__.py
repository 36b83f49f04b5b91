"""The turn planner: one character's phases, side by side."""

from rules_core.games.eclipse_phase.planner import plan, view
from rules_core.games.eclipse_phase.planner.say import say
from rules_core.kit.sheets.kind import Kind

KIND = Kind(
    say("title"),
    plan.Plan,
    card=view.card,
    view=view.view,
    actions=plan.ACTIONS,
    starters={name: say(f"start.{name}") for name in ("new", "example")},
    problems=plan.problems,
)
