"""What a view or an action has to hand besides the state: the rules, the picks and the dice.

A pick is a passing choice, such as who attacks whom. It is never stored. Each method that reads
one gives a widget: an action takes its `value`, and the view shows it, so the two cannot differ.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, TypeVar

from rules_core.errors import RulesError
from rules_core.kit import shapes
from rules_core.kit.chance import Throw, Thrown
from rules_core.kit.fields import whole_number
from rules_core.kit.odds import Odds
from rules_core.kit.shapes import Json, Place, Shape
from rules_core.kit.sheets.widgets import Choice, Choices, Counter, Entry, Label, Option, Toggle
from rules_core.kit.tool import Result, Tool
from rules_core.wording import Phrase, joined

R = TypeVar("R")
T = TypeVar("T")


class Scene(Generic[R]):
    def __init__(self, rules: R, tools: Mapping[str, Tool], picks: Mapping[str, object]) -> None:
        self.rules = rules
        self._tools = tools
        self._picks = picks

    def number(
        self, name: str, label: Label, low: int, high: int, default: int = 0, step: int = 1
    ) -> Counter:
        given = self._picks.get(name, default)
        value = whole_number(given or "0") if isinstance(given, str) else given
        number = shapes.Number(low, high).read(value, _place(name, label))
        return Counter(label, number, {"pick": name}, low, high, step, only="screen")

    def flag(self, name: str, label: Label, default: bool = False) -> Toggle:
        value = shapes.Flag().read(self._picks.get(name, default), _place(name, label))
        return Toggle(label, value, {"pick": name}, only="screen")

    def text(self, name: str, label: Label, longest: int = 80) -> Entry:
        value = shapes.Text(longest).read(self._picks.get(name, ""), _place(name, label))
        return Entry(label, value, {"pick": name}, only="screen")

    def choice(
        self,
        name: str,
        label: Label,
        options: Sequence[Option],
        default: str | None = None,
        style: Literal["menu", "chips", "tiles", "pictures"] = "chips",
    ) -> Choice:
        """A pick no longer on offer, such as a foe who has left, gives way to the default."""
        offered = [option.value for option in options]
        candidates = (self._picks.get(name), default, *offered)
        value = next((str(value) for value in candidates if value in offered), "")
        return Choice(label, value, {"pick": name}, options, style, only="screen")

    def choices(
        self, name: str, label: Label, options: Sequence[Option], default: Sequence[str] = ()
    ) -> Choices:
        given = self._picks.get(name, default)
        chosen = shapes.ListOf(shapes.Text(80), 500).read(given, _place(name, label))
        value = [option.value for option in options if option.value in chosen]
        return Choices(label, value, {"pick": name}, options, only="screen")

    def picked(self, name: str) -> object:
        """A pick that the page sets, and no widget shows."""
        return self._picks.get(name)

    def odds(self, tool: str, params: Json) -> Odds | None:
        """The odds of one of this game's tools, unless they would hold up the page."""
        declared = self._tools[tool]
        try:
            values = declared.read(params)
        except RulesError:
            return None  # The roll itself will say what is out of range.
        if declared.odds is None or (declared.costly and declared.costly(**values)):
            return None
        return declared.odds(self.rules, **values)


@dataclass(frozen=True)
class Logged:
    title: Label
    result: Result
    throws: Sequence[Throw]
    tool: str | None = None
    params: Json | None = None
    faces: Sequence[int] = ()
    is_half: bool = False


@dataclass(frozen=True)
class _Remark:
    text: Phrase
    details: Sequence[Phrase]

    def headline(self) -> Phrase:
        return self.text

    def steps(self) -> Sequence[Phrase]:
        return self.details


class Turn(Scene[R]):
    """One action under way. Its own arguments count as picks, and outrank them."""

    def __init__(
        self,
        rules: R,
        tools: Mapping[str, Tool],
        action: Mapping[str, object],
        dice: Thrown,
        open_sheet: Callable[[str, object], Any],
        lang: str,
    ) -> None:
        picks = shapes.entries(action.get("picks", {}), Place("picks"))
        super().__init__(rules, tools, {**picks, **action})
        self.dice = dice
        self.log: list[Logged] = []
        self._action = action
        self._open_sheet = open_sheet
        self._lang = lang
        self._told = 0

    def argument(self, name: str, shape: Shape[T]) -> T:
        """Something that the action itself must give, such as its `value`."""
        given = self._action.get(name)
        typed = isinstance(given, str) and isinstance(shape, shapes.Number)
        return shape.read(whole_number(str(given) or "0") if typed else given, Place(name))

    def words(self, phrase: Phrase) -> str:
        """Text to store, such as a foe's name, in the language of whoever is acting."""
        return phrase.text(self._lang)

    def sheet(self, kind: str, state: type[T]) -> T:
        """The sheet that a `Recruit` widget added to the action."""
        sheet: T = self._open_sheet(kind, self._action.get("sheet"))
        return sheet

    def choice(
        self,
        name: str,
        label: Label,
        options: Sequence[Option],
        default: str | None = None,
        style: Literal["menu", "chips", "tiles", "pictures"] = "chips",
    ) -> Choice:
        if name in self._action:  # What a program asks for by name is never swapped in silence.
            self.argument(name, shapes.Choice(option.value for option in options))
        return super().choice(name, label, options, default, style)

    def tell(self, title: Label, result: Result) -> None:
        """Log a result, with the dice thrown since the last one."""
        self.log.append(Logged(title, result, self.dice.throws[self._told :]))
        self._told = len(self.dice.throws)

    def note(self, text: Phrase, *details: Phrase) -> None:
        """Log something that took no dice."""
        self.tell("", _Remark(text, details))

    def roll(self, title: Label, tool: str, params: Json, **wording: object) -> Any:
        """Roll one of this game's tools and log it, so that it can be copied and replayed.

        `wording` goes to the rule as it is. It may name those involved, but must change no number.
        """
        declared = self._tools[tool]
        values = declared.read(params)
        drawn = len(self.dice.faces.used)
        result = declared.rule(self.dice, self.rules, **values, **wording)
        self.tell(title, result)
        self.log[-1] = replace(
            self.log[-1], tool=tool, params=values, faces=self.dice.faces.used[drawn:]
        )
        return result

    def roll_half(self, title: Label, tool: str, params: Json, **wording: object) -> None:
        """Roll only the first side of an opposed tool. Its link asks for the other."""
        declared = self._tools[tool]
        if declared.half is None:
            raise TypeError(f"{tool} declares no half")
        values, drawn = declared.read(params), len(self.dice.faces.used)
        own = {name: values[name] for name in declared.half.fields}
        self.tell(title, declared.half.rule(self.dice, self.rules, **own, **wording))
        faces = self.dice.faces.used[drawn:]
        self.log[-1] = replace(self.log[-1], tool=tool, params=values, faces=faces, is_half=True)


def _place(name: str, label: Label) -> Place:
    return Place("picks", name, label=joined([label]))
