"""The order of a language's pages: its sections, and what comes before and after each page."""

from collections.abc import Iterable

from sitegen.pages import Page
from sitegen.sources import GENERAL


class Navigation:
    def __init__(self, pages: Iterable[Page], games: Iterable[str]) -> None:
        self.sections: dict[str, list[Page]] = {name: [] for name in (*games, GENERAL)}
        for page in sorted(pages, key=lambda page: page.source.order):
            self.sections[page.source.section].append(page)
        self._places = {
            page.path: index for pages in self.sections.values() for index, page in enumerate(pages)
        }
        self.tool_homes = {
            tool: page.source.address
            for pages in self.sections.values()
            for page in pages
            for tool in page.source.front.get("tools", ())
        }

    def neighbours(self, page: Page) -> tuple[Page | None, Page | None]:
        """The pages before and after, within the section: one game never leads into another."""
        pages, index = self.sections[page.source.section], self._places[page.path]
        return (pages[index - 1] if index else None), next(iter(pages[index + 1 : index + 2]), None)
