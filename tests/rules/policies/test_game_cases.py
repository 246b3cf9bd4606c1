"""The worked cases of the skirmish games, and the same from another table edge and in other units."""

import pytest
from sight_tables import converted, turned
from worked_cases import cases, check

CASES = cases("games*.json")


@pytest.mark.parametrize("case", CASES)
def test_as_written(case):
    check(case)


@pytest.mark.parametrize("case", CASES)
def test_turned(case):
    for degrees in (90, 180) if case["expect"].get("grazing") else (90, 217):
        check(turned(case, degrees))


@pytest.mark.parametrize("case", CASES)
def test_in_other_units(case):
    for units, per_inch in (("cm", 2.54), ("mm", 25.4)):
        check(converted(case, units) | {"within": 0.001 * per_inch})  # The cases' lengths are rounded in inches.
