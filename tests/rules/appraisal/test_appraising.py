"""Appraisals of tables whose answers can be worked out by hand, or that are the same for both sides."""

import io
import json

import numpy as np
import pytest
from sight_tables import box

import crestline

ZONES = [{"side": "West", "outline": box(0, 0, 6, 48)}, {"side": "East", "outline": box(66, 0, 72, 48)}]


def appraised(**keys):
    return crestline.appraise(crestline.load({"format": 1, "size": [72, 48], "zone": ZONES, **keys}))


def test_an_empty_table_hides_nobody_and_is_even():
    found = appraised(objective=[{"name": "Middle", "at": [36, 24]}, {"name": "Home", "at": [3, 3]}, {"at": [69, 45]}])
    west = found.sides["West"]
    assert (west.exposed_share, west.seen_share, found.favours) == (1, 1, None)
    assert west.moves == pytest.approx({"Middle": 30 / 3, "Home": 0, "objective 3": 63 / 3})
    assert found.lanes[0].length == pytest.approx(np.hypot(72, 48), rel=0.03)
    assert (found.view_shares == 1).all()


def test_a_wall_across_the_table_favours_the_side_with_more_of_it():
    found = appraised(wall=[{"path": [[18, -1], [18, 49]], "height": 5}], unit=[{"at": [9, 9]}])
    shares = [(side.exposed_share, side.seen_share) for side in found.sides.values()]
    assert shares == [(0, pytest.approx(0.25, abs=0.01)), (0, pytest.approx(0.75, abs=0.01))]
    assert found.balance == "The table favours East, which sees more of the table (75% against 25%)."
    assert json.loads(json.dumps(found.to_dict(), allow_nan=False))["favours"] == "East"
    page = io.BytesIO()
    crestline.picture(found, page, format="svg")
    assert b"The table favours East" in page.getvalue()


def test_the_covered_way_keeps_behind_a_wall_and_an_island_is_out_of_reach():
    lake = {"outline": {"outer": box(50, 2, 60, 12), "holes": [box(53, 5, 57, 9)]}}
    found = appraised(
        wall=[{"path": [[0, 30], [41, 30], [41, 48]], "height": 3, "openings": []}],
        lake=[lake],
        objective=[{"name": "Gate", "at": [39, 27]}, {"name": "Island", "at": [55, 7]}],
    )
    west = found.sides["West"]
    assert west.moves == {"Gate": pytest.approx(11), "Island": None}
    assert 11.1 < west.covered_moves["Gate"] < 14


@pytest.mark.parametrize("rules", ["grant", "40k-10"])
def test_a_table_that_is_the_same_from_both_ends_gives_both_sides_the_same(rules):
    rng = np.random.default_rng(5)
    centres, facings = rng.uniform((9, 3), (33, 45), (6, 2)).round(2), rng.uniform(0, 90, 6).round()
    pieces = [
        {"outline": {"centre": at, "size": [6, 3], "facing": facing}}
        for centre, facing in zip(centres, facings, strict=True)
        for at in (centre, (72, 48) - centre)
    ]
    goals = [{"at": at} for at in ([36, 24], [35, 9], [37, 39])]
    found = appraised(rules=rules, building=pieces[:8], wood=pieces[8:], objective=goals)
    west, east = found.sides.values()
    assert (west.exposed_share, west.seen_share) == pytest.approx((east.exposed_share, east.seen_share), abs=0.002)
    for ways in ("moves", "covered_moves"):
        middle, south, north = getattr(west, ways).values()
        assert list(getattr(east, ways).values()) == pytest.approx([middle, north, south], rel=0.005)
    assert found.favours is None


def test_it_needs_two_sides_with_zones():
    with pytest.raises(crestline.QuestionError, match=r"zones for two sides.*1 side\. Add a \[\[zone\]\]"):
        appraised(zone=[ZONES[0], ZONES[0], {"outline": box(9, 9, 20, 20)}])
