"""The sheet's layout. With the pick `view` set to "table", the one that children play from."""

from collections.abc import Iterator

from rules_core.games.exploradores import growth
from rules_core.games.exploradores.ratings import PROFILES, SKILLS, TOP_LEVEL, names
from rules_core.games.exploradores.ruleset import HIGHEST_CAP, Rules
from rules_core.games.exploradores.say import say as term
from rules_core.games.exploradores.sheet import actions, belongings, identity, tossing
from rules_core.games.exploradores.sheet.hero import PROFILE_POINTS, SKILL_POINTS, Figures, Hero
from rules_core.games.exploradores.sheet.problems import breaches
from rules_core.games.exploradores.sheet.say import say
from rules_core.kit.sheets.edits import append, edit, remove
from rules_core.kit.sheets.kind import Card
from rules_core.kit.sheets.scene import Scene
from rules_core.kit.sheets.widgets import (
    Button,
    Counter,
    Entry,
    Figure,
    Note,
    Pips,
    Roll,
    Section,
    Toggle,
    Track,
    Widget,
)
from rules_core.wording import joined

NPC_SKILL_SLOTS = 8


def card(rules: Rules, hero: Hero) -> Card:
    figures = Figures(rules, hero)
    facts = [say("npc.short")] if hero.npc else []
    facts += [figures.profession.name] if figures.profession else []
    return Card(
        hero.name or say("unnamed"),
        joined([*facts, figures.race.name], " · "),
        identity.portrait(hero),
    )


def view(scene: Scene[Rules], hero: Hero) -> Iterator[Widget]:
    figures = Figures(scene.rules, hero)
    if scene.picked("view") == "table":
        yield from _table(scene, figures)
        return
    if scene.picked("blank") == "npcs":
        yield from (_blank_npc() for _ in range(3))
        return
    if scene.picked("blank"):
        points = {"profiles": PROFILE_POINTS, "skills": SKILL_POINTS}
        yield Note(say("blank.guide", vitality=say("vitality.hint"), **points), "notice")
    yield identity.section(figures)
    profiles = [*_circles(figures, PROFILES), *_vitality(figures)]
    yield Section(term("profiles"), profiles, "cards")
    yield Section(term("skills"), [*_circles(figures, SKILLS), *_own_skills(hero)], "cards")
    if found := list(breaches(scene.rules, hero)):
        notes = [Note(breach, "hint" if hero.allowed else "problem") for breach in found]
        allow = Toggle(say("allowed"), hero.allowed, edit("allowed"))
        yield Section(None, [*notes, allow], only="screen")
    yield Section(say("tossing"), _tossing(scene, hero, big=False), "grid", only="screen")
    if not hero.npc:
        yield Section(say("growing"), list(_growing(scene, hero)), "grid")
    yield from belongings.sections(scene, hero)
    yield Section(say("captain"), list(_captain(hero)), folded=True, only="screen")


def _table(scene: Scene[Rules], figures: Figures) -> Iterator[Widget]:
    yield Section(None, _tossing(scene, figures.hero, big=True), "grid")
    yield Section(None, [*_vitality(figures), _minipoints(scene.rules, figures.hero)], "cards")


def _blank_npc() -> Section:
    labels = say("name"), term("profession"), term("race"), term("vitality")
    profiles = [Pips(name, 0, {}, TOP_LEVEL) for name in names(PROFILES).values()]
    items = [
        Section(None, [Entry(label, "", {}) for label in labels], "cards"),
        Section(term("profiles"), profiles, "cards"),
        Section(term("skills"), [Pips("", 0, {}, TOP_LEVEL)] * NPC_SKILL_SLOTS, "cards"),
    ]
    return Section(None, items, boxed=True)


def _tossing(scene: Scene[Rules], hero: Hero, *, big: bool) -> list[Widget]:
    asked = tossing.toss(scene, hero, "tiles" if big else "menu")
    odds = scene.odds(asked.tool, asked.params)
    return [
        *asked.controls,
        Roll("toss", say("toss", count=asked.coins), {"do": "toss"}, odds, big),
    ]


def _circles(figures: Figures, ratings: tuple[str, ...]) -> Iterator[Widget]:
    hero = figures.hero
    if not hero.npc:
        yield _budget(figures, ratings)
    for rating, name in names(ratings).items():
        level = figures.level(rating)
        circles = max(level, HIGHEST_CAP if hero.allowed else figures.cap(rating))
        yield Pips(
            name, level, {"do": "level", "rating": rating}, circles, low=figures.free(rating)
        )


def _budget(figures: Figures, ratings: tuple[str, ...]) -> Note:
    left, earned = figures.left(ratings), figures.experience_left
    if left < 0 and earned < 0:
        over = say("budget.over", count=min(-left, -earned))
        return Note(over, "hint" if figures.hero.allowed else "problem", only="screen")
    if left > 0:
        return Note(say("budget.left", count=left), "notice", only="screen")
    if earned > 0:
        return Note(say("budget.earned", count=earned), "notice", only="screen")
    return Note(say("budget.spent"), "notice", only="screen")


def _vitality(figures: Figures) -> Iterator[Widget]:
    full = figures.full_vitality
    state = "hint" if figures.vitality else "beaten" if full else "none"
    hint = say(f"vitality.{state}")
    yield Track(term("vitality"), figures.vitality, {"do": "vitality"}, full, hint=hint)
    if figures.vitality < full:
        yield Button(say("recover"), {"do": "vitality", "value": full})
    if figures.actions > 1:
        yield Figure(say("actions"), figures.actions)


def _own_skills(hero: Hero) -> Iterator[Widget]:
    for n, skill in enumerate(hero.own_skills):
        circles = max(skill.level, TOP_LEVEL)
        items = [
            Entry(say("own_skill"), skill.name, edit("own_skills", n, "name")),
            Pips(say("level"), skill.level, edit("own_skills", n, "level"), circles),
        ]
        yield Section(None, items, boxed=True, remove=remove("own_skills", n), only="screen")
        yield Pips(skill.name, skill.level, {}, circles, only="paper")
    if hero.npc or hero.allowed:
        yield Button(say("own_skill.add"), append("own_skills"))


def _minipoints(rules: Rules, hero: Hero) -> Pips:
    room = growth.MOST_MINIPOINTS if rules.keep_minipoints else growth.MINIPOINTS_PER_POINT
    most = max(room, hero.minipoints)
    return Pips(term("minipoints"), hero.minipoints, edit("minipoints"), most, shape="star")


def _growing(scene: Scene[Rules], hero: Hero) -> Iterator[Widget]:
    yield _minipoints(scene.rules, hero)
    yield actions.award(scene)
    yield Counter(say("experience"), hero.experience, edit("experience"), 0, 999)
    yield Roll("session", say("end_session"), {"do": "end_session"}, dice=False)


def _captain(hero: Hero) -> Iterator[Widget]:
    yield Toggle(say("npc"), hero.npc, edit("npc"), hint=say("npc.hint"))
    yield Toggle(say("unbound"), hero.allowed, edit("allowed"), hint=say("allowed.hint"))
