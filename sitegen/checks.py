"""What must hold between pages: links lead somewhere, twins match, and every tool has a home."""

from collections.abc import Iterator, Sequence

from rules_core.catalog import LANGUAGES
from sitegen.errors import Problem, suggestion
from sitegen.pages import Page
from sitegen.words import say


def problems(pages: Sequence[Page]) -> Iterator[Problem]:
    by_language = {
        lang: {page.source.address: page for page in pages if page.source.lang == lang}
        for lang in LANGUAGES
    }
    for page in pages:
        yield from page.problems
        yield from _broken_links(page, by_language[page.source.lang])
        yield from _missing_rollers(page)
        for lang, others in by_language.items():
            yield from _differences(page, others.get(page.source.address), lang)


def _broken_links(page: Page, others: dict[str, Page]) -> Iterator[Problem]:
    for link in page.links:
        target = others.get(link.address)
        if target is None:
            hint = suggestion(f"/{link.address}", (f"/{address}" for address in others))
            message = say("link.page", target=f"/{link.address}", hint=hint)
        elif link.anchor and link.anchor not in target.ids:
            hint = suggestion(link.anchor, target.ids)
            message = say("link.anchor", target=f"/{link.address}", anchor=link.anchor, hint=hint)
        else:
            continue
        yield Problem(page.source.file, link.line, message)


def _missing_rollers(page: Page) -> Iterator[Problem]:
    """Links to a roll open the page whose front matter lists the tool, so it must be there."""
    for tool in page.source.front.get("tools", ()):
        if tool not in page.rollers:
            yield Problem(page.source.file, 1, say("tool.not_embedded", tool=tool))


def _differences(page: Page, twin: Page | None, lang: str) -> Iterator[Problem]:
    file = page.source.file
    if twin is None:
        name = f"{file.stem.rpartition('.')[0]}.{lang}.md"
        yield Problem(file, 1, say("twin.missing", name=name))
        return
    for anchor, line in page.ids.items():
        if anchor not in twin.ids:
            yield Problem(file, line, say("twin.id", id=anchor, name=twin.source.file.name))
