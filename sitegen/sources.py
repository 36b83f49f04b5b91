"""Finds the Markdown files of a site, and reads their front matter."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from rules_core.catalog import LANGUAGES, Json
from sitegen.errors import Problem, suggestion
from sitegen.settings import Settings
from sitegen.text_files import read_text
from sitegen.words import say

GENERAL = "site"
"""The section of the pages that belong to no game."""

_FRONT_MATTER = re.compile(r"---\n(.*?\n)---\n", re.DOTALL)
_KEYS = {"description": str, "nav": str, "order": int, "tools": list, "layout": str, "search": bool}


@dataclass(frozen=True)
class Source:
    file: Path
    lang: str
    section: str
    address: str
    """Within its language: "" for the home page, or such as "my-game/combat/"."""
    text: str
    """The Markdown, with blank lines in place of the front matter so that lines keep count."""
    front: Json

    @property
    def order(self) -> tuple[int, str]:
        return self.front.get("order", 100), self.address


def find(site_src: Path, settings: Settings, problems: list[Problem]) -> Iterator[Source]:
    """The built-in pages, `NAME.es.md` and `NAME.en.md`, in every language."""
    for section in (GENERAL, *settings.games):
        for file in sorted((site_src / section).glob("*.md")):
            name, _, lang = file.stem.rpartition(".")
            if lang not in LANGUAGES:
                problems.append(Problem(file, 1, say("page.no_language", name=file.stem)))
                continue
            parts = [part for part in (section, name) if part not in (GENERAL, "index")]
            text, front = split_front_matter(file, problems)
            yield Source(file, lang, section, "".join(f"{p}/" for p in parts), text, front)


def split_front_matter(file: Path, problems: list[Problem]) -> tuple[str, Json]:
    text = read_text(file)
    found = _FRONT_MATTER.match(text)
    if not found:
        return text, {}
    body = "\n" * found[0].count("\n") + text[found.end() :]
    try:
        front = yaml.load(found[1], getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problems.append(Problem(file, mark.line + 2 if mark else 1, say("front.syntax")))
        return body, {}
    if not isinstance(front, dict):
        return text, {}
    sound = {key: value for key, value in front.items() if type(value) is _KEYS.get(key)}
    for key in front.keys() - sound.keys():
        line = found[0].count("\n", 0, max(found[0].find(f"\n{key}"), 0)) + 2
        wrong = say("front.value", key=key) if key in _KEYS else None
        unknown = say("front.key", key=key, hint=suggestion(key, _KEYS))
        problems.append(Problem(file, line, wrong or unknown))
    return body, sound
