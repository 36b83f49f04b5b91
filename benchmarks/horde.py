"""Times a round of Zombi World in the browser: 4 survivors against 12 zombies, and against 120.

    .venv/bin/python benchmarks/horde.py [--runs 15] [--site DIST]

Exits with status 1 if a target is missed. docs/games/zombi-world.md describes the method.
"""

import argparse
import json
import os
import platform
import runpy
import statistics
import sys
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright
from startup import build_site
from startup_server import serving

import rules_core
from rules_core.kit.shapes import Json

FIGHT = "zombi-world.fight"
SURVIVORS, SMALL, LARGE = 4, 12, 120
WHOLE_ROUND = "Play the whole turn"
TAPS = (WHOLE_ROUND, "Horde attacks")
WARM_UP = 2
INSTANT_MS, MOST_RATIO = 100, 12

# From the press to the frame that follows the redrawn fight, by way of Python and IndexedDB.
TAP = """(words) => new Promise((resolve) => {
  const log = document.querySelector(".log");
  const buttons = [...document.querySelectorAll("tirada-sheet button")];
  const button = buttons.find((each) => each.textContent.includes(words));
  const began = performance.now();
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
  });
  observer.observe(log, { attributeFilter: ["data-revision"] });
  button.click();
})"""


def fight_against(zombies: int) -> Json:
    """A fight at the start of its second round, when the first holds have been won."""
    state: Json = {}
    actions: list[Json] = [{"do": "extra"}] * SURVIVORS
    actions += [{"do": "add", "count": zombies}, {"do": "next_round"}, {"do": "horde"}]
    for action in [*actions, {"do": "next_round"}]:
        state = rules_core.apply(FIGHT, state, action)["state"]
    return state


def opened(browser: Browser, url: str, fight: Json) -> Page:
    page = browser.new_context(viewport={"width": 360, "height": 740}).new_page()
    page.set_default_timeout(120_000)
    page.goto(f"{url}en/zombi-world/fight/")
    page.locator("tirada-roster input[type=file]").set_input_files(
        {"name": "fight.json", "mimeType": "application/json", "buffer": json.dumps(fight).encode()}
    )
    page.locator("dialog").get_by_role("button", name="Add", exact=True).click()
    page.locator("tirada-roster li a").click()
    page.get_by_role("button", name="Horde attacks").wait_for()
    return page


def timed(page: Page, words: str) -> float:
    """Undone afterwards, so that every run starts from the same fight."""
    milliseconds = float(page.evaluate(TAP, words))
    page.get_by_role("button", name="Undo").click()
    page.locator("[aria-label=Undo][aria-disabled=true]").wait_for()
    return milliseconds


def report(times: dict[tuple[str, int], list[float]]) -> bool:
    """Print a Markdown table, and say whether both targets were met."""
    print(f"| Tap | {SMALL} zombies | {LARGE} zombies | Ratio |\n|---|--:|--:|--:|")
    medians = {key: statistics.median(each[WARM_UP:]) for key, each in times.items()}
    for tap in TAPS:
        small, large = medians[tap, SMALL], medians[tap, LARGE]
        print(f"| {tap} | {small:.0f} ms | {large:.0f} ms | {large / small:.1f} |")
    small, large = medians[WHOLE_ROUND, SMALL], medians[WHOLE_ROUND, LARGE]
    return small <= INSTANT_MS and large <= MOST_RATIO * small


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--site", type=Path, help="a built site, to save building one")
    asked = parser.parse_args()
    if asked.runs < 1:
        parser.error("--runs must be at least 1")
    finder = runpy.run_path(str(Path(__file__).parent.parent / "tests" / "find_browser.py"))
    chromium = finder["find"]() or sys.exit(finder["ADVICE"])
    files = [path for path in asked.site.rglob("*") if path.is_file()] if asked.site else []
    site = {path.relative_to(asked.site).as_posix(): path.read_bytes() for path in files}
    times = defaultdict(list)
    with serving(site or build_site()) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        pages = {size: opened(browser, server.url, fight_against(size)) for size in (SMALL, LARGE)}
        for _ in range(WARM_UP + asked.runs):
            for size, page in pages.items():
                for tap in TAPS:
                    times[tap, size].append(timed(page, tap))
    load = f", load {os.getloadavg()[0]:.1f}" if sys.platform != "win32" else ""
    print(f"Medians of {asked.runs} runs; {os.cpu_count()} cores{load}, {platform.platform()}.\n")
    return 0 if report(times) else 1


if __name__ == "__main__":
    sys.exit(main())
