from rules_core.kit.sheets import en, es
from rules_core.wording import Wording

say = Wording(es=es.WORDS, en=en.WORDS)
