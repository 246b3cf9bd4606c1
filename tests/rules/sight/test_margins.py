"""Clearance, close calls, and the chance of spotting."""

import numpy as np
import pytest
from oracle import Scene, clip, minus
from ray_casting import Skirmish
from sight_tables import box, table, unit

import crestline

HILL = {"name": "Hill 60", "contours": [box(10, 10, 30, 30)]}
BARN = {"name": "Barn", "outline": box(14, 10, 16, 12), "height": 3}


def test_raising_a_blocked_line_by_its_shortfall_just_clears_it():
    tried = 0
    for seed in range(30):
        keys = Skirmish(seed).table
        ground = crestline.load({key: value for key, value in keys.items() if key not in ("wood", "bridge")})
        for ends in np.random.default_rng(seed).uniform((8, 8, 0), (16, 16, 2), (12, 2, 3)):
            ruling = crestline.sight(ground, *ends)
            lifts = [(0, 0, slack - ruling.clearance) for slack in (1e-4, -1e-4)]
            assert crestline.clear_lines(ground, ends[0] + lifts, ends[1] + lifts).tolist() == [True, False], seed
            tried += not ruling.visible
    assert tried > 50


def test_on_tables_of_ties_grazing_is_touching_and_the_margin_has_the_verdict_s_sign(tmp_path):
    for seed in range(20):
        scene = Scene(seed, unit=1, folder=tmp_path if seed % 3 == 0 else None)
        ground = crestline.load({key: value for key, value in scene.table.items() if key != "wood"})
        for start, end in scene.lines(40):
            ruling = crestline.sight(ground, start, end)
            touches = any(clip(solid, start, minus(end, start)) for solid in scene.solids)
            assert ruling.grazing == (ruling.visible and touches), (seed, start, end)
            assert (ruling.clearance > 0) == (not touches), (seed, start, end)
            assert ruling.mutual == ruling.visible == (ruling.blocker is None), (seed, start, end)
            assert ruling.visible or ruling.blocker.kind != "table", (seed, start, end)


def test_a_close_call_is_one_that_random_errors_of_the_tape_can_change():
    rng, close = np.random.default_rng(2), 0
    errors = rng.normal(size=(600, 3))
    errors /= np.linalg.norm(errors, axis=1)[:, None]
    for seed in range(40):
        ground = crestline.load(Skirmish(seed).table)
        for start, end in rng.uniform((8, 8, 0.2), (16, 16, 2), (15, 2, 3)):
            ruling, changes = crestline.sight(ground, start, end), []
            for error in (0.1 * errors, 0.15 * errors):
                starts, ends = np.vstack([start + error, start + 0 * error]), np.vstack([end + 0 * error, end + error])
                changes.append((crestline.clear_lines(ground, starts, ends) != ruling.visible).any())
            assert changes[0] <= ruling.close_call <= any(changes), (seed, start, end)
            close += ruling.close_call
    assert close > 30


@pytest.mark.parametrize(
    ("kind", "bands"),
    [("rifleman", (10, 15, 20, 25, 30)), ("officer", (15, 20, 30, 35, 45)), ("sherman", (15, 20, 30, 35, 45))],
)
def test_a_band_of_visibility_includes_its_limit(kind, bands):
    ground, throws = table(unit=[unit("Scout", kind, (1, 1))]), [36, 35, 30, 10, 1, 0]
    for number, limit in enumerate(bands):
        for beyond in (0, 1):
            ruling = crestline.sight(ground, "Scout", (1 + 0.6 * limit + 0.001 * beyond, 1 + 0.8 * limit))
            assert ruling.visible
            assert ruling.spot_chance == pytest.approx(throws[number + beyond] / 36)
