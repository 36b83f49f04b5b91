"""The things that a character can do in a phase, and what each costs."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules_core.games.eclipse_phase.say import say
from rules_core.kit.records import Table
from rules_core.wording import Phrase

Cost: TypeAlias = Literal["automatic", "quick", "complex", "task"]
Gait: TypeAlias = Literal["none", "stop", "slow", "walk", "run"]
"""Slowest first. "none" has nothing to do with moving, while "stop" ends a move."""


@dataclass(frozen=True)
class Action:
    name: Phrase
    cost: Cost = "quick"
    gait: Gait = "none"
    role: Literal["none", "aim", "attack", "perceive", "sprint", "jump"] = "none"
    """The rule of its own that it follows, if any."""
    skill: Literal["none", "freerunning", "perception", "ranged", "melee"] = "none"
    """What it is tested with."""
    jolting: bool = False
    """It hampers the phase's physical actions, as running does."""
    physical: bool = False


ACTIONS = Table(
    Action,
    notice=Action(say("action.notice"), "automatic", role="perceive", skill="perception"),
    resist=Action(say("action.resist"), "automatic"),
    breathe=Action(say("action.breathe"), "automatic"),
    stop=Action(say("action.stop"), "automatic", "stop"),
    walk=Action(say("action.walk"), "quick", "walk"),
    run=Action(say("action.run"), "quick", "run", jolting=True),
    native=Action(say("action.native"), "quick", "walk"),
    fly=Action(say("action.fly"), "quick", "run"),
    aim=Action(say("action.aim"), "quick", role="aim"),
    observe=Action(say("action.observe"), "quick", role="perceive", skill="perception"),
    talk=Action(say("action.talk")),
    gesture=Action(say("action.gesture")),
    draw=Action(say("action.draw")),
    safety=Action(say("action.safety")),
    implant=Action(say("action.implant")),
    stand=Action(say("action.stand")),
    prone=Action(say("action.prone")),
    hand_over=Action(say("action.hand_over")),
    simple_item=Action(say("action.simple_item")),
    shoot=Action(say("action.shoot"), "complex", role="attack", skill="ranged", physical=True),
    attack=Action(say("action.attack"), "complex", role="attack", skill="melee", physical=True),
    long_aim=Action(say("action.long_aim"), "complex", role="aim"),
    reload=Action(say("action.reload"), "complex"),
    full_defence=Action(say("action.full_defence"), "complex"),
    acrobatics=Action(say("action.acrobatics"), "complex", skill="freerunning", physical=True),
    defuse=Action(say("action.defuse"), "complex"),
    device=Action(say("action.device"), "complex"),
    sprint=Action(say("action.sprint"), "complex", "run", "sprint", "freerunning", jolting=True),
    jump=Action(say("action.jump"), "complex", "none", "jump", "freerunning", jolting=True),
    hurdle=Action(say("action.hurdle"), "complex", "run", jolting=True),
    vault=Action(say("action.vault"), "complex", "run", jolting=True),
    jump_down=Action(say("action.jump_down"), "complex", jolting=True),
    swim=Action(say("action.swim"), "complex", "slow", jolting=True),
    crawl=Action(say("action.crawl"), "complex", "slow", jolting=True),
    zero_g=Action(say("action.zero_g"), "complex", "run", jolting=True),
    manoeuvre=Action(say("action.manoeuvre"), "complex", "run", jolting=True),
    repair=Action(say("action.repair"), "task"),
    program=Action(say("action.program"), "task"),
    analyse=Action(say("action.analyse"), "task"),
    search=Action(say("action.search"), "task"),
    climb=Action(say("action.climb"), "task"),
    cook=Action(say("action.cook"), "task"),
)
