"""Exposure, cover and hull-down against rays cast one by one, and verdicts on bodies against verdicts on points."""

import random

import numpy as np
import pytest
from oracle import SIZE, Scene
from ray_casting import Skirmish
from sight_tables import box, table, unit

import crestline

COVERS = ("open", "soft", "hard")
AWKWARD = (191, 208, 218, 257, 452, 481, 663)
"""Skirmishes with a hedge stood in, an eye over or in the target, or a solid that cuts the target."""


def disagreements(seed, rays=20_000):
    """What is ruled wrongly in one skirmish, and the share seen. Cover is not judged within 1% of its threshold."""
    skirmish = Skirmish(seed)
    ruling = crestline.sight(crestline.load(skirmish.table), "Man", "Target")
    waived = (
        skirmish.stands_in(skirmish.man) + skirmish.stands_in(skirmish.target) if skirmish.shared_buildings() else []
    )
    seen, hard, hull = skirmish.shares(rays, waived)
    is_sheltered = any(skirmish.things[n][0] in ("building", "wood") for n in skirmish.stands_in(skirmish.man))
    if seen == 0 and ruling.seen_back and is_sheltered:
        waived = skirmish.stands_in(skirmish.man)
        seen, hard, hull = skirmish.shares(rays, waived)
    hidden = 1 - seen
    if ruling.visible and (own := skirmish.observers_own()):
        seen_without, hard_without, _ = skirmish.shares(rays, waived + own)
        hidden, hard = min(hidden, 1 - seen_without), min(hard, hard_without)
    covers = {
        max(skirmish.shelter(), "hard" if hard >= edge else "soft" if hidden >= edge else "open", key=COVERS.index)
        for edge in (0.24, 0.26)
    }
    hull_down = {skirmish.target["type"] == "mk-iv" and ruling.visible and hull <= edge for edge in (0.09, 0.11)}
    checks = {
        "exposure": abs(ruling.exposure - seen) < 0.01,
        "visible": ruling.visible or seen == 0,
        "cover": ruling.cover in covers,
        "hull_down": ruling.hull_down in hull_down or (not ruling.hull_down and not 0.11 < seen < 1),
    }
    return [(seed, key, getattr(ruling, key), seen, hard, hull) for key, right in checks.items() if not right], seen


def test_shares_agree_with_cast_rays():
    found = [disagreements(seed) for seed in (*range(40), *AWKWARD)]
    assert [fault for faults, _ in found for fault in faults] == []
    assert sum(0.05 < seen < 0.95 for _, seen in found) > 15


def surface(body, rng):
    """Points of a box: its corners, and others on its edges and faces."""
    (west, south, east, north), top = body.geometry.bounds, body.z + body.size[2]
    shares = np.where(rng.random((600, 3)) < 0.7, rng.integers(0, 2, (600, 3)), rng.random((600, 3)))
    return (west, south, body.z) + shares * (east - west, north - south, top - body.z)


def contradictions(seed, folder):
    """On a table of ties: a box is hidden though a point of it is seen, or is seen at a point that is hidden."""
    scene, pick, rng = Scene(seed, 1, folder if seed % 4 == 0 else None), random.Random(seed), np.random.default_rng(1)
    scene.table["unit"] = [
        unit(
            f"Box {n}", "truck", [pick.randint(2, 2 * SIZE - 2) / 2 for _ in "xy"], size=[1, 1, 1], z=pick.randint(0, 2)
        )
        for n in range(4)
    ]
    ground, faults = crestline.load(scene.table), []
    for body in ground.units:
        feet = [(*body.at, body.z + 0.01)]
        for _ in range(6 if crestline.clear_lines(ground, feet, feet)[0] else 0):
            eye = [pick.randint(0, 2 * SIZE) / 2 for _ in "xy"] if pick.random() < 0.8 else body.at
            eye = (*eye, pick.randint(0, 8) / 2)
            ruling, points = crestline.sight(ground, eye, body.name), surface(body, rng)
            if ruling.visible:
                points = np.clip(ruling.seen_at + rng.integers(-3, 4, (200, 3)) / 254_000, 0, SIZE)
            clear = crestline.clear_lines(ground, np.broadcast_to(eye, points.shape), points)
            if clear.any() != ruling.visible and not ruling.grazing:
                faults.append((seed, eye, body.name, ruling.visible, ruling.seen_at or points[clear][0].tolist()))
    return faults


def test_a_body_is_seen_just_when_some_point_of_it_is(tmp_path):
    assert [fault for seed in range(30) for fault in contradictions(seed, tmp_path)] == []


@pytest.mark.parametrize("kind", ["rifleman", "mk-iv"])
def test_a_slit_of_a_hundredth_is_never_missed(kind):
    for south in np.linspace(19.89, 20.1, 15).round(3):
        walls = [box(15, 5, 15.1, south), box(15, south + 0.01, 15.1, 35)]
        ground = table(
            building=[{"outline": wall, "height": 5} for wall in walls], unit=[unit("Far", kind, (20, 20), facing=20)]
        )
        assert 0 < crestline.sight(ground, (10, 20), "Far").exposure < 0.05, south


def test_a_level_slit_under_a_bridge_is_never_missed():
    for height in np.linspace(0.45, 0.85, 9).round(3):
        path = [[15, 10], [15, 30]]
        ground = table(
            wall=[{"path": path, "width": 0.01, "height": height}],
            bridge=[{"path": path, "width": 0.01, "base": height + 0.01, "height": 3}],
        )
        assert crestline.sight(ground, (10, 20), (20, 20)).exposure == pytest.approx(0.021, abs=0.003), height
