"""Links that ask for a roll, replay one or hand on half. `docs/sharing.md` gives their format."""

import json
from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from functools import reduce
from operator import getitem
from urllib.parse import urlencode

from rules_core.door.calls import run
from rules_core.door.halves import begin
from rules_core.door.registry import find
from rules_core.errors import RulesError
from rules_core.kit.fields import to_text
from rules_core.kit.shapes import Json


def request_link(page: str, tool: str, params: Mapping[str, object], rulings: Json) -> str:
    """Asks for a roll. It follows the rules of the site on the day that it is rolled."""
    return _link(page, _query(tool, params, rulings))


def replay_link(
    page: str, tool: str, params: Mapping[str, object], faces: list[int], rulings: Json
) -> str:
    """Shows a roll again. It holds the faces and the rulings, so that it never changes."""
    query = {**_query(tool, params, rulings), "faces": to_text(faces)}
    needed = _rulings_that_mattered(lambda r: run(tool, params, faces=faces, rulings=r), rulings)
    return _link(page, query | _rulings_query(needed))


def half_link(
    page: str, tool: str, params: Mapping[str, object], faces: list[int], rulings: Json
) -> str:
    """Hands on the first half of an opposed roll, for the other side to finish."""
    query = {**_query(tool, params, rulings), "half": to_text(faces)}
    needed = _rulings_that_mattered(lambda r: begin(tool, params, faces, r, "en"), rulings)
    return _link(page, query | _rulings_query(needed))


def _rulings_query(rulings: Json) -> dict[str, str]:
    text = json.dumps(rulings, separators=(",", ":"), ensure_ascii=False)
    return {"rulings": text} if rulings else {}


def _query(tool: str, params: Mapping[str, object], rulings: Json) -> dict[str, str]:
    declared = find(tool, rulings).tool
    values = declared.read(params)
    changed = {
        f.name: to_text(values[f.name]) for f in declared.fields if values[f.name] != f.default
    }
    return {"tool": tool, **changed}


def _link(page: str, query: dict[str, str]) -> str:
    # Forums end a link at a bracket, a star or a quote, and urlencode escapes them all.
    return page + ("&" if "?" in page else "?") + urlencode(query, safe=",")


def _rulings_that_mattered(play: Callable[[Json], Json], rulings: Json) -> Json:
    """The changed entries without which the same faces would not give the same result.

    Trying the roll without each needs nothing of the rules. Recording what they read would
    put a watcher in every ruleset.
    """

    def result(candidate: Json) -> Json | None:
        try:
            return play(candidate)
        except RulesError:
            return None

    kept = rulings
    expected = result(kept) if kept else None
    for *parents, key in _entries(rulings):
        without = deepcopy(kept)
        del reduce(getitem, parents, without)[key]
        if result(without) == expected:
            kept = without
    return kept


def _entries(table: Json, depth: int = 3) -> Iterator[tuple[str, ...]]:
    """Paths to each table's rows, then to the table, then to its game."""
    for key, value in table.items():
        if isinstance(value, dict) and depth > 1:
            yield from ((key, *path) for path in _entries(value, depth - 1))
        yield (key,)
