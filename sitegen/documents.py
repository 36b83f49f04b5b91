"""Whole HTML documents: each page in its layout, the root, and the page for a wrong address."""

import json
from collections.abc import Iterator, Sequence
from urllib.parse import urlsplit

from sitegen.assets import Assets
from sitegen.navigation import Navigation
from sitegen.pages import Page
from sitegen.runtime import Runtime
from sitegen.site import Site

INDEX = "tirada-pages.json"
"""Every page's address and title. The 404 page finds the site's root by it."""


def documents(
    site: Site, pages: Sequence[Page], assets: Assets, runtime: Runtime
) -> Iterator[tuple[str, str]]:
    for lang in site.settings.languages:
        own = [page for page in pages if page.source.lang == lang]
        navigation = Navigation(own, site.games)
        for page in own:
            yield f"{page.path}index.html", _document(site, page, navigation, assets, runtime)
    default = site.settings.languages[0]
    yield "index.html", site.templates.render("root/root.html", site=site, lang=default, root="")
    # This one is served at any depth, so no relative address would hold.
    base = urlsplit(site.settings.url).path or "/"
    yield (
        "404.html",
        site.templates.render(
            "not-found/not-found.html", site=site, lang=default, root=base, index=INDEX
        ),
    )
    yield INDEX, json.dumps({page.path: _full_title(site, page) for page in pages})


def _document(
    site: Site, page: Page, navigation: Navigation, assets: Assets, runtime: Runtime
) -> str:
    lang = page.source.lang
    needs, words = assets.needs(page.html), site.templates.script_words[lang]
    return site.templates.render(
        "page/page.html",
        site=site,
        page=page,
        lang=lang,
        root=page.root,
        game=site.games.get(page.source.section),
        title=_full_title(site, page),
        navigation=navigation,
        needs=needs,
        config={
            "root": page.root,
            "engine": runtime.manifest,
            "games": {game.id: game.name for game in site.games.values()},
            "rulings": {g: r for g, r in site.settings.rulings.items() if g in site.games},
            "homes": navigation.tool_homes,
            "words": {name: words[name] for name in needs.components if words.get(name)},
        },
    )


def _full_title(site: Site, page: Page) -> str:
    game = site.games.get(page.source.section)
    return " · ".join(dict.fromkeys([page.title, *([game.name] if game else [])]))
