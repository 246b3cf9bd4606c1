"""The worked cases, and the same from another table edge and in other units."""

import pytest
from sight_tables import converted, turned
from worked_cases import cases, check

CASES = cases("sight*.json")


def is_tie(case):
    """An odd angle moves the ends of a line by a rounding, which may break a tie either way."""
    return case.get("tie") or case["expect"].get("grazing") or case["name"] == "two inches into a wood"


@pytest.mark.parametrize("case", CASES)
def test_as_written(case):
    check(case)


@pytest.mark.parametrize("case", CASES)
def test_turned(case):
    for degrees in (90, 180, 270) if is_tie(case) else (90, 180, 270, 217):
        check(turned(case, degrees))


@pytest.mark.parametrize("case", CASES)
def test_in_other_units(case):
    for units in {"in", "cm", "mm"} - {case["table"].get("units", "in")}:
        check(converted(case, units))
