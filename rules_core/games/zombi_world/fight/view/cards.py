"""The hands on the table, the card about to be played, and the decks on paper."""

from collections.abc import Iterator
from dataclasses import replace

from rules_core.games.zombi_world.fight import twists
from rules_core.games.zombi_world.fight.hands import Hand, hands
from rules_core.games.zombi_world.fight.melee import Melee
from rules_core.games.zombi_world.fight.say import say
from rules_core.games.zombi_world.fight.state import MOST_ROUNDS
from rules_core.games.zombi_world.ruleset import Rules
from rules_core.games.zombi_world.say import say as term
from rules_core.kit.records import as_json
from rules_core.kit.sheets.edits import edit
from rules_core.kit.sheets.scene import Scene
from rules_core.kit.sheets.widgets import (
    Button,
    Counter,
    Note,
    Option,
    Roll,
    Section,
    Widget,
    options,
)


def to_cut_out(rules: Rules, blank: object) -> Iterator[Widget]:
    deck = rules.gm_cards if blank == "gm_cards" else rules.player_cards
    cards = [
        Section(each.name, [Note(each.in_full, "notice")], boxed=True) for each in deck.values()
    ]
    yield Section(say("starter_cards"), cards, "cards")


def overflow(melee: Melee) -> Iterator[Widget]:
    for hand in hands(melee):
        if hand.is_over_limit:
            items: list[Widget] = [
                Note(say("over_limit", name=hand.name, limit=hand.limit), "problem")
            ]
            items += [Button(hand.card(key).name, _discard(hand, key)) for key in hand.cards]
            key = f"overflow {hand.owner}"
            yield Section(None, items, "row", boxed=True, key=key, only="screen")


def _discard(hand: Hand, key: str) -> dict[str, str]:
    return {"do": "discard", "id": hand.owner, "card": key}


def view(scene: Scene[Rules], melee: Melee) -> Iterator[Widget]:
    held = {hand.owner: hand for hand in hands(melee)}
    if any(hand.owed for hand in held.values()):
        yield Button(say("deal"), {"do": "deal"}, primary=True)
    if melee.fight.plan:
        yield Counter(say("plan"), melee.fight.plan, edit("plan"), 0, MOST_ROUNDS)
    owners = {key: say("hand", name=hand.name, count=len(hand.cards)) for key, hand in held.items()}
    owner = scene.choice("owner", say("whose"), options(owners))
    hand = held[owner.value]
    yield owner
    tools = [Button(say("draw"), {"do": "draw", "id": hand.owner})]
    if hand.cards:
        offered = [Option(key, hand.card(key).name) for key in hand.cards]
        yield (chosen := scene.choice("card", term("head.card"), offered))
        yield from _playing(scene, melee, hand, chosen.value)
        tools.append(Button(say("discard"), _discard(hand, chosen.value)))
    if melee.fight.played:
        yield Roll("draws", say("draws"), {"do": "draws"})
    piles = say("piles", deck=len(hand.deck), discards=len(hand.discards))
    yield Section(None, tools, "row", key="tools", hint=piles)


def _playing(scene: Scene[Rules], melee: Melee, hand: Hand, key: str) -> Iterator[Widget]:
    card, play = hand.card(key), twists.Play(hand.owner, key)
    yield Note(card.in_full, "notice")
    if card.other:
        yield (other := scene.flag(f"other {key}", say("other")))
        play = replace(play, other=other.value)
    if twists.needs_survivor(card) and not play.other:
        living = [Option(each.id, each.name) for each in melee.survivors]
        if twists.reach(melee, hand) > 1:
            yield (both := scene.choices(f"both {key}", say("on"), living, [hand.owner]))
            play = replace(play, on=tuple(both.value))
        else:
            yield (one := scene.choice(f"on {key}", say("on"), living, hand.owner))
            play = replace(play, on=(one.value,))
    if reason := twists.obstacle(melee, hand):
        yield Note(reason, "problem")
        return
    yield (more := scene.flag("more", say("more")))
    yield Roll("play", say("play"), {"do": "play", "play": as_json(replace(play, more=more.value))})
