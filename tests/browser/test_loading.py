"""Slow lines, failed downloads, data saving, plain http and no scripts at all."""

import re
import shutil
import threading

import pytest
from browser.reader import SAVE_DATA, faults, open_tray, result, roll, visit
from playwright.sync_api import expect
from support import LAN_NAME, Host


def test_a_press_before_python_is_kept_and_shows_progress(new_context, dist):
    released = threading.Event()
    with Host(
        {"/": dist}, before=lambda path: path.endswith(".wasm") and released.wait(60)
    ) as slow:
        page = new_context(base_url=slow.url).new_page()
        roller = visit(page, "fabulas.check")
        roller.locator("[type=submit]").click()
        expect(roller.locator("output progress")).to_be_visible()
        expect(roller.locator("output")).to_contain_text(re.compile(r"[1-9]\d?%"))
        released.set()
        expect(result(roller).locator(".die")).to_have_count(4)


def test_presses_before_the_modules_are_kept(page, sample):
    held = []
    page.route("**/page/core.js", lambda route: held.append(route))
    page.goto(f"{sample}en/fabulas/play/", wait_until="commit")
    roller = page.locator("[data-tool]")
    roller.locator("[name=trait]").fill("30")
    for button in ("[data-tool] [type=submit]", "tirada-table .primary", "[data-replay]", ".dice"):
        page.locator(button).click()
    expect(roller.locator("[type=submit]")).to_have_css("cursor", "progress")
    held[0].continue_()
    expect(result(roller)).to_contain_text("30 (trait)")
    expect(roller.locator(".odds-headline")).to_contain_text("100%")
    for place in ("tirada-table", "[data-example]", ".tray"):
        result(page.locator(place))
    expect(page.locator("[data-pressed]")).to_have_count(0)


def test_a_module_that_never_arrives_is_reported(page, complaints):
    page.route("**/page/core.js", lambda route: route.abort())
    visit(page, "dice")
    expect(page.get_by_role("alert")).to_contain_text("did not load")
    complaints.clear()


def test_a_failed_download_says_why_and_can_be_retried(page, host, dist, tmp_path, complaints):
    host.sites["/broken/"] = shutil.copytree(dist, tmp_path / "site")
    wasm = next(tmp_path.rglob("*.wasm"))
    away = wasm.rename(tmp_path / "away")
    roller = visit(page, "fabulas.check", root="/broken/")
    roller.locator("[type=submit]").click()
    expect(roller.get_by_role("alert")).to_contain_text("could not be downloaded")
    expect(page.locator("article h2").first).to_be_visible()
    assert faults(page) == []
    complaints.clear()
    away.rename(wasm)
    roller.get_by_role("button", name="Try again").click()
    expect(result(roller).locator(".die")).to_have_count(4)


def test_with_data_saving_python_waits_for_a_press(new_context, dist):
    asked = []
    with Host({"/": dist}, before=asked.append) as watched:
        page = new_context(base_url=watched.url).new_page()
        page.add_init_script(SAVE_DATA)
        roller = visit(page, "dice")
        roller.locator("[name=expression]").fill("1d4")
        expect(roller.locator("tirada-odds")).to_contain_text("Data saving is on")
        assert not [path for path in asked if path.startswith("/engine/")]
        roll(roller)
        expect(roller.locator(".odds-headline")).to_have_text("Mean 2.5, from 1 to 4")


def test_plain_http_reads_rolls_copies_and_saves(page, host):
    roller = visit(page, "dice", "expression=3d1", root=host.url.replace("127.0.0.1", LAN_NAME))
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    roll(roller)
    roller.locator(".copy-bar button").click()
    page.reload()
    tray = open_tray(page)
    tray.locator("summary").click()
    expect(tray.locator(".history li")).to_contain_text("3d1 = 3")
    tray.locator("input").press("ControlOrMeta+v")
    expect(tray.locator("input")).to_have_value(re.compile("3d1 = 3"))


def test_with_scripts_off_rules_tables_odds_and_menus_still_read(new_context, sample):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(f"{sample}en/fabulas/play/")
    for text in ("2D10−1D6", "Cloud", "4d6kh3 = 13", "to succeed", "Fists and critical hits"):
        expect(page.get_by_text(text).first).to_be_visible()
    expect(page.locator("[type=submit]:visible, [data-opens]:visible")).to_have_count(0)
    page.locator(".menu-button").click()
    page.locator(".menu").get_by_text("Glossary").click()
    expect(page.locator("dd")).to_have_text("A disaster.")
    page.goto("/")
    page.get_by_text("Read in English").click()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_page_opened_as_a_file_says_what_to_do(page, dist, complaints):
    page.goto((dist / "en/index.html").as_uri())
    expect(page.locator(".problem:visible")).to_contain_text("build.py serve")
    page.close()
    complaints.clear()


@pytest.mark.parametrize("address", ["/en/", "/en/nowhere/"])
def test_the_policy_stops_injected_code_and_other_origins(page, host, address, complaints):
    page.add_init_script(SAVE_DATA)
    page.goto(address)
    blocked = page.evaluate(
        """(other) => new Promise((resolve) => {
          const seen = new Set();
          addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
            if (seen.add(effectiveDirective).size === 4) resolve([...seen].sort());
          });
          setTimeout(() => resolve([...seen]), 10000);
          const script = Object.assign(document.createElement("script"), { text: "ran = 1" });
          document.body.append(script);
          document.body.insertAdjacentHTML("beforeend", `<img style="top: 0" src="${other}">`);
          fetch(other).catch(() => {});
        })""",
        host.url.replace("127.0.0.1", LAN_NAME),
    )
    assert blocked == ["connect-src", "img-src", "script-src-elem", "style-src-attr"]
    page.close()
    complaints.clear()
