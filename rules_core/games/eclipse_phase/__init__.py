"""Eclipse Phase, by Posthuman Studios: first-edition actions and movement."""

from rules_core.games.eclipse_phase.ruleset import Rules
from rules_core.games.eclipse_phase.tables import tables
from rules_core.games.eclipse_phase.tools import tools
from rules_core.kit.game import Game

GAME = Game(Rules, tools, tables, kinds=("planner", "sheet", "tracker"))
