"""Links within the site, such as `/my-game/combat/#dodging`, made relative and noted."""

import posixpath
from urllib.parse import unquote, urlsplit

from markdown_it.token import Token

from sitegen.markdown.draft import Draft, with_lines
from sitegen.pages import Link
from sitegen.words import say


def resolve(tokens: list[Token], draft: Draft) -> None:
    for inline in tokens:
        for child, line in with_lines(inline):
            if child.type == "link_open":
                child.attrs["href"] = _resolved(str(child.attrs["href"]), line, draft)
            elif child.type == "image":
                draft.page.report(line, say("link.image", target=child.attrs["src"]))


def _resolved(href: str, line: int, draft: Draft) -> str:
    page = draft.page
    try:
        parts = urlsplit(href)
    except ValueError:
        page.report(line, say("link.malformed", target=href))
        return href
    if parts.scheme or parts.netloc:
        return href
    target = posixpath.normpath(posixpath.join(f"/{page.source.address}", unquote(parts.path)))
    link = Link(f"{target}/".lstrip("/"), unquote(parts.fragment), line)
    page.links.append(link)
    if parts.query:
        return f"{page.href(link.address)}?{parts.query}" + (link.anchor and f"#{link.anchor}")
    return page.href(link.address, link.anchor)
