import re

import pytest
from browser.reader import faults
from playwright.sync_api import expect


@pytest.fixture
def search(tab, sample):
    def opened(query, lang="es"):
        tab.goto(f"{sample}{lang}/")
        tab.keyboard.press("/")
        dialog = tab.get_by_role("dialog")
        expect(dialog.locator("input")).to_be_focused()
        dialog.locator("input").fill(query)
        expect(dialog.get_by_role("status")).not_to_be_empty()
        return dialog

    return opened


def found(dialog):
    links = dialog.locator("li a").evaluate_all("links => links.map(({ href }) => href)")
    return [re.sub(r".*/sample/e[ns]/", "", link) for link in links]


@pytest.mark.parametrize("query", ["critico", "CRÍTICOS", "cri\u0301tico", "punos", "dano", "pele"])
def test_accents_and_case_do_not_matter(search, query):
    assert "fabulas/play/#brawl" in found(search(query))


@pytest.mark.parametrize(("query", "lang"), [("fumble", "es"), ("pifia", "en")])
def test_a_term_is_found_by_its_twin(search, query, lang):
    assert {"fabulas/play/", "fabulas/glossary/#fumble"} <= set(found(search(query, lang)))


@pytest.mark.parametrize("query", ["xilófono", "pelícano", "<img src=x>"])
def test_an_absent_word_finds_nothing(search, query):
    assert found(search(query)) == []


def test_results_are_filtered_by_game(search):
    dialog = search("puños")
    assert len(found(dialog)) == 2
    assert faults(dialog.page) == []
    dialog.locator("select").select_option("zombi-world")
    expect(dialog.locator("li")).to_have_count(1)
    assert found(dialog) == ["zombi-world/fists/"]


@pytest.mark.parametrize("keys", [["Enter"], ["ArrowDown", "Enter"]])
def test_the_keyboard_lands_on_the_section(search, tab, keys):
    search("peleas")
    for key in keys:
        tab.keyboard.press(key)
    expect(tab).to_have_url(re.compile("#brawl$"))
    expect(tab.locator("#brawl")).to_be_in_viewport()


def test_escape_closes_and_a_slash_in_a_field_is_only_a_slash(search, tab, sample):
    dialog = search("peleas")
    tab.keyboard.press("Escape")
    expect(dialog).to_be_hidden()
    tab.goto(f"{sample}es/dice/")
    tab.locator("[name=expression]").fill("")
    tab.keyboard.type("1d6/2")
    expect(tab.locator("[name=expression]")).to_have_value("1d6/2")
