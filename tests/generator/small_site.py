"""Sites of a few pages, so that tests of the generator do not depend on the games' prose."""

import os
import re
import shutil

from sitegen.build import build
from sitegen.errors import told
from sitegen.paths import SITE_SRC

GAMES = ("fabulas", "zombi-world")
GLOSSARY = """
fumble.es = { term = "pifia", also = ["pifias"], means = "Un desastre." }
fumble.en = { term = "fumble", also = ["fumbles"], means = "A disaster." }
"""
MARKS = ("ruling", "supplement", "starter", "house-rule")
SKELETON = {
    "site/index": "# Home\n\n::view games\n",
    "site/credits": "# Credits\n",
    "site/dice": "---\ntools: [dice]\n---\n# Dice\n\n::roller dice\n",
    "site/marks": "# Marks\n" + "".join(f"\n## {mark} {{#{mark}}}\n" for mark in MARKS),
}


class SmallSite:
    def __init__(self, folder, settings=""):
        self.src, self.group, self.out = folder / "src", folder / "group", folder / "out"
        self.group.mkdir()
        self.settings(f"games = {list(GAMES)}\n{settings}")
        for name, text in SKELETON.items():
            self.page(name, text)
        for game in GAMES:
            self._start(game)

    def _start(self, game):
        self.page(f"{game}/index", "# Game\n")
        self.page(f"{game}/glossary", "# Glossary\n\n::glossary\n")
        (self.src / game / "glossary.toml").write_text(GLOSSARY, "utf-8")
        for name in ("game.toml", "emblem.svg"):
            shutil.copy(SITE_SRC / game / name, self.src / game)

    def with_game(self, game):
        self._start(game)
        self.settings(f"games = {[*GAMES, game]}")

    def settings(self, text):
        (self.group / "site.toml").write_text(text, "utf-8")

    def page(self, name, en, es=None):
        """Write a page and its twin, which is the same text unless given."""
        for lang, text in (("en", en), ("es", es or en)):
            file = self.src / f"{name}.{lang}.md"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, "utf-8")

    def add(self, name, content):
        """Put a file in the group's folder."""
        file = self.group / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return file

    def build(self, **options):
        self.built = build(self.group, self.out, site_src=self.src, **options)
        return self.out

    def warnings(self):
        here = f"{self.group}{os.sep}"
        return [warning.removeprefix(here) for warning in told(self.built.warnings, ["en"])]

    def article(self, address):
        return re.search(r"<article.*</article>", self.html(address), re.DOTALL)[0]

    def files(self):
        found = (file for file in self.out.rglob("*") if file.is_file())
        return {file.relative_to(self.out).as_posix(): file.read_bytes() for file in found}

    def html(self, address):
        return (self.out / address / "index.html").read_text("utf-8")
