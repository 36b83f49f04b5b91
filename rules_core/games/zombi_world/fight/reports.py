"""Many rolls told as one entry of the log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules_core.games.zombi_world.ruleset import Rules
from rules_core.kit.sheets.scene import Turn
from rules_core.wording import Phrase


@dataclass(frozen=True)
class Report:
    summary: Phrase
    lines: Sequence[Phrase]
    outcome: str

    def headline(self) -> Phrase:
        return self.summary

    def steps(self) -> Sequence[Phrase]:
        return self.lines


def report(
    turn: Turn[Rules], summary: Phrase, lines: Sequence[Phrase] = (), tone: str = "plain"
) -> None:
    """The lines give the rolls that matter. Hundreds of drawn dice would bury them."""
    turn.tell("", Report(summary, lines, tone))
    turn.log[-1] = replace(turn.log[-1], throws=())
