"""The site's styles, scripts, fonts and pictures, in a folder named after their content."""

import hashlib
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from sitegen import vendor
from sitegen.games import GameInfo

FONT = "@fontsource/alegreya"
APP_ICONS = {size: f"icon-{size}.png" for size in (192, 512)}
PAGE_SCRIPT = "page/page.js"
_IMPORT = re.compile(rb'^(?:import|export)\s(?:[^;"]*?\sfrom\s)?"(\.[^"]+)"', re.MULTILINE)
_ANY_IMPORT = re.compile(rb'(?:\bfrom\s|\bimport[\s(])"(\.[^"]+)"')
_COMMENT_LINES = re.compile(r"^\s*/\*.*?\*/|^\s*//.*?$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Needs:
    """What a page loads, besides `site.css`."""

    scripts: list[str]
    preloads: list[str]
    """All that the scripts import at once, so that a browser can ask for it together."""
    components: list[str]
    """Those whose scripts can run on the page, on demand too."""
    styles: list[str]


class Assets:
    def __init__(self, templates: Path, games: Mapping[str, GameInfo]) -> None:
        scripts = {
            script.relative_to(templates).as_posix(): lean(script.read_text("utf-8")).encode()
            for script in _shared(templates, "js")
        } | {f"vendor/{name}": content for name, content in vendor.browser_libraries().items()}
        self._at_once, self._ever = _imports(scripts, _IMPORT), _imports(scripts, _ANY_IMPORT)
        self._needs: dict[tuple[str, ...], Needs] = {}
        everywhere = _components(_reach([PAGE_SCRIPT], self._ever))
        self.files: dict[str, bytes] = {
            **_stylesheets(templates, games, apart=_components(scripts) - everywhere),
            "sprites.svg": _sprites(templates, games),
            **{
                f"pictures/{game.id}.svg": lean(file.read_text("utf-8")).encode()
                for game in games.values()
                if (file := game.emblem.with_name("pictures.svg")).exists()
            },
            "icon.svg": (templates / "page" / "icon.svg").read_bytes(),
            **{name: (templates / "offline" / name).read_bytes() for name in APP_ICONS.values()},
            **scripts,
            **{
                f"fonts/{Path(name).name}".replace("LICENSE", "LICENSE.txt"): file.read_bytes()
                for name, file in vendor.fetch(FONT).items()
            },
        }
        digest = hashlib.sha256(repr(self.files).encode()).hexdigest()
        self.folder = f"assets/{digest[:12]}/"

    def needs(self, html: str) -> Needs:
        """`<tirada-NAME>` is defined by `NAME/NAME.js`, and the rest follows from its imports."""
        names = tuple(dict.fromkeys(re.findall(r"<tirada-([a-z-]+)", html)))
        if names not in self._needs:
            own = [script for name in names if (script := f"{name}/{name}.js") in self.files]
            scripts = [PAGE_SCRIPT, *own]
            components = sorted(_components(_reach(scripts, self._ever)))
            self._needs[names] = Needs(
                scripts,
                _reach(scripts, self._at_once)[len(scripts) :],
                components,
                [style for name in components if (style := f"{name}/{name}.css") in self.files],
            )
        return self._needs[names]


def _imports(scripts: Mapping[str, bytes], pattern: re.Pattern[bytes]) -> dict[str, list[str]]:
    return {
        name: [
            imported
            for path in pattern.findall(content)
            if (imported := posixpath.normpath(f"{name}/../{path.decode()}")) in scripts
        ]
        for name, content in scripts.items()
    }


def _reach(scripts: Iterable[str], imports: Mapping[str, list[str]]) -> list[str]:
    found = list(scripts)
    for script in found:
        found += [name for name in dict.fromkeys(imports[script]) if name not in found]
    return found


def _components(scripts: Iterable[str]) -> set[str]:
    return {script.partition("/")[0] for script in scripts}


def _shared(templates: Path, suffix: str) -> list[Path]:
    """A file named `inline` goes inside its one page, and the service worker at the site's root."""
    files = templates.glob(f"*/*.{suffix}")
    return sorted(file for file in files if file.stem not in ("inline", "service-worker"))


def lean(source: str) -> str:
    """Without indentation, or comments that start a line. Line numbers stay the source's."""
    bare = _COMMENT_LINES.sub(lambda found: "\n" * found[0].count("\n"), source)
    return re.sub(r"(?m)^ +", "", bare)


def _stylesheets(
    templates: Path, games: Mapping[str, GameInfo], apart: set[str]
) -> dict[str, bytes]:
    """One for each of the components `apart`, and `site.css` for all the others."""
    # The base comes first, so that a component can override it.
    files = sorted(_shared(templates, "css"), key=lambda file: (file.parent.name != "base", file))
    sheets: defaultdict[str, str] = defaultdict(str)
    for file in files:
        name = file.parent.name
        sheets[f"{name}/{name}.css" if name in apart else "site.css"] += file.read_text("utf-8")
    # `data-only` is set while a table for children keeps the other games out of sight.
    sheets["site.css"] += "".join(
        f'[data-game="{game.id}"]{{--accent:light-dark({game.accent["light"]},{game.accent["dark"]})}}'
        f'[data-only="{game.id}"] [data-game]:not([data-game="{game.id}"]){{display:none}}'
        for game in games.values()
    )
    return {name: re.sub(r"\s*([{};])\s*", r"\1", lean(s)).encode() for name, s in sheets.items()}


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
