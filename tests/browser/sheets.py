"""What a player does with a sheet or a fight."""

import json
import re

from playwright.sync_api import expect

HEROES = "en/exploradores/sheet/"

_STORE = """async ([changes]) => {
  const root = new URL(JSON.parse(document.getElementById("site--config").text).root, location);
  const done = (asked) => new Promise((resolve) => (asked.onsuccess = () => resolve(asked.result)));
  const database = await done(indexedDB.open(`tirada:${root.pathname}:records`));
  const objects = database.transaction("records", "readwrite").objectStore("records");
  for (const record of changes) objects.put(record, ["record", record.id]);
  const all = await done(objects.getAll(IDBKeyRange.bound(["record"], ["record", []])));
  database.close();
  return all;
}"""


def stored(page, *changes):
    """This site's records as the browser holds them, after overwriting some."""
    return page.evaluate(_STORE, [list(changes)])


def start_hero(page, name=None, starter="gark", root="/"):
    page.goto(f"{root}{HEROES}?start={starter}")
    expect(page.locator(".sheet-title")).to_be_visible()
    if name is not None:
        rename(page, name)
    return page.url


def rename(page, name):
    page.get_by_label("Character's name").fill(name)
    expect(page.locator(".sheet-title h2")).to_have_text(name)


def listed(page):
    return page.locator("tirada-roster > ul strong")


def downloaded(button):
    with button.page.expect_download() as caught:
        button.click()
    return json.loads(caught.value.path().read_text("utf-8"))


def open_file(page, content, name="sheet.json"):
    """Gives the dialog, once it says what the file holds."""
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    chosen = {"name": name, "mimeType": "application/json", "buffer": data}
    page.locator("tirada-roster input[type=file]").set_input_files(chosen)
    dialog = page.locator("dialog.asking:has(p)")
    expect(dialog).to_be_visible()
    return dialog


def printed_pages(page, paper):
    """How many sheets of paper the page takes, with backgrounds off."""
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))
