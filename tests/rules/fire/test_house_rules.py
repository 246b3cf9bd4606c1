"""The page of house rules keeps up with the rule sets."""

import tomllib
from pathlib import Path

import pytest

from crestline.rules.core.rulesets import built_in_names, built_in_text

PAGE = Path(__file__).parents[3] / "docs" / "house-rules.md"


@pytest.mark.parametrize("name", built_in_names())
def test_every_house_setting_is_listed(name):
    sections = [section for section in tomllib.loads(built_in_text(name)).values() if isinstance(section, dict)]
    settings = [key for s in sections for key in s.get("house", ()) if isinstance(s.get(key), str | int | float)]
    page = PAGE.read_text(encoding="utf-8")
    assert [key for key in settings if f"`{key}`" not in page] == []
