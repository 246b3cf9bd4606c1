"""The filters of `hull_down` change no cell from what a full ruling gives."""

import random

import numpy as np
from oracle import SIZE, Scene

import crestline
from crestline.geometry.exposure.silhouettes import ALL
from crestline.rules.core.standing import Solids
from crestline.rules.sight import kernels
from crestline.rules.sight.batch import outcomes_at
from crestline.rules.sight.context import context_of
from crestline.rules.sight.exposure import hulls_hidden


def ruled(table, unit, enemies, shape, cell):
    """A full ruling in every cell, for every enemy."""
    context, tank = context_of(table), table.unit(unit)
    places = (np.indices(shape).reshape(2, -1)[::-1].T + 0.5) * cell
    feet = context.index.standing_heights(context.scale.snap_all(places).astype(np.int64)) / context.scale.steps
    solids = Solids(table, (-9, -9, table.size[0] + 9, table.size[1] + 9))
    is_safe, turret_shows = np.ones(len(places), bool), np.zeros(len(places), bool)
    for enemy in enemies:
        looker = context.figure(enemy, "enemy")
        facings = np.degrees(np.arctan2(*(looker.eye(context.scale)[:2] - places).T)).round()
        outcomes = outcomes_at(context, looker, unit, places, facings, ALL)
        is_safe &= hulls_hidden(outcomes, context.rules) & solids.have_room(tank, places, feet, facings)
        turret_shows |= (outcomes[:, kernels.TURRET] > 0) & (outcomes[:, kernels.SHELTER] == 0)
    return (is_safe & turret_shows).reshape(shape)


def wrong_cells(table, unit, enemies, cell):
    found = crestline.hull_down(table, unit, enemies, cell=cell).hull_down
    wrong = np.argwhere(found != ruled(table, unit, enemies, found.shape, cell))
    return [(enemies, ((each[::-1] + 0.5) * cell).tolist(), bool(found[tuple(each)])) for each in wrong[:3]]


def faults_on_table_of_ties(seed, folder):
    scene, pick = Scene(seed, unit=1, folder=folder if seed % 10 == 9 else None), random.Random(seed)
    share = pick.choice([0, 0.1, 0.1, 0.5])
    scene.table["settings"] |= {"units_block": seed % 4 == 0, "building_depth": 1, "hull_down_share": share}
    places = [[pick.randint(0, 2 * SIZE) / 2, pick.randint(0, 2 * SIZE) / 2] for _ in range(3)]
    size = pick.choice([[1, 0.5, 2], [2, 1, 1.5], [0.5, 0.5, 3]])
    scene.table["unit"] = [
        {"name": "Man", "at": places[0], "eye": pick.choice([0.5, 1, 2])},
        {"name": "Tank", "type": "sherman", "at": places[1], "size": size, "hull_height": 1, "eye": 1},
    ]
    table = crestline.load(scene.table)
    point = [*places[2], pick.randint(0, 4)]
    cell = pick.choice([1, 0.4])
    asked = (["Man"], [point], ["Man", point])
    return [(seed, *fault) for enemies in asked for fault in wrong_cells(table, "Tank", enemies, cell)]


def test_no_cell_disagrees_on_tables_of_ties(tmp_path):
    assert [fault for seed in range(10) for fault in faults_on_table_of_ties(seed, tmp_path)] == []


def test_no_cell_disagrees_on_the_battlefield():
    table = crestline.load("abbey-ridge")
    for enemies in (["Anton"], ["Spandau"], ["Bruno", "Caesar"]):
        assert wrong_cells(table, "Baker", enemies, 1.3) == []


def test_a_strip_of_deck_is_no_turret():
    """From high up, a tower hides all of a tank but one edge of its hull."""
    tower = {"outline": [[4, 10], [5, 10], [5, 20], [4, 20]], "height": 20}
    tank = {"name": "Tank", "type": "sherman", "at": [19.1, 10.62], "facing": 270}
    table = crestline.load({"format": 1, "size": [30, 20], "building": [tower], "unit": [tank]})
    rulings = [crestline.sight(table, (1, 10, tenths / 10), "Tank") for tenths in range(130, 171)]
    assert all(ruling.visible and not ruling.hull_down for ruling in rulings)
