from rules_core.games.fabulas.common import en, es
from rules_core.wording import Wording

say = Wording(es=es.WORDS, en=en.WORDS)
