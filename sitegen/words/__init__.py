"""What the generator says to whoever builds a site."""

from rules_core.wording import Wording
from sitegen.words import en, es

say = Wording(es=es.WORDS, en=en.WORDS)
