"""The dice's wording, in both languages."""

from rules_core.dice import en, es
from rules_core.wording import Wording

say = Wording(es=es.WORDS, en=en.WORDS)
