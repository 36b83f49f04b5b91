"""Times navigation to first roll on the built site, beside the same site on a stock Pyodide.

Exits with status 1 if a target is missed. docs/performance.md describes the method.
"""

import argparse
import os
import platform
import statistics
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from harness import build_site, find_browser, slowed
from playwright.sync_api import Page, Playwright, sync_playwright
from startup_server import Server, serving

from sitegen import vendor

HERE = Path(__file__).parent
# Each is of another game, so that it pays for importing its own rules.
FIRST_PAGE = "en/fabulas/check/"
SECOND_PAGE = "en/exploradores/check/"
"""Opened while the site is still being saved for offline use."""
LATER_PAGE = "en/zombi-world/check/"
SLOW_MEGABITS = 9
PHONE_SLOWDOWN = 4
DOWNLOAD_TARGET = 5.3e6
SETTLE_MS = 1500

# Presses the first roller as soon as it is on the page, and notes when it answers.
PRESS = """
window.rolled = new Promise((resolve) => {
  let pressed = false;
  new MutationObserver(() => {
    const output = document.querySelector("[data-tool] output");
    if (output?.dataset.state === "done") resolve(performance.now());
    if (!output || pressed) return;
    pressed = true;
    document.querySelector("[data-tool] [type=submit]").click();
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] });
  setTimeout(resolve, 120000, null);
});
"""


@dataclass(frozen=True)
class Visit:
    """One reader with a new browser profile."""

    site: str
    megabits: int | None = None
    phone: bool = False
    """No SharedWorker, and a quarter of the processor."""


@dataclass(frozen=True)
class Row:
    label: str
    page: str
    ours: Visit
    stock: Visit
    target: float | None = None


OURS, STOCK = Visit("ours"), Visit("stock")
PHONES = Visit("ours", phone=True), Visit("stock", phone=True)
ROWS = (
    Row("First visit", FIRST_PAGE, OURS, STOCK, target=0.45),
    Row("Later page", LATER_PAGE, OURS, STOCK, target=0.05),
    Row(
        f"First visit at {SLOW_MEGABITS} Mbit/s",
        FIRST_PAGE,
        Visit("ours", SLOW_MEGABITS),
        Visit("stock", SLOW_MEGABITS),
        target=0.7,
    ),
    Row("Later page, on a phone's terms", LATER_PAGE, *PHONES, target=0.4),
    Row("Second page, while the site is being saved", SECOND_PAGE, OURS, STOCK),
    Row("The same, on a phone's terms", SECOND_PAGE, *PHONES),
)


def on_stock_pyodide(site: dict[str, bytes]) -> dict[str, bytes]:
    """The same pages, styles and scripts, with only the engine swapped."""
    (engine,) = (name for name in site if name.endswith("/engine/engine.js"))
    (wheel,) = (name for name in site if name.endswith("-py3-none-any.whl"))
    return {
        **{name: body for name, body in site.items() if not name.startswith("engine/")},
        **{f"stock/{name}": path.read_bytes() for name, path in vendor.fetch("pyodide").items()},
        "stock/rules_core.whl": site[wheel],
        "stock/worker.js": (HERE / "startup_stock" / "worker.js").read_bytes(),
        engine: (HERE / "startup_stock" / "engine.js").read_bytes(),
    }


def first_roll(page: Page, url: str) -> float:
    page.wait_for_timeout(SETTLE_MS)
    page.goto(url)
    milliseconds = page.evaluate("document.querySelector('[data-tool]') && rolled")
    if not milliseconds:
        sys.exit(f"{url} did not roll.")
    return float(milliseconds)


def measure(playwright: Playwright, browser: str, server: Server, visit: Visit) -> dict[str, float]:
    server.megabits = visit.megabits
    server.sent.clear()
    # A profile on disk: a private window has no code cache, which would count against stock.
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile,
            executable_path=browser,
            viewport={"width": 360, "height": 740},
            # Emulating these makes a page work out its styles again as the reader leaves it.
            color_scheme="null",
            contrast="null",
            forced_colors="null",
            reduced_motion="null",
            # Saving the site for offline use is part of what our side has to pay for.
            service_workers="allow" if visit.site == "ours" else "block",
            ignore_default_args=["--disable-back-forward-cache"],
        ) as context,
    ):
        context.add_init_script(PRESS)
        if visit.phone:
            context.add_init_script("delete window.SharedWorker")
        page = context.pages[0]
        times = {FIRST_PAGE: first_roll(page, server.url + FIRST_PAGE)}
        for address in () if visit.megabits else (SECOND_PAGE, LATER_PAGE):
            if address == LATER_PAGE and visit.site == "ours":
                page.locator("[data-offline=ready]").wait_for(timeout=120_000)
            with slowed(context, PHONE_SLOWDOWN if visit.phone else 1):
                times[address] = first_roll(page, server.url + address)
        return times


def engine_bytes(server: Server) -> int:
    """What the last visit downloaded of Python and of the scripts that run it."""
    return sum(size for name, size in server.sent.items() if "engine/" in name or "stock/" in name)


def report(times: dict[tuple[Visit, str], list[float]], ours: int, stock: int) -> bool:
    """Print a Markdown table, and say whether every target was met."""
    met = ours <= DOWNLOAD_TARGET
    print("| | Tirada | Stock | Ratio | Ratio, run by run | Target |\n|---|--:|--:|--:|--:|--:|")
    for row in ROWS:
        mine, theirs = times[row.ours, row.page], times[row.stock, row.page]
        each = [a / b for a, b in zip(mine, theirs, strict=True)]
        a, b = statistics.median(mine), statistics.median(theirs)
        met &= row.target is None or a / b <= row.target
        print(
            f"| {row.label} | {a / 1000:.2f} s | {b / 1000:.2f} s | {a / b:.3f} "
            f"| {min(each):.3f} to {max(each):.3f} | {row.target or ''} |"
        )
    print(
        f"| Engine download | {ours / 1e6:.2f} MB | {stock / 1e6:.2f} MB | {ours / stock:.3f} "
        f"| | {DOWNLOAD_TARGET / 1e6} MB |"
    )
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    if runs < 1:
        parser.error("--runs must be at least 1")
    browser = find_browser()
    site = build_site()
    visits = list(dict.fromkeys(visit for row in ROWS for visit in (row.ours, row.stock)))
    times = defaultdict(list)
    with (
        serving(site) as ours,
        serving(on_stock_pyodide(site)) as stock,
        sync_playwright() as playwright,
    ):
        for run in range(runs):
            print(f"Run {run + 1} of {runs}...", file=sys.stderr)
            for visit in reversed(visits) if run % 2 else visits:
                server = ours if visit.site == "ours" else stock
                for page, milliseconds in measure(playwright, browser, server, visit).items():
                    times[visit, page].append(milliseconds)
    print(f"Medians of {runs} runs; {os.cpu_count()} cores, {platform.platform()}.\n")
    return 0 if report(times, engine_bytes(ours), engine_bytes(stock)) else 1


if __name__ == "__main__":
    sys.exit(main())
