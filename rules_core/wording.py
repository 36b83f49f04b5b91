"""Text that waits for its language.

Rules never see a language. They return phrases, and the door words those at the last moment.
"""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Literal, TypeAlias

LANGUAGES = ("es", "en")

# A pair is a singular and a plural, chosen by the value named `count`.
Words: TypeAlias = Mapping[str, str | tuple[str, str]]


class Phrase:
    """Something to say, in whichever language it is asked for."""

    __slots__ = ("text",)

    def __init__(self, text: Callable[[str], str]) -> None:
        self.text = text

    def __repr__(self) -> str:
        return f"Phrase({self.text('en')!r})"


class Wording:
    """One folder's words. `say("key", count=3)` gives a phrase; its values may be phrases too."""

    def __init__(self, *, es: Words, en: Words) -> None:
        self.words = {"es": es, "en": en}

    def __call__(self, key: str, /, **values: object) -> Phrase:
        def text(lang: str) -> str:
            template = self.words[lang][key]
            if not isinstance(template, str):
                template = template[values["count"] not in (1, -1)]
            return template.format_map({k: _in(lang, value) for k, value in values.items()})

        return Phrase(text)

    def __contains__(self, key: str) -> bool:
        return key in self.words["en"]


def _in(lang: str, value: object) -> object:
    return value.text(lang) if isinstance(value, Phrase) else value


def verbatim(text: str) -> Phrase:
    """Text that reads the same in every language, such as a name or a dice expression."""
    return Phrase(lambda _: text)


def joined(items: Iterable[object], separator: str = ", ") -> Phrase:
    """Phrases or plain values, one after another."""
    parts = tuple(items)
    return Phrase(lambda lang: separator.join(str(_in(lang, part)) for part in parts))


def listing(items: Iterable[object], last: Literal["and", "or"] = "and") -> Phrase:
    """A list as prose: "1, 2 and 3"."""
    parts = tuple(items)

    def text(lang: str) -> str:
        words = [str(_in(lang, part)) for part in parts]
        if len(words) < 2:
            return "".join(words)
        link = last if lang == "en" else _spanish_link(last, words[-1].lower())
        return f"{', '.join(words[:-1])} {link} {words[-1]}"

    return Phrase(text)


def _spanish_link(link: str, next_word: str) -> str:
    # Spanish does not repeat a vowel sound: "Pilotar e Intimidar", "7 u 8".
    if link == "and":
        return "e" if next_word.startswith(("i", "í", "ï")) else "y"
    return "u" if next_word.startswith(("o", "ho", "8")) else "o"


def decimal(number: Fraction | float, places: int = 2) -> Phrase:
    """A number rounded half away from zero, with no trailing zeros and the reader's own comma."""
    scaled = int(abs(Fraction(number)) * 10**places + Fraction(1, 2))
    whole, part = divmod(scaled, 10**places)
    digits = f"{whole}.{part:0{places}}".rstrip("0").rstrip(".")
    signed = f"-{digits}" if number < 0 and scaled else digits
    return Phrase(lambda lang: signed.replace(".", ",") if lang == "es" else signed)


def percent(part: Fraction | int, whole: int = 1) -> Phrase:
    """A chance to one decimal. Only the certain reads 100%, and only the impossible 0%."""
    # In integers: a table of odds asks for thousands of these, and fractions are slow to reduce.
    per_mille, whole = 1000 * part.numerator, whole * part.denominator
    if 0 < per_mille < whole:
        digits = "<0.1"
    elif 999 * whole < per_mille < 1000 * whole:
        digits = ">99.9"
    else:
        digits = f"{(2 * per_mille + whole) // (2 * whole) / 10:g}"
    return Phrase(
        lambda lang: digits.replace(".", ",") + "\u00a0%" if lang == "es" else digits + "%"
    )
