"""The cut along a line of sight."""

import numpy as np
import pytest

import crestline
from crestline.viewer.profile.cut import CrestLine, CrossSection, ProfilePoint, profile_of


def strip(west, east):
    return [[west, 0], [east, 0], [east, 10], [west, 10]]


TABLE = crestline.load(
    {
        "format": 1,
        "size": [60, 10],
        "hill": [{"name": "Knoll", "contours": [strip(10, 30), strip(15, 25)]}],
        "wood": [{"name": "Copse", "outline": strip(28, 36)}],
        "road": [{"name": "Lane", "path": [[33, 0], [33, 10]]}],
        "bridge": [{"name": "Span", "path": [[40, 0], [40, 10]], "base": 2}],
        "unit": [{"name": "Tank", "type": "mk-iv", "at": [50, 5], "facing": 90}],
    }
)


def test_sections_follow_the_ground_and_roads_cut_woods():
    sections = profile_of(crestline.sight(TABLE, (2, 5), "Tank")).sections
    assert {section for section in sections if section.kind != "unit"} == {
        CrossSection("Knoll", "hill", 8, 28, 0, 1),
        CrossSection("Knoll", "hill", 13, 23, 1, 2),
        CrossSection("Copse", "wood", 26, 28, 1, 4),
        CrossSection("Copse", "wood", 28, 30, 0, 3),
        CrossSection("Copse", "wood", 32, 34, 0, 3),
        CrossSection("Lane", "road", 30, 32, 0, 0),
        CrossSection("Span", "bridge", 37, 39, 2, 2.25),
    }
    hull, turret = (section for section in sections if section.name == "Tank")
    assert (hull.start, hull.end, turret.bottom, turret.top) == pytest.approx((46.475, 49.525, 0.9, 1.39))


def test_the_crest_is_shown_between_troops_and_not_between_bare_points():
    troops = profile_of(crestline.sight(TABLE, (16, 5), {"at": (24, 5), "height": 2}))
    assert troops.crests == (ProfilePoint("Knoll", "crest", (4, 3)),)
    assert (troops.feet, troops.blocker.kind, troops.blocker.at[0]) == ((2, 2), "crest", 4)
    assert profile_of(crestline.sight(TABLE, (16, 5, 3), (24, 5, 3))).crests == ()


def test_the_line_that_decided_runs_from_feet_on_the_top_contour_and_from_tops_elsewhere():
    def line(observer, target):
        return profile_of(crestline.sight(TABLE, observer, target)).crest_line

    assert line((16, 5), {"at": (26, 5), "height": 3}) == CrestLine("Knoll", ((0, 2), (10, 4)), "feet to top")
    over = line({"at": (12, 5), "height": 3}, {"at": (26, 5), "height": 2})
    assert over == CrestLine("Knoll", ((0, 4), (14, 3)), "top to top")
    assert line((19.5, 5), (24, 5)) is None, "Cresting decided."


def test_no_crest_is_shown_along_one_face_of_a_ridge():
    ridge = crestline.load({"format": 1, "size": [60, 10], "hill": [{"contours": [strip(5, 55)]}]})
    assert profile_of(crestline.sight(ridge, (20, 2), (40, 2))).crests == ()
    (crest,) = profile_of(crestline.sight(ridge, (20, 2), (28, 8))).crests
    assert crest.at == pytest.approx((5, 2))


def test_the_picture_agrees_with_the_ruling():
    """A clear line passes through no solid section, and a solid blocker lies on one of its own."""
    table, random = crestline.load("abbey-ridge"), np.random.default_rng(7)
    verdicts = set()
    for start, end in random.uniform((0, 0, 0.1), (108, 84, 5), (60, 2, 3)).tolist():
        profile = profile_of(crestline.sight(table, start, end))
        solids = [s for s in profile.sections if s.kind != "wood" and s.top > s.bottom]
        verdicts.add(profile.blocker is None)
        if profile.blocker is None:
            points = np.linspace(*profile.line, 200)
            assert not any(((points > (s.start, s.bottom)) & (points < (s.end, s.top))).all(1).any() for s in solids)
        else:
            d, z = profile.blocker.at
            own = [s for s in profile.sections if s.name == profile.blocker.name]
            assert any(s.start - 1e-3 <= d <= s.end + 1e-3 and s.bottom - 1e-3 <= z <= s.top + 1e-3 for s in own)
    assert verdicts == {True, False}
