"""`tirada build` and `tirada serve`."""

import contextlib
import time
from pathlib import Path

import click

_GROUP = click.argument("group", required=False, type=click.Path(path_type=Path))
_OUT = click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="dist",
    show_default=True,
    help="Where the site goes.",
)


def _build(group: Path | None, out: Path) -> None:
    from sitegen.build import build  # Slow to import, and a roll needs none of it.

    began = time.monotonic()
    pages = build(group, out)
    click.echo(f"Built {pages} pages in {out} ({time.monotonic() - began:.1f} s)")


@click.command()
@_GROUP
@_OUT
def build(group: Path | None, out: Path) -> None:
    """Build the site. GROUP is a folder with site.toml; without it, every game is built."""
    _build(group, out)


@click.command()
@_GROUP
@_OUT
@click.option("--port", type=click.IntRange(0, 65535), help="Default: the first free from 8000.")
def serve(group: Path | None, out: Path, port: int | None) -> None:
    """Build the site, serve it on this computer, and rebuild it on every edit."""
    from sitegen.serve import serve

    _build(group, out)
    with contextlib.suppress(KeyboardInterrupt):
        serve(group, out, port, lambda: _build(group, out))
