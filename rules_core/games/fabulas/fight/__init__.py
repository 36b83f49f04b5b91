"""A fight: the order of play, each one's stance, and their wounds."""

from rules_core.games.fabulas.fight import ranks, turns, view
from rules_core.games.fabulas.fight.say import say
from rules_core.games.fabulas.fight.state import Fight
from rules_core.kit.sheets.kind import Kind

KIND = Kind(
    say("title"),
    Fight,
    card=view.card,
    view=view.view,
    actions={**ranks.ACTIONS, **turns.ACTIONS},
    starters={"new": say("start.new")},
    is_fight=True,
)
