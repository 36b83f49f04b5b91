"""A place in the text being read."""

import re

from rules_core.dice.mistakes import NotationError
from rules_core.dice.typed import plain
from rules_core.wording import Phrase


class Cursor:
    """There is no separate list of tokens, since `d` and `-` mean different things by place."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.text = plain(typed)
        self.at = 0

    def peek(self) -> str:
        """Skip any spaces and give the next character, or "" at the end."""
        while (character := self.text[self.at : self.at + 1]).isspace():
            self.at += 1
        return character

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.text, self.at)
        if found:
            self.at = found.end()
        return found

    def mistake(self, problem: Phrase, start: int, end: int, *mends: str) -> NotationError:
        """An error at `start:end`, where each of `mends` could stand instead."""
        return self.mistake_with(problem, start, end, *(self.swap(start, end, m) for m in mends))

    def mistake_with(self, problem: Phrase, start: int, end: int, *wholes: str) -> NotationError:
        """An error at `start:end`, with whole expressions as its suggestions."""
        return NotationError(problem, self.typed, start, end, wholes)

    def swap(self, start: int, end: int, mend: str) -> str:
        return self.typed[:start] + mend + self.typed[end:]
