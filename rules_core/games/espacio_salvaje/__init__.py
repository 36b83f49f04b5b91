"""Espacio Salvaje: skill, characteristic and three dice against a difficulty."""

from rules_core.games.espacio_salvaje.ruleset import Rules
from rules_core.games.espacio_salvaje.tables import charts, tables
from rules_core.games.espacio_salvaje.tools import tools
from rules_core.kit.game import Game

GAME = Game(Rules, tools, tables, charts=charts, kinds=("sheet",))
