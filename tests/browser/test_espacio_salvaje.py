"""Espacio Salvaje's sheet, from an empty one to the source's combined roll."""

from browser.reader import copied, faults, result
from browser.sheets import printed_pages
from playwright.sync_api import expect


def test_the_sources_combined_roll_from_a_sheet(tab):
    tab.goto("/es/espacio-salvaje/sheet/?start=new")
    traits = {
        "Característica": {"Presencia": 11, "Cultura": 10},
        "Habilidad": {"Comerciar": 4, "Burocracia": 2},
    }
    for kind, values in traits.items():
        tab.get_by_role("button", name=kind, exact=True).click()
        for name, value in values.items():
            tab.get_by_label("Nombre del rasgo").fill(name)
            tab.get_by_role("textbox", name="Valor", exact=True).fill(str(value))
            tab.get_by_role("button", name="Añadir", exact=True).click()
            tab.get_by_role("button", name=f"{name} {value}").click()
    expect(tab.locator(".odds-headline")).to_contain_text("74,1")
    tab.locator("[data-own]").click()
    tab.locator(".own input").fill("3 4 5")
    tab.get_by_role("button", name="Tirar", exact=True).click()
    expect(result(tab)).to_contain_text("3 (habilidad) + 11 (característica) + 12 (dados) = 26")
    assert faults(tab) == []
    assert [printed_pages(tab, paper) for paper in ("A4", "Letter")] == [1, 1]

    tab.goto(copied(tab, "link"))
    expect(result(tab.locator("[data-tool]").first)).to_contain_text("Éxito con 26")


def test_the_summary_prints_on_one_page(tab):
    tab.goto("/es/espacio-salvaje/summary/")
    assert [printed_pages(tab, paper) for paper in ("A4", "Letter")] == [1, 1]
