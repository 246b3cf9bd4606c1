"""What the page is told of each setting."""

import tomllib

import crestline
from crestline.rules.core.rulesets import built_in_names, find_rules
from crestline.terrain_models.document.schema import Heading
from crestline.viewer.web.data.settings import OWN_TOPIC, SETTING_WORDS, settings_data


def test_every_built_in_setting_has_words_and_none_are_left_over():
    rule_sets = [find_rules(Heading(format=1, rules=name), None) for name in built_in_names()]
    names = {name for rules in rule_sets for name in rules.settings}
    topics = tomllib.loads(SETTING_WORDS.read_text("utf-8"))
    assert {name for settings in topics.values() for name in settings} == names, f"Bring {SETTING_WORDS} up to date."


def test_a_setting_that_only_ones_own_rules_name_is_still_offered_in_its_unit(tmp_path):
    own = 'extends = "40k-11"\n[sight.settings]\nhiding_range = "range_limit.hidden.seen_within"\n'
    (tmp_path / "own.toml").write_text(own)
    table = crestline.load({"format": 1, "units": "cm", "size": [99, 99], "rules": str(tmp_path / "own.toml")})
    form = settings_data(table.rules, table.length_unit)[-1]
    assert (form["topic"], form["label"], form["unit"]) == (OWN_TOPIC, "Hiding range", "cm")
