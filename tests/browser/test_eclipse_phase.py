"""Eclipse Phase on a phone: a chase, a planned turn, a sheet, and paper."""

import json
from pathlib import Path

import pytest
from browser.reader import faults, result, roll, visit
from browser.sheets import printed_pages, stored
from playwright.sync_api import expect

GAME = "en/eclipse-phase/"
FIXTURES = Path(__file__).parent.parent / "fixtures"


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def add(place, menu, action):
    chips = place.get_by_role("button", name="×")
    before = chips.count()
    place.get_by_role("combobox", name=menu).select_option(action)
    expect(chips).to_have_count(before + 1)


def throw(place, faces):
    """Give real dice to the roll in a place."""
    place.locator("[data-own]").click()
    place.locator(".own input").fill(faces)
    place.locator(".actions .primary").click()
    return result(place)


def test_a_chase_of_two_turns(tab):
    tab.goto(f"{GAME}fight/?start=chase")
    go, track = tab.locator(".card[aria-current=true]"), tab.locator(".sheet-open .drawing")

    def initiative(faces):
        place = go.locator("[data-widget=roll]:has-text('Roll initiative')")
        if place.locator(".own").is_hidden():
            place.locator("[data-own]").click()
        place.locator(".own input").fill(faces)
        press(go, "Roll initiative")

    def its_the_go_of(name, moment):
        expect(tab.get_by_text(moment, exact=True)).to_be_visible()
        expect(go.locator("h3")).to_have_text(f"{name} acts")
        return go.locator("[data-widget=section]:has(h3)")

    def places(words):
        label = f"The track, in metres. {words}.".replace(" m;", "\u00a0m;")
        expect(track).to_have_attribute("aria-label", label.replace(" m.", "\u00a0m."))

    # Iria, with Speed 1, starts 15 m ahead. Each of three phases is 20/3 m of running.
    initiative("9 2")
    iria = its_the_go_of("Iria", "Turn 1, phase 1 of 3")
    expect(go.locator("output")).to_have_count(0)
    add(iria, "Movement", "sprint")
    expect(throw(iria, "35")).to_contain_text("9.67 m in one phase")
    press(go, "Done: next")
    for phase in 1, 2, 3:
        press(its_the_go_of("Kwame", f"Turn 1, phase {phase} of 3"), "+ Run")
        expect(go.get_by_role("button", name="Run ×")).to_be_visible()
        press(go, "Done: next")
    expect(tab.get_by_text("Before turn 2")).to_be_visible()
    places("Iria: 38 m; Kwame: 20 m")

    initiative("8 1")
    iria = its_the_go_of("Iria", "Turn 2, phase 1 of 3")
    add(iria, "Movement", "run")
    add(iria, "Movement", "jump")
    iria.get_by_text("Adjust this roll").click()
    iria.get_by_role("textbox", name="Metres needed").fill("6")
    expect(iria).to_contain_text("31% to cover 6 m")
    expect(throw(iria, "41")).to_contain_text("Makes it: 7 m")
    press(go, "Done: next")

    kwame = its_the_go_of("Kwame", "Turn 2, phase 1 of 3")
    add(kwame, "Movement", "run")
    add(kwame, "Quick action", "aim")
    add(kwame, "Complex action", "shoot")
    expect(kwame).to_contain_text("Does not fit")
    press(go, "Done: next")
    expect(go).to_contain_text("Kwame: An aimed attack leaves room for no other quick action.")
    assert faults(tab) == []
    press(kwame, "Run ×")
    expect(kwame).to_contain_text("66% to succeed")
    expect(throw(kwame, "62")).to_contain_text("Success with 62")
    press(go, "Done: next")
    its_the_go_of("Kwame", "Turn 2, phase 2 of 3")

    press(tab, "Undo")
    its_the_go_of("Kwame", "Turn 2, phase 1 of 3")
    tab.reload()
    for phase in 1, 2, 3:
        its_the_go_of("Kwame", f"Turn 2, phase {phase} of 3")
        press(go, "Done: next")
    places("Iria: 65 m; Kwame: 20 m")


def test_a_sheet_feeds_a_roll_and_a_plan_in_spanish(tab):
    tab.goto("es/eclipse-phase/sheet/?start=courier")
    tab.get_by_role("textbox", name="Correr (m/turno)").fill("40")
    tab.get_by_text("Tirar con este personaje").click()
    tab.get_by_role("combobox", name="Regla").select_option("sprint")
    expect(tab.locator(".odds-headline")).to_contain_text("de cubrir 8 m")
    expect(throw(tab.locator("[data-widget=roll]"), "20")).to_contain_text("Llega: 12 m")
    assert faults(tab) == []

    tab.goto("es/eclipse-phase/planner/?start=new")
    tab.get_by_text("Personaje: Velocidad").click()
    press(tab, "Iria")
    expect(tab.locator(".sheet-title h2")).to_have_text("El turno de Iria")
    first = tab.locator("[data-boxed]:has(h3:text-is('Fase 1'))")
    add(first, "Movimiento", "run")
    add(first, "Acción compleja", "shoot")
    expect(first.get_by_role("button", name="Disparar · en movimiento -10")).to_be_visible()
    add(first, "Acción rápida", "talk")
    expect(first).to_contain_text("Decide el DJ")
    expect(tab.locator("p:has-text('Recorrido en este turno')")).to_contain_text("40 m")
    assert faults(tab) == []


def test_the_chance_to_clear_six_metres(tab):
    roller = visit(tab, "eclipse-phase.leap", "som=15&skill=60&goal=6")
    expect(roller).to_contain_text("31% to cover 6 m")
    expect(roll(roller, "29")).to_contain_text("Falls short: 5 m")


@pytest.mark.parametrize(
    ("page", "kind"), [("sheet", "sheet"), ("planner", "planner"), ("fight", "tracker")]
)
def test_each_kind_prints_on_one_page(tab, page, kind):
    tab.goto(f"es/eclipse-phase/{page}/?start=new")
    expect(tab.locator(".sheet-title")).to_be_visible()
    [record] = stored(tab)
    state = json.loads((FIXTURES / f"eclipse-phase.{kind}.v1.json").read_text("utf-8"))
    stored(tab, record | {"state": state})
    tab.reload()
    expect(tab.locator(".sheet-title")).to_contain_text("Kwame")
    assert [printed_pages(tab, paper) for paper in ("A4", "Letter")] == [1, 1]


@pytest.mark.parametrize("lang", ["es", "en"])
def test_the_summary_and_the_blank_sheet_print_on_one_page(tab, lang):
    for address, ready in (
        ("summary/", "h1"),
        ("sheet/?blank=character", "[data-widget=entry] >> nth=0"),
    ):
        tab.goto(f"{lang}/eclipse-phase/{address}")
        expect(tab.locator(ready)).to_be_visible()
        assert [printed_pages(tab, paper) for paper in ("A4", "Letter")] == [1, 1]
