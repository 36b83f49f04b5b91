"""The build, from top to bottom."""

from pathlib import Path

from sitegen import checks, games, markdown, output, runtime, search, settings, sources, vendor
from sitegen.assets import Assets
from sitegen.documents import documents
from sitegen.errors import Problem, refuse
from sitegen.layouts import Templates
from sitegen.markdown.syntax import PARSER
from sitegen.paths import SITE_SRC, TEMPLATES
from sitegen.progress import step
from sitegen.site import Site


def build(group: Path | None, out: Path, *, site_src: Path = SITE_SRC) -> int:
    """Write the site to `out`, and count its pages. If anything fails, `out` stays as it was."""
    chosen = settings.load(group)
    output.check(out)

    shown = {name: games.load(site_src / name) for name in chosen.games}
    assets = Assets(TEMPLATES, shown)
    engine = runtime.prepare()
    templates = Templates(
        TEMPLATES,
        asset_folder=assets.folder,
        engine=engine,
        libraries=vendor.packages(),
        inline_markdown=PARSER.renderInline,
    )

    with step("Reading the pages"):
        problems: list[Problem] = []
        found = list(sources.find(site_src, chosen, problems))
        site = Site(chosen, shown, found, templates)
        pages = [markdown.read(source, site) for source in found]
        refuse([*problems, *checks.problems(pages)], chosen.languages)
        pages = [page for page in pages if page.source.lang in chosen.languages]

    with step("Writing the site"):
        files: output.Files = {
            **dict(documents(site, pages, assets, engine)),
            **{assets.folder + name: content for name, content in assets.files.items()},
            **engine.files,
            **search.index(site, pages),
            ".nojekyll": "",
        }
        output.write(files, out)
    return len(pages)
