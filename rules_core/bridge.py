"""What a page may ask of the core, as JSON text each way. Not part of the public interface."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules_core.dice import NotationError
from rules_core.door import calls, curves, links, pad, pastes
from rules_core.door.language import speaking
from rules_core.door.registry import find
from rules_core.door.say import say
from rules_core.errors import RulesError
from rules_core.kit.shapes import Json, Place, Text


@dataclass(frozen=True)
class Request:
    call: str
    lang: str = "en"
    rulings: Any = field(default_factory=dict)
    tool: str = "dice"
    params: Any = field(default_factory=dict)
    """Values, or their text as a form or a link holds it."""
    faces: Any = None
    page: str = ""
    """The address of the tool's page, for links."""
    label: str = ""
    """What the roll is for, in the user's own words."""

    rows: Sequence[Json] = ()
    """A rollable table: each row's `text`, and its `totals` as pairs of first and last."""
    quick: bool = False
    """Answer `{"costly": true}` instead of starting work that would hold up other requests."""

    def is_too_costly(self) -> bool:
        tool = find(self.tool, self.rulings).tool
        return tool.costly is not None and tool.costly(**tool.read(self.values()))

    def values(self) -> Json:
        return find(self.tool, self.rulings).tool.from_text(self.params)


def _run(request: Request) -> Json:
    tool, params, lang = request.tool, request.values(), request.lang
    result = calls.run(tool, params, faces=request.faces, rulings=request.rulings, lang=lang)
    link = links.replay_link(request.page, tool, params, result["faces"], request.rulings)
    for index, row in enumerate(request.rows):
        if any(first <= result["total"] <= last for first, last in row["totals"]):
            result |= {"row": index, "headline": f"{result['headline']} → {row['text']}"}
    if label := Text(200).read(request.label, Place("label")):
        result["title"] = label
    return {**result, "pastes": {**pastes.roll_pastes(result, link, lang), "link": link}}


def _replay(request: Request) -> Json:
    """A roll from a link, whose rulings are still the link's text."""
    try:
        rulings = json.loads(request.rulings or "{}")
    except (ValueError, RecursionError):
        raise RulesError(say("link.damaged")) from None
    return _run(Request(**{**vars(request), "rulings": rulings or {}}))


def _odds(request: Request) -> Json:
    odds = calls.odds(request.tool, request.values(), rulings=request.rulings, lang=request.lang)
    return {**odds, "link": _link(request)}


def _link(request: Request) -> str:
    return links.request_link(request.page, request.tool, request.values(), request.rulings)


def _next_die(request: Request) -> Json | None:
    return pad.next_die(
        request.tool, request.values(), request.faces, request.rulings, request.lang
    )


def _curve(request: Request) -> Json:
    values = request.values()
    return curves.curve(values["expression"], values["depth"], request.lang)


CALLS: dict[str, Callable[[Request], object]] = {
    "run": _run,
    "replay": _replay,
    "odds": _odds,
    "link": _link,
    "next_die": _next_die,
    "curve": _curve,
}


def answer(request_json: str) -> str:
    """Gives `{"value": ...}`, or `{"error": ...}` for input that the rules cannot take."""
    request = Request(**json.loads(request_json))
    try:
        with speaking(request.lang):
            if request.quick and request.is_too_costly():
                return json.dumps({"costly": True})
            return json.dumps({"value": CALLS[request.call](request)})
    except RulesError as error:
        details: Json = {"message": str(error), "path": error.path}
        if isinstance(error, NotationError):
            details |= {
                "path": ("params", "expression"),
                "start": error.start,
                "end": error.end,
                "suggestions": error.suggestions,
            }
        return json.dumps({"error": details})
