"""What sheets, fights and the roster ask for."""

import base64
from collections.abc import Callable

from rules_core.bridge.request import Request
from rules_core.door import links, pad, parcels, pastes, sheets
from rules_core.door.calls import face_source
from rules_core.door.sheets import Desk
from rules_core.kit.chance import Thrown
from rules_core.kit.shapes import Json
from rules_core.kit.sheets.scene import Logged
from rules_core.wording import LANGUAGES


def _desk(request: Request) -> Desk:
    return Desk(request.kind, request.rulings, request.lang)


def _apply(request: Request) -> Json:
    """As `rules_core.apply`. What gets stored comes in each language, for when they switch."""
    desk, faces = _desk(request), face_source(request.faces)
    before = desk.open(request.state)
    after, log = desk.act(before, request.action, Thrown(faces))
    faces.finish()
    entries = {lang: [sheets.entry(logged, lang) for logged in log] for lang in LANGUAGES}
    return {
        "state": sheets.stored(request.kind, after),
        "changed": after != before or (desk.declared.is_fight and bool(log)),
        "view": desk.view(after, request.action.get("picks", {})),
        "cards": parcels.cards(desk, after),
        "log": entries,
        "pastes": [
            _pastes(logged, shown, desk, request)
            for logged, shown in zip(log, entries[request.lang], strict=True)
        ],
    }


def _pastes(logged: Logged, shown: Json, desk: Desk, request: Request) -> dict[str, str]:
    if logged.tool is None or logged.params is None:
        return pastes.roll_pastes(shown, request.page, request.lang)
    tool = f"{desk.game}.{logged.tool}"
    page = request.pages.get(tool, request.page)
    write = links.half_link if logged.is_half else links.replay_link
    link = write(page, tool, logged.params, list(logged.faces), request.rulings)
    return {**pastes.roll_pastes(shown, link, request.lang, is_half=logged.is_half), "link": link}


def _next_die(request: Request) -> Json | None:
    desk = _desk(request)
    state = desk.open(request.state)
    return pad.next_die(
        lambda dice: desk.act(state, request.action, dice), request.faces, desk.lang
    )


def _send(request: Request) -> Json:
    desk = _desk(request)
    return parcels.ways_to_send(desk, desk.open(request.state), request.page)


def _check(request: Request) -> list[Json]:
    return [parcels.checked(state, request.rulings, request.lang) for state in request.data]


def _open_file(request: Request) -> Json:
    data = parcels.parsed(base64.b64decode(request.data))
    return parcels.contents(data, request.rulings, request.lang)


def _open_link(request: Request) -> Json:
    return parcels.contents(parcels.unpacked(request.data), request.rulings, request.lang)


CALLS: dict[str, Callable[[Request], object]] = {
    "apply": _apply,
    "next_die_of_action": _next_die,
    "send": _send,
    "check": _check,
    "open_file": _open_file,
    "open_link": _open_link,
}
