"""The next toss of a fight, as the table has picked it: who, against whom, and with what."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from rules_core.games.exploradores.fight.say import say
from rules_core.games.exploradores.fight.state import Field, Fighter
from rules_core.games.exploradores.ratings import (
    HAND_WEAPONS,
    PROFILES,
    SHIP_WEAPONS,
    USUAL_PROFILE,
    best_attack,
    best_weapon,
    names,
    usual_coins,
)
from rules_core.games.exploradores.ruleset import Rules
from rules_core.kit.shapes import Json
from rules_core.kit.sheets.lineup import by_id
from rules_core.kit.sheets.scene import Scene
from rules_core.kit.sheets.widgets import Choice, Label, Option, Widget, options

WEAPONS = HAND_WEAPONS + SHIP_WEAPONS
_UNANSWERED = "nothing"


@dataclass
class Plan:
    """A tool, its parameters, and the two parties that its "win" and "lose" speak of."""

    tool: str
    params: Json
    own: Sequence[Fighter]
    rivals: Sequence[Fighter]


@dataclass
class Planner:
    """Reads the picks, and keeps the widgets that show them."""

    scene: Scene[Rules]
    ground: Field
    controls: list[Widget] = field(default_factory=list)
    adjustments: list[Widget] = field(default_factory=list)
    """Seldom needed, so the view folds them away."""

    def plan(self) -> Plan | None:
        """None while there are not enough fighters for the kind of toss picked."""
        modes = {name: say(f"mode.{name}") for name in MODES}
        mode = self._shown(self.scene.choice("mode", say("mode"), options(modes), style="menu"))
        return MODES[mode](self)

    def one_on_one(self) -> Plan | None:
        heroes_first = sorted(self.ground.attackers, key=lambda fighter: fighter.side != "heroes")
        attacker = self._one("attacker", say("attacker"), heroes_first)
        if attacker is None:
            return None
        coins = self._coins("own", attacker, self._weapon("weapon", attacker))
        target = self._one("target", say("target"), self._others(self.ground.present, attacker))
        if target is None:
            return None
        answer = self._answer(attacker, target)
        if answer == _UNANSWERED:
            return self.unanswered(attacker, target, coins)
        params = {
            "coins": coins,
            "rival_coins": self._coins("rival", target, answer),
            "rival_action": "attack" if answer in WEAPONS else answer,
            "automatic": self._automatic("own", attacker),
            "rival_automatic": self._automatic("rival", target),
        }
        return Plan("opposed", params, [attacker], [target])

    def unanswered(self, attacker: Fighter, target: Fighter, coins: int) -> Plan:
        dodge = {"dodge_coins": usual_coins(target.levels, "dodge")}
        params = {"coins": coins, **(dodge if self.scene.rules.dodge_unanswered else {})}
        return Plan("unanswered", params, [attacker], [target])

    def free_attack(self) -> Plan | None:
        """The one that is owed to whoever has just scared a foe, with their best weapon."""
        for target in self.ground.present:
            if attacker := self.ground.scared_by(target):
                return self.unanswered(attacker, target, self._best_attack(attacker))
        return None

    def surrounded(self) -> Plan | None:
        dodger = self._one("dodger", say("dodger"), self.ground.present)
        if dodger is None:
            return None
        others = self._others(self.ground.attackers, dodger)
        attackers = self._many(
            "attackers", say("attackers"), others, [o for o in others if o.side != dodger.side]
        )
        params = {
            "coins": self._coins("own", dodger, "dodge"),
            "attackers": [self._best_attack(attacker) for attacker in attackers],
        }
        return Plan("dodge_all", params, [dodger], attackers) if attackers else None

    def groups(self) -> Plan | None:
        able = self.ground.attackers
        own = self._many("group", say("group"), able, [f for f in able if f.side == "heroes"])
        rest = [fighter for fighter in able if fighter not in own]
        rivals = self._many(
            "rival_group", say("rival_group"), rest, [f for f in rest if f.side == "foes"]
        )
        params = {
            "coins": [self._best_attack(fighter) for fighter in own],
            "rival_coins": [self._best_attack(fighter) for fighter in rivals],
        }
        return Plan("battle", params, own, rivals) if own and rivals else None

    def escape(self) -> Plan | None:
        leaver = self._one("leaver", say("leaver"), self.ground.present)
        if leaver is None:
            return None
        foe = self._one("holder", say("holder"), self._others(self.ground.attackers, leaver))
        if foe is None:
            return None
        params = {
            "coins": self._coins("own", leaver, "dodge"),
            "rival_coins": self._coins("rival", foe, self._weapon("holder_weapon", foe)),
        }
        return Plan("escape", params, [leaver], [foe])

    def _shown(self, choice: Choice) -> str:
        self.controls.append(choice)
        return choice.value

    def _one(self, name: str, label: Label, among: Sequence[Fighter]) -> Fighter | None:
        if not among:
            return None
        return by_id(among, self._shown(self.scene.choice(name, label, _faces(among))))

    def _many(
        self, name: str, label: Label, among: Sequence[Fighter], usual: Sequence[Fighter]
    ) -> list[Fighter]:
        picked = self.scene.choices(name, label, _faces(among), [fighter.id for fighter in usual])
        self.controls.append(picked)
        return [fighter for fighter in among if fighter.id in picked.value]

    def _others(self, among: Sequence[Fighter], fighter: Fighter) -> list[Fighter]:
        """The other side first, and of those, whoever can still fight."""
        others = (other for other in among if other is not fighter)
        return sorted(others, key=lambda o: (o.side == fighter.side, not self.ground.can_fight(o)))

    def _weapons(self) -> tuple[str, ...]:
        return SHIP_WEAPONS if self.ground.fight.in_ships else WEAPONS

    def _weapon(self, name: str, fighter: Fighter) -> str:
        best = best_weapon(fighter.levels, in_ship=self.ground.fight.in_ships)
        listed = options(names(self._weapons()))
        if len(listed) == 1:
            return best
        return self._shown(self.scene.choice(name, say("weapon"), listed, best))

    def _answer(self, attacker: Fighter, target: Fighter) -> str:
        skills: tuple[str, ...] = (*self._weapons(), "dodge", "intimidate")
        if self.ground.scared_by(target) == attacker:
            skills = ()
        elif target not in self.ground.attackers:
            skills = ("dodge",)
        listed = options({**names(skills), _UNANSWERED: say("answer.nothing")})
        best = best_weapon(target.levels, in_ship=self.ground.fight.in_ships)
        label = say("answer", name=target.name)
        return self._shown(self.scene.choice("answer", label, listed, best))

    def _automatic(self, party: str, fighter: Fighter) -> int:
        label = say("automatic", name=fighter.name)
        picked = self.scene.number(f"{party}_automatic", label, 0, 20)
        self.adjustments.append(picked)
        return picked.value

    def _coins(self, party: str, fighter: Fighter, skill: str) -> int:
        """A skill with its usual profile, unless the Captain has picked another."""
        listed = options({"usual": say("profile.usual"), **names(PROFILES)})
        label = say("profile", name=fighter.name)
        picked = self.scene.choice(f"{party}_profile", label, listed, style="menu")
        self.adjustments.append(picked)
        profile = USUAL_PROFILE[skill] if picked.value == "usual" else picked.value
        return fighter.level(profile) + fighter.level(skill)

    def _best_attack(self, fighter: Fighter) -> int:
        return best_attack(fighter.levels, in_ship=self.ground.fight.in_ships)


MODES: dict[str, Callable[[Planner], Plan | None]] = {
    "one_on_one": Planner.one_on_one,
    "surrounded": Planner.surrounded,
    "groups": Planner.groups,
    "escape": Planner.escape,
}


def _faces(fighters: Sequence[Fighter]) -> list[Option]:
    return [Option(fighter.id, fighter.name, fighter.portrait or None) for fighter in fighters]
