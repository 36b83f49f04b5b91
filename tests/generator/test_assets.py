import json
import re


def config(html):
    return json.loads(re.search(r'id="site--config">(.*?)</script>', html)[1])


def test_a_page_gets_the_styles_and_words_of_the_scripts_that_it_can_import(site):
    site.page("site/heroes", "# Heroes\n\n::view roster\n")
    site.build()
    plain, roller, roster = (site.html(f"en/{page}") for page in ("credits", "dice", "heroes"))
    assert re.findall(r"([\w-]+)\.css", plain) == ["site"]
    assert re.findall(r"([\w-]+)\.css", roller) == ["site", "roller"]
    assert "roster/roster.css" in roster
    assert "tirada-roster" not in next(site.out.glob("assets/*/site.css")).read_text("utf-8")
    # The tray is imported on demand by every page.
    assert {"tray", "roller", "roster"} & config(plain)["words"].keys() == {"tray"}
    assert {"tray", "roster"} <= config(roster)["words"].keys()
