"""Making a hero, and playing from the sheet."""

from random import Random

import pytest
from games.exploradores.playing import Played

from rules_core import RulesError

PROFILES = ["Strong", "Clever", "Nimble", "Senses"]


def gark(**rulings):
    return Played("sheet", **rulings).do("gark")


def levels(sheet):
    return [pips["value"] for pips in sheet.widgets("pips") if pips["shape"] == "circle"]


def circles(sheet):
    return {pips["label"]: pips["high"] for pips in sheet.widgets("pips")}


def vitality(sheet):
    return sheet.values("track")["Vitality"]


def coins_tossed(sheet):
    return len(sheet.log[0]["throws"][0]["dice"])


def test_gark_matches_the_games_own_sheet():
    sheet = gark()
    assert levels(sheet) == [1, 2, 2, 1, 1, 2, 1, 1, 3, 2, 2, 2, 1, 1]
    assert vitality(sheet) == 9
    assert [sheet.state[key] for key in ("character", "credits", "hold")] == ["bad", 200, 15]
    assert sheet.notes == ["All points spent."] * 2
    assert sheet.view["problems"] == []


def test_a_new_hero_has_both_budgets_and_a_warning():
    sheet = Played("sheet").do("new")
    assert sheet.notes == ["You have 6 points left.", "You have 15 points left."]
    assert "start out beaten" in sheet.widgets("track")[0]["hint"]
    assert sheet.view["problems"] == []


@pytest.mark.parametrize(
    ("profession", "skill"),
    [
        ("pilot", "Pilot"),
        ("bounty_hunter", "Search"),
        ("pirate", "Intimidate"),
        ("barkeeper", "Fists"),
        ("techno_cyborg", "Medicine and Repairs"),
        ("soldier", "Blazers"),
        ("gunner", "TurboBlazers"),
        ("smuggler", "Hide"),
        ("colonial_officer", "Dodge"),
        ("federal_officer", "Courage"),
    ],
)
def test_each_profession_gives_one_free_level(profession, skill):
    sheet = Played("sheet", {"profession": profession})
    assert {name: level for name, level in sheet.values("pips").items() if level} == {skill: 1}
    assert "You have 15 points left." in sheet.notes
    assert f"Gives a free level of {skill}" in [c.get("hint") for c in sheet.widgets("choice")]


def test_the_free_level_counts_toward_the_limit_unless_the_captain_allows_it():
    sheet = Played("sheet", {"profession": "pilot", "bought": {"pilot": 4}})
    assert sheet.view["problems"] == ["Pilot is at 5, and its limit is 4, counting any free level."]
    assert sheet.set("allowed", to=True).view["problems"] == []


def test_one_budget_never_pays_for_the_other():
    [problem] = Played("sheet", {"bought": {"strong": 4, "clever": 3}}).view["problems"]
    assert "1 level too many in profiles" in problem


def test_an_ilham_has_other_limits():
    sheet = Played("sheet", {"race": "ilham", "bought": {"strong": 5}})
    assert [circles(sheet)[name] for name in PROFILES] == [5, 4, 3, 4]
    assert sheet.view["problems"] == []
    sheet = Played("sheet", {"race": "ilham", "bought": {"nimble": 4}})
    assert "its limit is 3" in sheet.view["problems"][0]


@pytest.mark.parametrize(("reading", "medicine"), [("one", 1), ("one_of_each", 4)])
def test_a_robot_comes_ready_built(reading, medicine):
    sheet = gark(robot_maximum=reading).do("race", value="robot")
    assert levels(sheet) == [1, 4, 1, 1, *[1] * 9, medicine]
    assert (vitality(sheet), sheet.view["problems"]) == (15, [])


def test_a_race_and_a_profession_of_ones_own():
    own = {
        "own_race": {"name": "Zib", "caps": {"senses": 6}},
        "own_profession": {"name": "Cook", "skill": "fists"},
    }
    sheet = Played("sheet", {"race": "own", "profession": "own", **own})
    assert (circles(sheet)["Senses"], sheet.values("pips")["Fists"]) == (6, 1)
    assert sheet.view["subtitle"] == "Cook · Zib"


def test_a_group_changes_the_tables_and_a_sheet_keeps_what_they_lack():
    professions = {"bounty_hunter": False, "cook": {"name": "Cook", "skill": "fists"}}
    sheet = gark(professions=professions, races={"human": False})
    assert (sheet.state["profession"], sheet.state["race"]) == ("bounty_hunter", "human")
    assert sheet.set("profession", to="cook").values("pips")["Fists"] == 2


def test_an_npc_has_no_budget_and_may_invent_skills():
    state = {"bought": {"clever": 4, "nimble": 4}, "own_skills": [{"name": "Cooking", "level": 3}]}
    assert len(Played("sheet", state).view["problems"]) == 2
    npc = Played("sheet", state | {"npc": True})
    assert npc.view["problems"] == []
    assert coins_tossed(npc.do("toss", profile="clever", skill="own0")) == 7


def test_a_random_hero_is_legal_and_complete():
    for _ in range(20):
        sheet = Played("sheet").do("random")
        assert (sum(levels(sheet)[:4]), sum(levels(sheet)[4:])) == (6, 16)
        assert sheet.view["problems"] == []
        assert vitality(sheet) >= 6


@pytest.mark.parametrize(
    ("profile", "skill", "coins"),
    [
        ("nimble", "pilot", 3),
        ("senses", "search", 4),
        ("clever", "once", 2),
        ("clever", "twice", 4),
    ],
)
def test_a_toss_takes_the_coins_that_its_button_names(profile, skill, coins):
    sheet = gark().pick(profile=profile, skill=skill)
    assert sheet.widgets("roll")[0]["label"] == f"Toss {coins} coins"
    assert coins_tossed(sheet.do("toss")) == coins


def test_a_skill_comes_with_its_usual_profile_until_another_is_picked():
    sheet = gark().pick(skill="search")
    assert coins_tossed(sheet.do("toss")) == 1 + 3
    assert coins_tossed(sheet.pick(profile="clever").do("toss")) == 2 + 3


def test_helpers_lend_their_coins_for_a_joint_action():
    sheet = gark().pick(view="table", profile="clever", skill="twice", lent=3)
    assert sheet.widgets("roll")[0]["label"] == "Toss 7 coins"
    assert sheet.do("toss").log[0]["steps"][0] == "Together, 4 + 3 = 7 coins."


def test_a_session_earns_points_that_raise_vitality():
    sheet = gark().set("minipoints", to=4).do("end_session", awarded=1)
    assert (sheet.state["experience"], sheet.state["minipoints"]) == (2, 0)
    assert "You earned 2 points: spend them now." in sheet.notes
    sheet.do("level", rating="strong", value=2).do("level", rating="pilot", value=2)
    assert (vitality(sheet), sheet.view["problems"]) == (12, [])
    assert len(sheet.do("level", rating="pilot", value=3).view["problems"]) == 1


@pytest.mark.parametrize(("keep", "kept", "room"), [(False, 0, 4), (True, 3, 7)])
def test_kept_minipoints_leave_room_for_four_more(keep, kept, room):
    sheet = gark(keep_minipoints=keep).set("minipoints", to=3).do("end_session")
    assert (sheet.state["minipoints"], circles(sheet)["Minipoints"]) == (kept, room)


def test_only_the_best_implant_of_a_type_counts():
    implants = [
        {"type": "protection", "grade": "b"},
        {"type": "protection", "grade": "c"},
        {"type": "motor", "grade": "a"},
        {"type": "vision", "grade": "a", "successes": 2},
        {"type": "vision", "grade": "c", "successes": 1},
        {"type": "own", "successes": 1},
        {"type": "own", "successes": 1},
    ]
    sheet = gark().set("implants", to=implants)
    assert (vitality(sheet), sheet.values("figure")["Actions a turn"]) == (29, 4)
    sheet.pick(implants=["3", "4", "5", "6"]).do("toss", faces=[1, 0, 0])
    assert "1 head and 4 automatic successes" in sheet.log[0]["steps"][0]


def test_surgery_tosses_strong_twice_over():
    assert (
        gark().do("rejection", faces=[0, 0]).log[0]["steps"][-1] == "The body rejects the implant."
    )


def test_recovery_brings_everything_back():
    sheet = gark().do("vitality", value=0)
    assert "can only dodge" in sheet.widgets("track")[0]["hint"]
    [cure] = [b["action"] for b in sheet.widgets("button") if b["label"].startswith("Doctor")]
    assert vitality(sheet.do(cure["do"], value=cure["value"])) == 9


def test_blank_npc_cards_have_four_profiles_and_eight_skills_each():
    assert len(Played("sheet").pick(blank="npcs").widgets("pips")) == 3 * (4 + 8)


@pytest.mark.parametrize("seed", range(4))
def test_any_taps_leave_a_sheet_that_opens(seed):
    random = Random(seed)
    sheet = gark(robot_maximum=["one", "one_of_each"][seed % 2], keep_minipoints=seed > 1)
    for _ in range(60):
        try:
            sheet.tap_anything(random)
        except RulesError:
            continue
        [track] = sheet.widgets("track")
        assert 0 <= track["value"] <= track["high"]
    assert Played("sheet", sheet.state).state == sheet.state
