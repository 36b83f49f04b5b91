"""The fight's layout. Only one fighter at a time has full controls, so a horde is cheap to draw."""

from collections.abc import Iterator

from rules_core.games.zombi_world import forecasts
from rules_core.games.zombi_world.fight import bites, horde, ranks, rounds
from rules_core.games.zombi_world.fight.melee import Melee
from rules_core.games.zombi_world.fight.say import say
from rules_core.games.zombi_world.fight.state import Fight, Fighter, Lead
from rules_core.games.zombi_world.fight.view import cards, cast, overrides, spotlight
from rules_core.games.zombi_world.ruleset import Rules
from rules_core.games.zombi_world.say import say as term
from rules_core.kit.sheets.edits import edit
from rules_core.kit.sheets.kind import Card
from rules_core.kit.sheets.scene import Scene
from rules_core.kit.sheets.widgets import (
    Button,
    Entry,
    Note,
    Recruit,
    Roll,
    Section,
    Toggle,
    Widget,
)
from rules_core.wording import joined, listing


def card(rules: Rules, fight: Fight) -> Card:
    if not fight.fighters:
        return Card(fight.name or say("title"))
    melee = Melee(rules, fight)
    counts = [
        say("count.survivors", count=len(melee.survivors)),
        say("count.zombies", count=len(melee.zombies)),
    ]
    begun = [say("round", number=fight.round)] if fight.round else []
    return Card(fight.name or say("title"), joined([*begun, *counts], " · "))


def view(scene: Scene[Rules], fight: Fight) -> Iterator[Widget]:
    if blank := scene.picked("blank"):
        yield from cards.to_cut_out(scene.rules, blank)
        return
    melee = Melee(scene.rules, fight)
    has_both = len({each.lead is None for each in fight.fighters}) == 2
    if has_both or fight.round:
        yield Section(None, list(_flow(melee)), key="flow", only="screen")
    yield Section(None, list(_aftermath(melee)), key="aftermath", only="screen")
    if has_both or fight.round:
        yield spotlight.view(scene, melee)
    yield from cast.view(melee)
    # Its key changes when the fight begins, which folds it away.
    joining = list(_joining(scene))
    key = f"joining {bool(fight.round)}"
    yield Section(
        say("joining"), joining, folded=True, open=not fight.round, key=key, only="screen"
    )
    yield Section(say("cards"), list(cards.view(scene, melee)), folded=True, only="screen")
    yield Section(say("settings"), list(_settings(fight)), folded=True, only="screen")


def _flow(melee: Melee) -> Iterator[Widget]:
    """The big button is whatever comes next: initiative, or the horde. It keeps its place."""
    fight, waiting, zombies = melee.fight, melee.yet_to_act(), horde.waiting(melee)
    if not melee.survivors or not melee.zombies:
        yield Note(say("won.survivors" if melee.survivors else "won.zombies"), "notice")
    hint = say("yet_to_act", names=cast.queue(waiting)) if fight.round and waiting else None
    if fight.round and zombies:
        yield Roll("step", say("horde", count=len(zombies)), {"do": "horde"}, hint=hint)
    else:
        label = say("next_round") if fight.round else say("first_round")
        yield Roll("step", label, {"do": "next_round"}, hint=hint)
    shortcuts = [Button(say("whole_round"), {"do": "whole_round"})]
    if fight.round and 0 < len(first := rounds.next_zombies(melee)) < len(zombies):
        shortcuts.insert(0, Button(say("vanguard", count=len(first)), {"do": "vanguard"}))
    if fight.round and zombies:
        shortcuts.append(Button(say("next_round"), {"do": "next_round"}))
    yield Section(None, shortcuts, "row", key="shortcuts")


def _aftermath(melee: Melee) -> Iterator[Widget]:
    """What is waiting for a roll or a decision."""
    for fighter in melee.fighters.values():
        if fighter.lead:
            yield from _bitten(melee, fighter, fighter.lead)
        elif fighter.unnoticed and melee.survivors and not melee.is_dead(fighter):
            action = {"do": "recognise", "id": fighter.id}
            yield Roll(f"recognise {fighter.id}", say("recognise", name=fighter.name), action)
    yield from cards.overflow(melee)


def _bitten(melee: Melee, fighter: Fighter, lead: Lead) -> Iterator[Widget]:
    if count := sum(lead.bites.values()):
        odds = forecasts.of_bands(bites.to_resist(melee, fighter).bands(melee.rules))
        hint = say("bitten", name=fighter.name, count=count, odds=odds.headline)
        action = {"do": "infection", "id": fighter.id}
        yield Roll(f"infection {fighter.id}", term("tool.infection"), action, hint=hint)
    if not lead.infected:
        return
    where = listing(term(f"where.{location}") for location in lead.infected)
    choices: list[Widget] = [Note(say("infected", name=fighter.name, where=where), "problem")]
    if not melee.is_dead(fighter):
        choices += overrides.amputations(fighter, lead)
    choices.append(Button(say("rise"), {"do": "rise", "id": fighter.id}))
    yield Section(None, choices, "row", boxed=True, key=f"infected {fighter.id}")


def _joining(scene: Scene[Rules]) -> Iterator[Widget]:
    yield Recruit(say("recruit"), ranks.SHEET, {"do": "recruit"})
    yield Button(say("extra"), {"do": "extra"})
    breed, count = ranks.reinforcements(scene)
    yield breed
    add = Button(say("add", count=count.value), {"do": "add"} if count.value else None, True)
    yield Section(None, [count, add], "grid", key="add")


def _settings(fight: Fight) -> Iterator[Widget]:
    yield Toggle(say("singly"), fight.singly, edit("singly"))
    yield Toggle(say("roaming"), fight.roaming, edit("roaming"))
    yield Entry(say("fight_name"), fight.name, edit("name"))
