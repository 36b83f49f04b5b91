"""What rollers, the tray and the odds page ask for."""

import json
from collections.abc import Callable
from dataclasses import replace

from rules_core.bridge.request import Request
from rules_core.door import calls, curves, links, pad, pastes
from rules_core.door.registry import find
from rules_core.door.say import say
from rules_core.errors import RulesError
from rules_core.kit.shapes import Json, Place, Text


def is_costly(request: Request) -> bool:
    tool = find(request.tool, request.rulings).tool
    return tool.costly is not None and tool.costly(**tool.read(_values(request)))


def _values(request: Request) -> Json:
    return find(request.tool, request.rulings).tool.from_text(request.params)


def _run(request: Request) -> Json:
    tool, params, lang = request.tool, _values(request), request.lang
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
    return _run(replace(request, rulings=rulings or {}))


def _odds(request: Request) -> Json:
    odds = calls.odds(request.tool, _values(request), rulings=request.rulings, lang=request.lang)
    return {**odds, "link": _link(request)}


def _link(request: Request) -> str:
    return links.request_link(request.page, request.tool, _values(request), request.rulings)


def _next_die(request: Request) -> Json | None:
    found = find(request.tool, request.rulings)
    params = found.tool.read(_values(request))
    return pad.next_die(
        lambda dice: found.tool.rule(dice, found.rules, **params), request.faces, request.lang
    )


def _curve(request: Request) -> Json:
    values = _values(request)
    return curves.curve(values["expression"], values["depth"], request.lang)


CALLS: dict[str, Callable[[Request], object]] = {
    "run": _run,
    "replay": _replay,
    "odds": _odds,
    "link": _link,
    "next_die": _next_die,
    "curve": _curve,
}
