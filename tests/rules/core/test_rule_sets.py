"""Rule sets and unit types are files that a club can copy and extend."""

import pytest

import crestline
from crestline.rules.core.rulesets import built_in_names, built_in_text, find_rules
from crestline.terrain_models.document.schema import Heading


@pytest.fixture
def ruled(tmp_path):
    def rules(text, **keys):
        (tmp_path / "club.toml").write_bytes(text.encode("utf-16"))
        return crestline.load({"format": 1, "size": [48, 48], "rules": tmp_path / "club.toml"} | keys).rules

    return rules


@pytest.mark.parametrize("name", built_in_names())
def test_a_copy_is_the_same_rule_set(tmp_path, name):
    (tmp_path / "club.toml").write_text(built_in_text(name), encoding="utf-8")
    original, copy = (find_rules(Heading(format=1, rules=rules), tmp_path) for rules in (name, "club.toml"))
    assert (copy._sections, copy.unit_types) == (original._sections, original.unit_types)


def test_a_rule_set_extends_another_in_any_spelling(ruled):
    text = 'Extends = "Grant"\n[Sight]\nWood-Depth = "5cm"\n[unit_types."Mk IV"]\ndefense = 16'
    rules = ruled(text, units="cm")
    assert (rules.name, rules.settings["wood_depth"], rules.settings["crest_reach"]) == ("club", 5, 2.54)
    assert (rules.unit_types["mk-iv"].defence, rules.unit_types["mk-iv"].road) == (16, 30.48)


def test_a_table_adds_types_in_its_own_units(ruled):
    tiger = {"extends": "Mk IV", "size": [80, 40, 70.612]}
    profile = ruled('extends = "grant"', units="mm", unit_type={"tiger": tiger}).unit_types["tiger"]
    assert (profile.size, profile.hull_height, profile.road) == ((80, 40, 70.612), 45.72, 304.8)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('extends = "grant"\n[sight]\nwood_dept = 1', "club.toml, line 3: sight, wood_dept: .*'wood_depth'"),
        ('extends = "grant"\n[sight]\nwood_depth = -1', "club.toml, line 3: sight, wood_depth: -1 is too small"),
        ('extends = "grant"\n[site]', "club.toml, line 2: site: there is no such key"),
        ('extends = "grant"\nsight = 3', "club.toml, line 2: sight: 3 has no keys"),
        ('extends = "grant"\n[unit_type.tiger]\nroad = 9', "line 2: unit_type 'tiger': `size` is missing"),
        ('\nextends = "grunt"', "club.toml, line 2: .*Did you mean 'grant'"),
        ('extends = "club.toml"', "extends itself"),
        ('extends = "other.toml"', "other.toml: there is no such file"),
        ("[sight]\nwood_depth = 1", "club.toml, line 1: sight: `crest` is missing"),
        ('name = "Bare"', r"has no \[scale\] section"),
    ],
)
def test_a_fault_names_the_rule_set_and_its_line(ruled, text, words):
    with pytest.raises(crestline.CrestlineError, match=words):
        ruled(text)
