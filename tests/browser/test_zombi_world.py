"""A GM runs Zombi World on a phone."""

import pytest
from browser.reader import copied_by, faults, result
from browser.sheets import listed, open_file, printed_pages, stored
from games.zombi_world.playing import surrounded
from playwright.sync_api import expect

GAME = "/en/zombi-world/"


def button(place, name):
    return place.get_by_role("button", name=name, exact=True)


def unfold(page, name):
    page.locator("summary", has_text=name).first.click()


def card(page, name):
    return page.locator(".card", has=page.get_by_label(f"{name} · LP", exact=True))


def up_next(page, name):
    page.get_by_role("combobox", name="Up next").select_option(label=name)


def roll(page, name, faces):
    """Press a roll's button, with real dice."""
    rolls = page.locator("[data-widget=roll]:not([data-spent]):has([data-own])")
    form = rolls.filter(has=button(page, name))
    place = page.locator(f'[data-key="{form.get_attribute("data-key")}"]')
    place.locator("[data-own]").click()
    place.locator(".own input").fill(faces)
    place.locator(".actions .primary").click()
    expect(place.locator(".own input")).to_have_value("")
    if place.locator("[data-own]").is_visible():
        place.locator("[data-own]").click()
    return result(place)


def test_four_survivors_against_twelve_zombies(tab):
    links = []
    for starter, name in (
        ("example", "M.lón"),
        ("random", "Ana"),
        ("random", "Bo"),
        ("random", "Cy"),
    ):
        tab.goto(f"{GAME}sheet/?start={starter}")
        unfold(tab, "The part")
        tab.get_by_role("textbox", name="Name", exact=True).fill(name)
        expect(tab.locator(".sheet-title h2")).to_have_text(name)
        button(tab, "Share").click()
        expect(tab.get_by_role("img", name="A QR code that opens a copy")).to_be_visible()
        expect(tab.locator("dialog[open]")).to_contain_text("Devices do not sync")
        links.append(copied_by(tab.get_by_role("button", name="Copy link")))
    # The same site at another path has storage of its own, and stands in for the GM's phone.
    for count, link in enumerate(links, 1):
        tab.goto("about:blank")
        tab.goto(link.replace("/en/", "/mesa/en/"))
        button(tab.locator("dialog"), "Add").click()
        expect(listed(tab)).to_have_count(count)

    tab.goto(f"/mesa{GAME}fight/?start=new")
    for name in ("M.lón", "Ana", "Bo", "Cy"):
        button(tab, name).click()
        expect(card(tab, name)).to_be_visible()
    button(tab, "Add 12 zombies").click()
    lon = card(tab, "M.lón")
    on_lon = tab.get_by_role("textbox", name="M.lón", exact=True)
    expect(on_lon).to_have_value("3")
    on_lon.fill("4")
    expect(lon).to_contain_text("Avoid a grab 0%")
    on_lon.fill("3")
    expect(lon).to_contain_text("Avoid a grab 10%")
    button(tab, "Share out the zombies").click()
    button(tab, "Roll initiative").click()
    expect(tab.locator(".sheet-title")).to_contain_text("Turn 1")
    up_next(tab, "The horde")

    # Any basic zombie grabs on a 19 and misses on an 80, whatever Strength it rolled.
    grabs = roll(tab, "Horde attacks (12)", "80 19 80 76" + " 80" * 9)
    expect(grabs).to_contain_text("M.lón: 1 hold")
    expect(lon).to_contain_text("Break free 23%")
    button(tab, "Next turn").click()
    expect(tab.locator(".sheet-title")).to_contain_text("Turn 2")
    up_next(tab, "The horde")
    bite = "80 35 80 50 4" + " 1" * abs(biter(tab)["scores"]["strength"] // 5 - 2) + " 80" * 9
    expect(roll(tab, "Horde attacks (12)", bite)).to_contain_text("damage to the torso")
    assert faults(tab) == []
    button(tab, "Undo").click()
    expect(lon).to_contain_text("47/47")
    button(tab, "Redo").click()
    expect(button(tab, "Infection roll")).to_be_visible()

    tab.reload()
    expect(roll(tab, "Infection roll", "58")).to_contain_text("infected")
    button(tab, "Turn into a zombie").first.click()
    expect(button(tab, "Roll to notice")).to_be_visible()
    expect(tab.locator(".sheet-title")).to_contain_text("3 survivors · 13 zombies")


def biter(page):
    (fight,) = (each["state"] for each in stored(page) if "fighters" in each["state"])
    return next(each for each in fight["fighters"] if each["holding"])


def test_a_card_a_berserk_and_an_amputation(tab):
    fight = surrounded(1, ({"ability": "berserk", "hand": ["ketchup"], "lost": 10},))
    fight.do("next_round", [5, 5]).set("fighters", "1", "lead", "infected", to=["left_leg"])
    tab.goto(f"{GAME}fight/")
    button(open_file(tab, fight.state), "Add").click()
    tab.locator("tirada-roster li a").click()
    lon = card(tab, "M.lón")

    unfold(tab, "Cards")
    played = roll(tab, "Play the card", "42 1 1")
    expect(played).to_contain_text("M.lón draws “Ad break”. GM draws “More extras”.")
    expect(lon).to_contain_text("47/47")

    unfold(tab, "Special ability: Berserk")
    button(tab, "Use it").click()
    expect(tab.locator(".odds-headline").first).to_contain_text("69% to hit")
    blow = roll(tab, "Attack", "61 3 3 1 2")
    expect(blow).to_contain_text("20 damage to the head. Knocked out")
    expect(blow.get_by_role("img", name="Head: -20 LP")).to_be_visible()

    button(tab, "Cut off the left leg").first.click()
    expect(lon).to_contain_text("34/47")
    expect(lon).to_contain_text("Amputated leg")
    expect(lon).to_contain_text("Dodge 40%")


def test_the_cards_print_with_their_text(tab):
    tab.goto(f"{GAME}fight/?blank=gm_cards")
    tab.emulate_media(media="print")
    expect(tab.get_by_text("A gun runs out of bullets right now.")).to_be_visible()


@pytest.mark.parametrize("address", ["sheet/?start=random", "summary/"])
def test_it_prints_on_one_page(tab, address):
    tab.goto(f"/es/zombi-world/{address}")
    expect(tab.locator(".sheet-title, main table").first).to_be_visible()
    assert faults(tab) == []
    assert [printed_pages(tab, paper) for paper in ("A4", "Letter")] == [1, 1]
