"""Ready-made characters for the Captain: the game's own ten, and starters for its adventures."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules_core.games.exploradores.growth import vitality_of
from rules_core.games.exploradores.ratings import RATINGS
from rules_core.games.exploradores.say import say
from rules_core.wording import Phrase, verbatim


@dataclass(frozen=True)
class Foe:
    name: Phrase
    role: Phrase
    character: str
    portrait: str
    levels: Mapping[str, int]

    @property
    def vitality(self) -> int:
        return vitality_of(self.levels["strong"], self.levels["clever"])


def _foe(name: str | Phrase, role: Phrase, character: str, portrait: str, levels: str) -> Foe:
    """`levels` has a digit for each profile and then each skill, in the sheet's order."""
    digits = map(int, levels.replace(" ", ""))
    called = verbatim(name) if isinstance(name, str) else name
    return Foe(called, role, character, portrait, dict(zip(RATINGS, digits, strict=True)))


ORIGINAL = {
    "mark_talbart": _foe("Mark Talbart", say("role.smuggler"), "bad", "rogue", "2321 2202432221"),
    "ihm": _foe("Ïhm", say("role.alien_pilot"), "middling", "cyclops", "3243 4120132221"),
    "barrahgs": _foe("Barrahgs", say("role.gunner"), "middling", "cat", "1342 2240121111"),
    "p3h": _foe("P3H", say("role.techno_cyborg"), "good", "robot", "1431 0100110214"),
    "krahg": _foe("Krahg", say("role.barkeeper"), "bad", "ilham", "3221 0204232110"),
    "marcus_loriel": _foe(
        "Marcus Loriel", say("role.pirate_leader"), "bad", "pirate", "2332 3222324221"
    ),
    "omega_27c": _foe(
        "Omega-27C", say("role.federal_soldier"), "middling", "trooper", "2233 0412221210"
    ),
    "ragnark_uritt": _foe(
        "Ragnark Uritt", say("role.colonial_soldier"), "middling", "trooper", "2233 0412221210"
    ),
    "oleas_fenrold": _foe(
        "Oleas Fenrold", say("role.colonial_officer"), "middling", "captain", "1332 1312332411"
    ),
    "alfa_43zc": _foe(
        "Alfa-43ZC", say("role.federal_officer"), "middling", "captain", "1332 1312332141"
    ),
}

# Written for this site. Most are weaker than the game's own, which overwhelm a new hero.
STARTERS = {
    "raider": _foe(say("foe.raider"), say("role.raider"), "bad", "pirate", "1120 1111001100"),
    "patrol": _foe(say("foe.patrol"), say("role.patrol"), "middling", "trooper", "1122 2111201110"),
    "snapper": _foe(say("foe.snapper"), say("role.snapper"), "middling", "blob", "2012 0001121110"),
    "hoarder": _foe(say("foe.hoarder"), say("role.hoarder"), "bad", "cyclops", "2111 0001112100"),
    "hoarder_queen": _foe(say("foe.queen"), say("role.queen"), "bad", "ilham", "3212 0002203020"),
    "malarik_tarkin": _foe(
        "Malarik Tarkin", say("role.tarkin"), "bad", "pirate", "2322 2321124210"
    ),
    "flatterer": _foe(
        say("foe.flatterer"), say("role.flatterer"), "bad", "rogue", "0212 0100221200"
    ),
    "sentry": _foe(say("foe.sentry"), say("role.sentry"), "middling", "robot", "2013 0201301020"),
    "test_pilot": _foe(
        say("foe.test_pilot"), say("role.test_pilot"), "middling", "astronaut", "1232 3110101221"
    ),
    "lord_blackhorn": _foe(
        "Lord Blackhorn", say("role.blackhorn"), "bad", "captain", "3221 3222133120"
    ),
}

FOES = ORIGINAL | STARTERS
