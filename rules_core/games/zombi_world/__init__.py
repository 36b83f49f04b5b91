"""Zombi World, by UGI: a zombie B-movie on percentile dice."""

from rules_core.games.zombi_world.ruleset import Rules
from rules_core.games.zombi_world.tables import charts, tables
from rules_core.games.zombi_world.tools import tools
from rules_core.kit.game import Game

GAME = Game(Rules, tools, tables, charts=charts, kinds=("sheet", "fight"))
