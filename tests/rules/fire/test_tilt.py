"""The `hull_tilt` setting."""

import math

import pytest
from sight_tables import box, table, unit

import crestline

RAMP = [{"profile": "sloped", "contours": [box(20, 0, 28, 48)], "ridge": [[24, 1], [24, 47]]}]
"""It rises 1 in 4 from the west."""
TILT = math.degrees(math.atan(1 / 4))
RISE = math.degrees(math.atan(0.5 / 12))


def shot(facing, hills=RAMP, **settings):
    tanks = [unit("A", "sherman", (10, 24)), unit("B", "mk-iv", (22, 24), facing=facing)]
    return crestline.shot(table(hill=hills, unit=tanks, settings=settings), "A", "B")


def test_a_hull_is_level_unless_the_setting_is_on():
    assert (shot(270).angle, shot(270).tilt) == (90, None)


@pytest.mark.parametrize(("facing", "face"), [(270, "front"), (0, "left")])
def test_a_hull_that_leans_towards_the_firer_is_struck_from_above(facing, face):
    ruling = shot(facing, hull_tilt=True)
    assert (ruling.face, ruling.tilt) == (face, pytest.approx(TILT, abs=0.01))
    assert ruling.angle == pytest.approx(90 - TILT + RISE, abs=0.02)
    assert "tilts B by 14°" in ruling.text


def test_the_setting_changes_nothing_on_the_level():
    level, allowed = shot(300, []), shot(300, [], hull_tilt=True)
    assert (allowed.angle, allowed.rose, allowed.tilt) == (level.angle, level.rose, 0)


@pytest.mark.parametrize("facing", [20.5, 205.5, 299.5])
def test_the_rose_gives_the_odds_of_each_facing(facing):
    rose = shot(270, hull_tilt=True).rose
    (petal,) = [each for each in rose if (facing - each.start) % 360 < (each.end - each.start) % 360]
    assert petal.kill_chance == shot(facing, hull_tilt=True).kill_chance
