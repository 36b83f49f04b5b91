"""The page's title, and an id and a link for every other heading: `## Combat {#combat}`."""

import re
import unicodedata
from itertools import pairwise

from markdown_it.token import Token

from sitegen.markdown.draft import Draft, become, line_of, plain
from sitegen.pages import Heading
from sitegen.words import say

_ID = re.compile(r"\s*\{#([a-z0-9]+(?:-[a-z0-9]+)*)\}\s*$")


def slug(text: str) -> str:
    """ "Daño y críticos" gives "dano-y-criticos"."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "-".join(re.findall(r"[^\W_]+", "".join(letters).lower()))


def name(tokens: list[Token], draft: Draft) -> None:
    page = draft.page
    if tokens and tokens[0].tag == "h1":
        page.title = plain(tokens[1])
        del tokens[:3]
    else:
        page.report(1, say("page.no_title"))
    for opening, inline in pairwise(tokens):
        if opening.type != "heading_open":
            continue
        line = line_of(opening)
        anchor = _take_id(inline)
        if anchor is None:
            anchor = slug(plain(inline))
            page.report(line, say("heading.no_id", id=anchor))
        draft.claim(anchor, line)
        heading = Heading(int(opening.tag[1]), anchor, plain(inline), line)
        opening.meta["heading"] = heading
        page.headings.append(heading)


def _take_id(inline: Token) -> str | None:
    last = inline.children[-1] if inline.children else None
    found = last and last.type == "text" and _ID.search(last.content)
    if not last or not found:
        return None
    last.content = last.content[: found.start()]
    return found[1]


def decorate(tokens: list[Token], draft: Draft) -> None:
    for opening, closing in zip(tokens, tokens[2:], strict=False):
        if opening.type == "heading_open":
            before, after = draft.around("page/heading.html", heading=opening.meta["heading"])
            become(opening, before)
            become(closing, after)
