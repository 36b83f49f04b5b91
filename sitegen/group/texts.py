"""A group's pages as sources: one for each of the site's languages, whichever it was written in."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import unquote

from rules_core.catalog import LANGUAGES, Json
from sitegen.errors import FileError, Problem
from sitegen.group.folder import Twins
from sitegen.sources import GROUP, Link, Source, split_front_matter
from sitegen.text_files import read_text

_KEYS = {
    **dict.fromkeys(("title", "description", "nav", "layout"), (str,)),
    "order": (int,),
    "search": (bool,),
    "changes": (str, list),
}
# CommonMark ends an address at its first space, and file names are full of them.
_CODE_OR_SPACED_LINK = re.compile(r"(`+).*?\1|\]\(([^()<>\n\"]+ [^()<>\n\"]*[^\s()<>\"'])\)", re.S)
_UP_TO_LANGUAGE = re.compile(rf"^(?:.*/)?(?:{'|'.join(LANGUAGES)})/")


def sources(
    page: Twins, root: Path, languages: Sequence[str], problems: list[Problem]
) -> Iterator[Source]:
    files = {lang: file for lang, file in page.files.items() if lang}
    if "" in page.files:
        free = [lang for lang in (*languages, *LANGUAGES) if lang not in files]
        files |= dict.fromkeys(free[:1], page.files[""])
    texts = {lang: _read(file, problems) for lang, file in files.items()}
    # A twin need not repeat what its page changes, or where it goes in the menu.
    shared = {k: v for _, f in texts.values() for k, v in f.items() if k in ("changes", "order")}
    for lang in languages:
        written_in = lang if lang in texts or not texts else next(iter(texts))
        text, front = texts.get(written_in, ("", {}))
        front = shared | front
        yield Source(
            files.get(written_in, root),
            lang,
            GROUP,
            page.address,
            text,
            front,
            name=page.name,
            borrowed_from="" if written_in == lang else written_in,
            changes=_targets(front.get("changes", [])),
        )


def _read(file: Path, problems: list[Problem]) -> tuple[str, Json]:
    try:
        # A no-break space looks like any other, but "#" before one makes no heading.
        whole = read_text(file).replace("\u00a0", " ")
    except FileError as error:
        problems.append(error.problem)
        return "", {}
    text, front = split_front_matter(file, whole, problems, _KEYS)
    return _CODE_OR_SPACED_LINK.sub(lambda m: f"](<{m[2]}>)" if m[2] else m[0], text), front


def _targets(named: str | list[object]) -> tuple[Link, ...]:
    """Each is `my-game/combat#dodging`, or a whole address copied from the browser."""
    links = []
    for target in [named] if isinstance(named, str) else named:
        path, _, anchor = unquote(str(target)).strip("“”‘’«» ").lower().partition("#")
        path = _UP_TO_LANGUAGE.sub("", path.partition("?")[0]).strip("/")
        links.append(Link(path and f"{path}/", anchor, 1))
    return tuple(dict.fromkeys(links))
