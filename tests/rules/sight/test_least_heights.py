"""The sweep for least heights, against a section for each cell."""

import random

import numpy as np
import pytest
from oracle import SIZE, Scene

import crestline
from crestline.rules.sight.grids import PostGrid


def by_sections(table, observer, cell):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(PostGrid, "can_be_swept", False)
        return crestline.least_height(table, observer, cell=cell).heights


def differences(table, observer, cell):
    swept = crestline.least_height(table, observer, cell=cell).heights
    expected = by_sections(table, observer, cell)
    is_wrong = ~np.isclose(swept, expected, rtol=0, atol=2e-5)
    places = ((np.argwhere(is_wrong)[:3, ::-1] + 0.5) * cell).tolist()
    return [(observer, *fault) for fault in zip(places, swept[is_wrong], expected[is_wrong], strict=False)]


def faults_on_table_of_ties(seed, folder):
    scene, pick = Scene(seed, unit=1, folder=folder if seed % 5 == 0 else None), random.Random(seed)
    scene.table["settings"] |= {"units_block": seed % 4 == 0, "building_depth": pick.choice([0.5, 1, 2])}
    places = [[pick.randint(0, 2 * SIZE) / 2, pick.randint(0, 2 * SIZE) / 2] for _ in range(2)]
    scene.table["unit"] = [{"name": "Man", "at": places[0], "eye": pick.choice([0.5, 1, 2])}]
    table = crestline.load(scene.table)
    observers = ("Man", [*places[1], pick.randint(0, 4)], {"at": places[1], "height": pick.randint(0, 2)})
    cell = pick.choice([2, 0.4, 2 / 9])
    return [(seed, *fault) for observer in observers for fault in differences(table, observer, cell)]


def test_the_sweep_agrees_with_sections_on_tables_of_ties(tmp_path):
    assert [fault for seed in range(40) for fault in faults_on_table_of_ties(seed, tmp_path)] == []


def test_the_sweep_agrees_with_sections_for_every_unit_of_the_battlefield():
    table = crestline.load("abbey-ridge")
    assert [fault for unit in table.units for fault in differences(table, unit.name, 0.7)] == []
