"""The site's styles, scripts, fonts and pictures, in a folder named after their content."""

import hashlib
import posixpath
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from sitegen import vendor
from sitegen.games import GameInfo

FONT = "@fontsource/alegreya"
_IMPORT = re.compile(rb'^(?:import|export)\s(?:[^;"]*?\sfrom\s)?"(\.[^"]+)"', re.MULTILINE)
_COMMENT_LINES = re.compile(r"^\s*/\*.*?\*/|^\s*//.*?$", re.MULTILINE | re.DOTALL)


class Assets:
    def __init__(self, templates: Path, games: Mapping[str, GameInfo]) -> None:
        fonts = vendor.fetch(FONT)
        self.files: dict[str, bytes] = {
            "site.css": _stylesheet(templates, games),
            "sprites.svg": _sprites(templates, games),
            **{
                f"pictures/{game.id}.svg": lean(file.read_text("utf-8")).encode()
                for game in games.values()
                if (file := game.emblem.with_name("pictures.svg")).exists()
            },
            "icon.svg": (templates / "page" / "icon.svg").read_bytes(),
            **{
                script.relative_to(templates).as_posix(): lean(script.read_text("utf-8")).encode()
                for script in _shared(templates, "js")
            },
            **{f"vendor/{name}": content for name, content in vendor.browser_libraries().items()},
            **{
                f"fonts/{Path(name).name}".replace("LICENSE", "LICENSE.txt"): file.read_bytes()
                for name, file in fonts.items()
            },
        }
        digest = hashlib.sha256(repr(self.files).encode()).hexdigest()
        self.folder = f"assets/{digest[:12]}/"
        self._imports = {
            name: [
                posixpath.normpath(posixpath.join(name, "..", path.decode()))
                for path in _IMPORT.findall(content)
            ]
            for name, content in self.files.items()
            if name.endswith(".js")
        }

    def scripts_of(self, html: str) -> list[str]:
        """The scripts that a page needs: `<tirada-NAME>` is defined by `NAME/NAME.js`."""
        names = dict.fromkeys(re.findall(r"<tirada-([a-z-]+)", html))
        return [script for name in names if (script := f"{name}/{name}.js") in self.files]

    def imported_by(self, scripts: Iterable[str]) -> list[str]:
        """All that these scripts import, so that a browser can ask for it at once."""
        found = list(scripts)
        entries = len(found)
        for script in found:
            found += [name for name in dict.fromkeys(self._imports[script]) if name not in found]
        return found[entries:]


def _shared(templates: Path, suffix: str) -> list[Path]:
    """A file named `inline` goes inside its one page instead."""
    return sorted(file for file in templates.glob(f"*/*.{suffix}") if file.stem != "inline")


def lean(source: str) -> str:
    """Without indentation, or comments that start a line. Line numbers stay the source's."""
    bare = _COMMENT_LINES.sub(lambda found: "\n" * found[0].count("\n"), source)
    return re.sub(r"(?m)^ +", "", bare)


def _stylesheet(templates: Path, games: Mapping[str, GameInfo]) -> bytes:
    # The base comes first, so that a component can override it.
    sheets = sorted(_shared(templates, "css"), key=lambda file: (file.parent.name != "base", file))
    # `data-only` is set while a table for children keeps the other games out of sight.
    accents = [
        f'[data-game="{game.id}"]{{--accent:light-dark({game.accent["light"]},{game.accent["dark"]})}}'
        f'[data-only="{game.id}"] [data-game]:not([data-game="{game.id}"]){{display:none}}'
        for game in games.values()
    ]
    css = lean("\n".join([*(sheet.read_text("utf-8") for sheet in sheets), *accents]))
    return re.sub(r"\s*([{};])\s*", r"\1", css).encode()


def _sprites(templates: Path, games: Mapping[str, GameInfo]) -> bytes:
    """One file of symbols: each component's `sprites.svg`, and each game's emblem."""
    symbols = [
        symbol
        for file in sorted(templates.glob("*/sprites.svg"))
        for symbol in re.findall(r"<symbol.*?</symbol>", file.read_text("utf-8"), re.DOTALL)
    ]
    for game in games.values():
        emblem = re.sub(
            r"<svg xmlns=\S+", f'<symbol id="{game.id}"', game.emblem.read_text("utf-8")
        )
        symbols.append(emblem.replace("</svg>", "</symbol>"))
    return lean(f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(symbols)}</svg>').encode()
