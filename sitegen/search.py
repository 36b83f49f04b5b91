"""The search index. Pagefind is given each section as a document, so that results land on it."""

import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from sitegen.errors import BuildError
from sitegen.games import Glossary
from sitegen.pages import Page, Passage
from sitegen.site import Site

FOLDER = "search"
# Pagefind also writes several ready-made interfaces, and the site has its own.
_UNUSED = re.compile(r"-ui\.|-highlight\.")


def index(site: Site, pages: Iterable[Page]) -> dict[str, bytes]:
    with TemporaryDirectory() as scratch:
        records, output = Path(scratch, "records"), Path(scratch, "output")
        records.mkdir()
        listed = (page for page in pages if page.source.front.get("search", True))
        passages = ((page, passage) for page in listed for passage in page.passages)
        for number, (page, passage) in enumerate(passages):
            if passage.words or passage.heading is None:
                record = _record(site, page, passage)
                (records / f"{number}.html").write_text(record, encoding="utf-8")
        command = ["-m", "pagefind", "--site", str(records), "--output-path", str(output)]
        done = subprocess.run([sys.executable, *command], capture_output=True, cwd=scratch)
        if done.returncode:
            raise BuildError(f"Pagefind failed:\n{done.stderr.decode(errors='replace')}")
        return {
            f"{FOLDER}/{file.relative_to(output).as_posix()}": file.read_bytes()
            for file in sorted(output.rglob("*"))
            if file.is_file() and not _UNUSED.search(file.name)
        }


def _record(site: Site, page: Page, passage: Passage) -> str:
    title = passage.heading.text if passage.heading else page.title
    text = " ".join(passage.words)
    if game := site.games.get(page.source.section):
        text = _with_twins(title, text, game.glossaries[page.source.lang])
    return site.templates.render(
        "search/record.html", page=page, heading=passage.heading, title=title, text=text
    )


def _with_twins(title: str, text: str, glossary: Glossary) -> str:
    """Each term once with its name in the other language, so that either finds it."""
    seen: set[str] = set()

    def twins(spelling: str) -> str:
        key = glossary.key_of(spelling)
        if key is None or key in seen:
            return ""
        seen.add(key)
        own = glossary.terms[key].term.lower()
        return "".join(f" ({twin})" for twin in glossary.twins[key] if twin.lower() != own)

    body = glossary.pattern.sub(lambda found: found[0] + twins(found[0]), text)
    return ("".join(map(twins, glossary.pattern.findall(title))) + f" {body}").strip()
