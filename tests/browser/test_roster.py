"""The roster: the bin, backups, and sheets that arrive by file or link."""

from browser.reader import copied_by, faults
from browser.sheets import HEROES, downloaded, listed, open_file, start_hero, stored
from playwright.sync_api import expect

ROSTER = "en/roster/"
HERO = "exploradores.sheet"


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def backup_of(*names):
    records = [{"id": name, "state": {"kind": HERO, "version": 1, "name": name}} for name in names]
    return {"kind": "backup", "version": 1, "records": records}


def restore(page, backup):
    page.goto(ROSTER)
    press(open_file(page, backup), "Add")
    expect(listed(page)).to_have_count(len(backup["records"]))


def test_a_deleted_sheet_comes_back(tab):
    restore(tab, backup_of("Ada"))
    press(tab, "Move Ada to the bin")
    expect(listed(tab)).to_have_count(0)
    tab.reload()
    tab.get_by_text("Bin (1)").click()
    assert faults(tab) == []
    press(tab, "Bring back")
    expect(listed(tab)).to_have_text(["Ada"])


def test_a_backup_restores_the_same_sheets_and_favourites_after_a_wipe(tab):
    start_hero(tab, "Niña_*[b]", root="/mesa/")
    tab.evaluate("""localStorage.setItem("tirada:/mesa/:favourites",
      JSON.stringify([{ expression: "2d6", name: "Bow" }]))""")
    tab.goto(f"/mesa/{ROSTER}")
    backup = downloaded(tab.get_by_role("button", name="Back up everything"))
    before = stored(tab)[0]["state"]
    # To this other site's storage, it is as if the browser had been wiped.
    restore(tab, backup)
    assert stored(tab)[0]["state"] == before
    assert "Bow" in tab.evaluate("localStorage.getItem('tirada:/:favourites')")
    expect(open_file(tab, backup)).to_contain_text("nothing in it that you do not have")


def test_one_damaged_record_spares_the_others_and_can_be_exported(tab):
    restore(tab, backup_of("Ada", "Bruno", "Cleo"))
    bruno = next(record for record in stored(tab) if record["id"] == "Bruno")
    bruno["state"]["credits"] = "lots"
    stored(tab, bruno)
    tab.reload()
    damaged = tab.locator("li.damaged")
    expect(damaged).to_contain_text("Bruno")
    assert downloaded(damaged.get_by_role("button", name="Save as a file")) == bruno["state"]
    expect(tab.locator("tirada-roster li a")).to_have_count(2)
    tab.get_by_role("link", name="Cleo").click()
    expect(tab.locator(".sheet-title h2")).to_have_text("Cleo")


def test_importing_asks_before_it_overwrites_and_that_can_be_undone(tab):
    restore(tab, backup_of("Ada"))
    richer = {"kind": HERO, "version": 1, "name": "Ada", "credits": 50}
    dialog = open_file(tab, richer)
    expect(dialog).to_contain_text("You already have a different version.")
    assert faults(tab) == []
    press(dialog, "Cancel")
    assert [record["state"]["credits"] for record in stored(tab)] == [0]

    press(open_file(tab, richer), "Replace mine")
    expect(tab.locator("#site--announcer")).to_have_text("Added to your sheets.")
    listed(tab).click()
    expect(tab.get_by_role("textbox", name="Credits")).to_have_value("50")
    press(tab, "Undo")
    expect(tab.get_by_role("textbox", name="Credits")).to_have_value("0")

    tab.goto(ROSTER)
    press(open_file(tab, richer), "Keep both")
    expect(listed(tab)).to_have_text(["Ada", "Ada"])


def test_a_link_gives_another_device_its_own_copy(tab):
    start_hero(tab, root="/mesa/")
    press(tab, "Share")
    expect(tab.get_by_role("img", name="A QR code that opens a copy")).to_be_visible()
    assert faults(tab) == []
    link = copied_by(tab.get_by_role("button", name="Copy link"))
    sent = stored(tab)[0]["state"]
    tab.goto(link.replace("/mesa/", "/"))
    press(tab.locator("dialog"), "Add")
    expect(listed(tab)).to_have_text(["Gark Sonnen"])
    assert stored(tab)[0]["state"] == sent
    assert "#" not in tab.url


def test_a_bad_file_or_link_changes_nothing(tab):
    restore(tab, backup_of("Ada"))
    before = stored(tab)
    for content, message in [
        (b'{"kind": "exploradores.sheet", "na', "damaged or cut short"),
        (b"", "not a Tirada sheet"),
        ({"kind": HERO, "version": 2}, "newer version"),
        (b" " * 20_000_005, "over 20 MB"),
    ]:
        dialog = open_file(tab, content)
        expect(dialog).to_contain_text(message)
        press(dialog, "Close")
    tab.goto(f"{HEROES}#copy=eNqrVsrOzEtRs")
    expect(tab.locator("dialog [role=alert]")).to_contain_text("damaged")
    assert stored(tab) == before
