"""A policy as a club writes it: what it can say, its settings, and its faults."""

import re
from pathlib import Path

import pytest
from sight_tables import box, table, unit

import crestline
from crestline.rules.core.rulesets import built_in_text
from crestline.rules.policies import vocabulary
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.table.ruleset import tags_used

PAGE = Path(__file__).parents[3] / "docs" / "games.md"
CROPS = '[sight.screen.crops]\nterrain = "tall"\ndepth_in_all = 2\nwaived = [{ distance_up_to = 6 }]'
LIMIT = "[sight.range_limit.dusk]\nseen_within = 12\n"
CLAUSE = "[sight.effect.cover.when.near]\n"


@pytest.fixture
def club(tmp_path):
    def table_under(text, extends="skirmish", **keys):
        (tmp_path / "club.toml").write_text(f'extends = "{extends}"\n{text}' if extends else text, encoding="utf-8")
        return table(rules=tmp_path / "club.toml", **keys)

    return table_under


@pytest.mark.parametrize(("second_depth", "target_x", "visible"), [(0.9, 30, True), (1.1, 30, False), (3, 16, True)])
def test_tall_terrain_adds_up_unless_the_range_is_short(club, second_depth, target_x, visible):
    fields = [
        {"outline": box(west, 0, west + depth, 48), "tags": ["tall"]} for west, depth in ((10, 1), (12, second_depth))
    ]
    ends = [unit("A", "infantry", (9, 20)), unit("B", "infantry", (target_x, 20))]
    assert crestline.sight(club(CROPS, area=fields, unit=ends), "A", "B").visible is visible


@pytest.mark.parametrize(("share", "expected"), [("at least half", True), ("more than half", False), ("any", True)])
def test_half_the_squad_hidden(club, share, expected):
    text = f'[sight.effect.concealed]\ntarget_squad = "{share}"\nwhen.hidden = {{ visible = false }}'
    units = [unit("A", "infantry", (5, 20)), *(unit(f"M{y}", "infantry", (30, y), squad="S") for y in (10, 30))]
    ruling = crestline.sight(club(text, wall=[{"path": [[20, 0], [20, 20]], "height": 5}], unit=units), "A", "S")
    assert (ruling.visible, ruling.effects) == (True, {"concealed": expected})
    assert [pair.qualifies["concealed"] for pair in ruling.pairs] == [True, False]


def test_a_squad_can_need_more_than_one_model_seen(club):
    units = [unit("A", "infantry", (5, 20)), *(unit(f"M{y}", "infantry", (30, y), squad="S") for y in (10, 30))]
    walled = club('[sight.squad]\nvisible = "all"', wall=[{"path": [[20, 0], [20, 20]], "height": 5}], unit=units)
    ruling = crestline.sight(walled, "A", "S")
    assert (ruling.visible, ruling.blocker.kind, ruling.seen_back) == (False, "wall", True)


def test_a_club_drops_one_clause_of_a_game(club):
    keys = {"area": [{"outline": box(20, 0, 30, 48), "tags": ["ruin"]}], "unit": [unit("B", "infantry", (40, 20))]}
    assert not crestline.sight(club("", "40k-10", **keys), (5, 20), "B").visible
    assert crestline.sight(club("[sight.screen.ruin]\napplies = false", "40k-10", **keys), (5, 20), "B").visible


def test_the_kernels_are_chosen_by_what_a_policy_says(club):
    def is_bare(text, extends="grant"):
        return club(text, extends).rules.section(SightRules).is_bare_eye_line

    assert is_bare("")
    assert is_bare(f"{CLAUSE}distance_up_to = 3")
    assert not is_bare('[sight]\nline_width = "1mm"')
    assert not is_bare(CROPS)


def test_a_copy_of_grant_from_before_policies_is_the_same_policy(club):
    text = re.sub(r"(?m)^(looks_from|line_width|distance) = .*\n", "", built_in_text("grant"))
    text = re.sub(r"\[sight\.screen\.\w+\]\n(.+\n)+", "", text)
    assert "screen" not in text
    old, new = club(text, None, units="cm").rules, table(units="cm").rules
    assert (old.settings, old.section(SightRules).model_dump()) == (new.settings, new.section(SightRules).model_dump())


def test_a_wide_line_keeps_grants_crest_and_woods():
    terrain = {"hill": [{"contours": [box(10, 10, 30, 30)]}], "wood": [{"outline": box(10, 36, 30, 46)}]}
    bare = table(**terrain, unit=[unit("Tank", "sherman", (11, 20))])
    wide = bare.with_settings(line_width=0.01)
    pairs = [("Tank", (29, 20)), ("Tank", (18, 20)), ((5, 40), (11.5, 40)), ((5, 40), (13, 40)), ((5, 40), (35, 40))]
    for rules in (bare, wide):
        blockers = [crestline.sight(rules, *pair).blocker for pair in pairs]
        assert [blocker and blocker.kind for blocker in blockers] == ["crest", None, None, "wood", "wood"]


def test_an_effect_is_added_to_a_ruling_from_the_eye(club):
    ruling = crestline.sight(club(f"{CLAUSE}distance_up_to = 3", "grant"), (5, 5), (7, 5))
    assert ruling.effects == {"cover": True}
    assert ruling.text.endswith("Cover: yes, as they are within 3 in.")


@pytest.mark.parametrize(("phrase", "meant"), [("lite area", "light"), ("dense aera", "area")])
def test_a_misspelt_tag_in_a_setting_is_refused(phrase, meant):
    with pytest.raises(crestline.RulesError, match=f"hidden_in: nothing has the tag .* Did you mean '{meant}'"):
        table(rules="40k-11").with_settings(hidden_in=phrase)


def test_a_setting_may_name_a_tag_of_the_tables_own():
    tagged = table(rules="40k-11", area=[{"outline": [[1, 1], [5, 1], [5, 5]], "tags": ["Night"]}])
    for phrase in ("night area", "jungle area"):
        assert tagged.with_settings(hidden_in=phrase).rules.settings["hidden_in"] == phrase


def test_a_named_setting_is_in_the_tables_units_and_is_saved():
    changed = table(rules="40k-11", units="cm").with_settings(area_height="2in", hidden_in="dense area")
    policy = crestline.load(changed.to_dict()).rules.section(SightRules)
    assert policy.screen["area"].height == changed.rules.settings["area_height"] == 5.08
    assert [(limit.terrain, limit.seen_within) for limit in policy.range_limit.values()] == [
        ("dense area", 38.1),
        ("dense area", 30.48),
    ]


@pytest.mark.parametrize("rules", ["40k-10", "40k-11", "kill-team", "one-page-rules"])
def test_every_house_reading_is_a_setting_in_the_manual(rules):
    ruleset = table(rules=rules).rules
    house = set(ruleset.section(SightRules).house) - {"tolerance"}
    assert house <= ruleset.settings.keys()
    assert [name for name in house if f"`{name}" not in PAGE.read_text(encoding="utf-8")] == []


def test_every_key_is_in_the_manual():
    models = [each for each in vars(vocabulary).values() if isinstance(each, type) and hasattr(each, "model_fields")]
    page = PAGE.read_text(encoding="utf-8")
    assert [key for model in models for key in model.model_fields if not re.search(rf"[`.]{key}\b", page)] == []


def test_the_tags_that_a_rule_set_reads():
    assert tags_used(table(rules="kill-team").rules) == {"exposed", "light", "heavy", "vantage", "conceal"}
    assert tags_used(table(rules="40k-10").rules) >= {"ruin", "wood", "crater", "towering"}
    assert tags_used(table().rules) == set()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{CROPS}\ndepth_at_ends = 1", "line 4: sight, screen, crops, depth_in_all: .*Keep one"),
        ('[sight.screen.a]\nterrain = "wood"\nwaived = [{}]', "line 4: .*always holds"),
        ('[sight.screen.a]\nterrain = "wood"\nwaived = [{ masks = true }]', "line 4: .*Use it in an effect"),
        ('[sight.screen.a]\nterrain = " or "', "line 3: .*names nothing"),
        (f"{LIMIT}visible = true", "line 4: .*Use it in an effect"),
        (f"{LIMIT}distance_over = 6\ndistance_up_to = 6", "line 5: .*no distance"),
        (f'{LIMIT}target_is = "beast"\ntarget_is_not = ["Beast", "swarm"]', "line 5: .*rules out"),
        (f'{CLAUSE}target = "within"', "line 3: .*Add `terrain`"),
        (f'{CLAUSE}terrain = "wall"\nnear_target = 0', "line 4: .*intervenes = true"),
        (f'{CLAUSE}with_effect = "covr"', "line 3: .*Did you mean 'cover'"),
        (f'{CLAUSE}without_effect = "cover"', "line 3: .*depend on itself"),
        (f"{CLAUSE}value = 1\n[sight.effect.cover.when.far]", "line 4: .*have a `value`"),
        (f'{CLAUSE}target_squad = "most"', "line 3: .*no share of a squad"),
        ('[sight]\nshooter_prefers = ["not cover"]', "line 3: .*no effect 'cover'"),
        ('[sight]\nfill_openings_in = "dense"', "line 3: .*how high"),
        ("[sight.coherency]\nneighbour_within = 2\nall_within = 1", "line 4: .*less than"),
        ('[sight.settings]\ndepth = "screen.crops.depth"', "line 3: .*no plain value"),
    ],
)
def test_a_contradiction_is_named_with_its_line(club, text, words):
    with pytest.raises(crestline.RulesError, match=f"club.toml, {words}"):
        club(text)
