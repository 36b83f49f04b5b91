"""Exploradores del Espacio, by Jorge Vedovelli: space adventure for children, with coins."""

from rules_core.games.exploradores.ruleset import Rules
from rules_core.games.exploradores.tables import stat_blocks, tables
from rules_core.games.exploradores.tools import tools
from rules_core.kit.game import Game

GAME = Game(Rules, tools, tables, stat_blocks, kinds=("sheet", "fight"))
