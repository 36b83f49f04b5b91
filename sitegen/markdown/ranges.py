"""The results that a row of a rollable table covers, as people write them."""

import re
from collections.abc import Sequence

_DASHES = str.maketrans("−–—‐‑‒", "------")
_NUMBER = r"([+-]?\d{1,9})"
_BETWEEN = re.compile(rf"{_NUMBER}\s*(?:-|a|al|to|\.\.\.?|…)\s*{_NUMBER}")
_UP = re.compile(rf"(?:≥|>=)\s*{_NUMBER}|{_NUMBER}\s*(?:\+|o m[aá]s|or more|or higher)")
_DOWN = re.compile(rf"(?:≤|<=)\s*{_NUMBER}|{_NUMBER}\s*(?:o menos|or less|or lower)")
_SEPARATOR = re.compile(r"\s*(?:[,;/]|\s(?:y|e|o|u|ó|and|or)(?=\s+[+-]?\d))\s*")


def covered(text: str, totals: Sequence[int]) -> list[int] | None:
    """Which of the possible totals, in ascending order, the text names. None if it is no range."""
    spans = [
        _span(part, totals) for part in _SEPARATOR.split(text.translate(_DASHES).lower().strip())
    ]
    if None in spans:
        return None
    return [total for total in totals if any(span and total in span for span in spans)]


def _span(text: str, totals: Sequence[int]) -> range | None:
    def number(digits: str) -> int:
        # On percentile dice, "00" is the top of the table.
        return 100 if digits == "00" and totals[0] > 0 else int(digits)

    if re.fullmatch(_NUMBER, text):
        return range(number(text), number(text) + 1)
    if found := _BETWEEN.fullmatch(text):
        low, high = sorted(map(number, found.groups()))
        return range(low, high + 1)
    if found := _UP.fullmatch(text):
        return range(number(found[1] or found[2]), totals[-1] + 1)
    if found := _DOWN.fullmatch(text):
        return range(totals[0], number(found[1] or found[2]) + 1)
    return None


def runs(values: Sequence[int]) -> list[tuple[int, int]]:
    """Ascending numbers as the first and last of each unbroken run."""
    found: list[tuple[int, int]] = []
    for value in values:
        if found and found[-1][1] == value - 1:
            found[-1] = (found[-1][0], value)
        else:
            found.append((value, value))
    return found
