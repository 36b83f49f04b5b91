from rules_core.games.eclipse_phase.planner import en, es
from rules_core.wording import Wording

say = Wording(es=es.WORDS, en=en.WORDS)
