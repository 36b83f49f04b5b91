from rules_core.games.zombi_world.fight import en, es
from rules_core.wording import Wording

say = Wording(es=es.WORDS, en=en.WORDS)
