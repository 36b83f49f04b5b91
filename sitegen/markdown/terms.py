"""The first time that a page uses one of its game's terms, the glossary explains it in place."""

import re

from markdown_it.token import Token
from markupsafe import Markup

from sitegen.markdown.draft import Draft, rewrite_prose
from sitegen.sources import Link

_TERM = Markup('<a class="term" href="{}" data-means="{}">{}</a>')


def explain(tokens: list[Token], draft: Draft) -> None:
    page = draft.page
    game = draft.site.games.get(page.source.section)
    if game is None:
        return
    glossary, address = game.glossaries[draft.lang], f"{game.id}/glossary/"
    pending = {key for key, term in glossary.terms.items() if term.inline}

    def link(match: re.Match[str]) -> str | None:
        key = glossary.key_of(match[0])
        if key is None or key not in pending:
            return None
        pending.remove(key)
        page.links.append(Link(address, key, 1))
        return _TERM.format(page.href(address, key), glossary.terms[key].means, match[0])

    # Bold type marks the place where a term is defined, which needs no second explanation.
    rewrite_prose(tokens, glossary.pattern, link, outside=("a", "strong"))
