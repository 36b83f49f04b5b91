"""Markdown that plays. Each step below reads or rewrites a page's tokens, in this order."""

from collections.abc import Callable

from markdown_it.token import Token

from sitegen.markdown import chapters, dice, embeds, headings, links, marks, passages, tables, terms
from sitegen.markdown.draft import Draft
from sitegen.markdown.syntax import PARSER
from sitegen.pages import Page
from sitegen.site import Site
from sitegen.sources import Source

STEPS: tuple[Callable[[list[Token], Draft], None], ...] = (
    chapters.gather,
    headings.name,
    embeds.embed,
    marks.mark,
    passages.collect,
    tables.frame,
    dice.make_buttons,
    links.resolve,
    terms.explain,
    headings.decorate,
)


def read(source: Source, site: Site) -> Page:
    draft = Draft(Page(source), site)
    tokens = PARSER.parse(source.text)
    for step in STEPS:
        step(tokens, draft)
    draft.page.html = PARSER.renderer.render(tokens, PARSER.options, {})
    return draft.page
