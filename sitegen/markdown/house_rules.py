"""A group's page that names a section under `changes` shows there too, marked."""

from collections.abc import Callable
from dataclasses import replace

from markdown_it.token import Token

from sitegen.markdown.draft import Draft, raw
from sitegen.markdown.syntax import parse_for_quoting
from sitegen.pages import Page
from sitegen.sources import Source

Render = Callable[[list[Token], Draft], str]


def show(tokens: list[Token], draft: Draft, render: Render) -> None:
    source, rules = draft.page.source, draft.site.house_rules
    if not rules or source.is_groups:
        return
    places = [(0, source.address, "")]
    for index, token in enumerate(tokens):
        if heading := token.meta.get("heading"):
            # In a page gathered from chapters, a heading has its chapter's name before its id.
            address, prefix = token.meta.get("chapter", (source.address, ""))
            places.append((index + 3, address, heading.id.removeprefix(prefix).lstrip("-")))
    for index, address, anchor in reversed(places):
        quoted = rules.get((draft.lang, address, anchor), ())
        tokens[index:index] = [raw(_quote(rule, draft, render)) for rule in quoted]


def _quote(rule: Source, host: Draft, render: Render) -> str:
    """Its slips are reported on its own page, so those found here are dropped."""
    page = Page(rule, host=host.page.source)
    body = render(parse_for_quoting(rule.text), replace(host, page=page))
    return host.render("group/house-rule.html", rule=page, body=body)
