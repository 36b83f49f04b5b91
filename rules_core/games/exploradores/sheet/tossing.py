"""A toss from the sheet: a profile, a skill or none, and the Captain's difficulty."""

from dataclasses import dataclass
from typing import Literal

from rules_core.games.exploradores.growth import GRADES
from rules_core.games.exploradores.ratings import PROFILES, SKILLS, names
from rules_core.games.exploradores.ruleset import Rules
from rules_core.games.exploradores.say import say as term
from rules_core.games.exploradores.sheet.hero import OWN, Figures, Hero, Implant
from rules_core.games.exploradores.sheet.say import say
from rules_core.kit.shapes import Json
from rules_core.kit.sheets.scene import Scene
from rules_core.kit.sheets.widgets import Label, Option, Widget
from rules_core.wording import Phrase, joined

_ALONE = {"once": 1, "twice": 2}


@dataclass(frozen=True)
class Toss:
    controls: list[Widget]
    title: Phrase
    coins: int
    tool: str
    params: Json


def implant_name(implant: Implant) -> Label:
    if implant.type == OWN:
        return implant.name or say("own_implant")
    return term(f"implant.{implant.type}")


def toss(scene: Scene[Rules], hero: Hero, style: Literal["menu", "tiles"]) -> Toss:
    figures = Figures(scene.rules, hero)

    def rated(ratings: tuple[str, ...]) -> list[Option]:
        return [Option(r, name, r, figures.level(r)) for r, name in names(ratings).items()]

    own = [Option(f"own{n}", s.name, "star", s.level) for n, s in enumerate(hero.own_skills)]
    alone = [Option(key, say(f"alone.{key}"), key) for key in _ALONE]
    profile = scene.choice("profile", term("profile"), rated(PROFILES), "nimble", style)
    skill = scene.choice("skill", say("skill"), [*rated(SKILLS), *own, *alone], None, style)
    difficulty = scene.number("difficulty", term("difficulty"), 0, 20, default=2)
    helpful = {str(n): implant for n, implant in enumerate(hero.implants) if implant.successes}
    helping = scene.choices(
        "implants", say("helping"), [Option(n, implant_name(i)) for n, i in helpful.items()]
    )

    automatic = _automatic([helpful[n] for n in helping.value])
    params: Json = {"difficulty": difficulty.value, "automatic": automatic}
    controls = [profile, skill, difficulty, *([helping] if helpful else [])]
    title = joined(
        [hero.name or say("unnamed"), joined([profile.in_words(), skill.in_words()], " + ")], " · "
    )
    level = figures.level(profile.value)
    if times := _ALONE.get(skill.value):
        return Toss(
            controls, title, level * times, "direct", params | {"profile": level, "times": times}
        )
    coins = level + next(o.level or 0 for o in skill.options if o.value == skill.value)
    return Toss(controls, title, coins, "check", params | {"coins": coins})


def _automatic(implants: list[Implant]) -> int:
    """Of two implants of one type, only the better grade counts. Each made-up one is a type."""
    worst_first = sorted(implants, key=lambda implant: GRADES.index(implant.grade))
    best = {implant.type: implant for implant in worst_first if implant.type != OWN}
    own = [implant for implant in implants if implant.type == OWN]
    return sum(implant.successes for implant in (*best.values(), *own))
