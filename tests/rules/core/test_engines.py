"""What the author of an engine relies on: cheap changes, the objects already in hand, and tables that are freed."""

import gc
import pickle
import weakref

import numpy as np
import pytest

import crestline
from crestline.terrain_models.table.internals import terrain_of

ABBEY = crestline.load("abbey-ridge")
SMOKE = {"outline": {"centre": [30, 20], "size": [3, 3], "shape": "oval"}}


def assert_is_as_if_loaded(table):
    loaded = crestline.load(table.to_dict())
    assert table.to_dict() == loaded.to_dict()
    assert (table.fingerprint, table.units, table.features) == (loaded.fingerprint, loaded.units, loaded.features)


@pytest.mark.parametrize(
    "keys",
    [
        {"at": np.array([40.5, 12])},
        {"at": ("30 cm", 10), "facing": "SW"},
        {"z": 2, "paid": 0.5, "at": (3, 4), "data": {"wounds": (1, 2)}},
        {"facing": None, "green": "yes"},
        {"At": (3, 4), "type": "Sherman"},
    ],
)
def test_a_changed_unit_is_the_one_that_its_file_would_give(keys):
    assert_is_as_if_loaded(ABBEY.change("Able", **keys))


def test_many_changes_at_once_are_those_made_one_by_one():
    changes = {"Able": {"at": (10, 10), "facing": 90}, "baker": {"at": (12, 30)}}
    one_by_one = ABBEY.change("Able", **changes["Able"]).change("Baker", **changes["baker"])
    assert ABBEY.change_many(changes) == one_by_one
    swapped = ABBEY.change_many({"Able": {"name": "Baker"}, "Baker": {"name": "Able"}, "Hill 60": {"name": "Knoll"}})
    assert swapped.unit("Baker").at == ABBEY.unit("Able").at
    assert swapped.feature("Knoll").kind == "hill"
    assert ABBEY.change_many({}) == ABBEY


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"Able": {"at": (1, 1)}, "Baker": {"at": (900, 1)}}, "unit 'Baker', at: .* off the table"),
        ({"Able": {"at": None}}, "unit 'Able'.*`at` is missing"),
        ({"Able": {"at": (1, 1)}, "able": {"facing": 3}}, "named twice"),
        ({"Able": (1, 1)}, "takes the keys for each name"),
    ],
)
def test_a_bad_change_names_its_unit(changes, fault):
    with pytest.raises(crestline.TableError, match=fault):
        ABBEY.change_many(changes)


def test_smoke_comes_and_goes_over_the_same_terrain():
    smoky = ABBEY.add("smoke", name="Screen", **SMOKE).add("smoke", outline=[(1, 1), (3, 1), (2, 4)], height=1)
    drifted = smoky.change("Screen", outline=SMOKE["outline"] | {"centre": [30, 10]})
    for table in (smoky, drifted, drifted.remove("Screen")):
        assert_is_as_if_loaded(table)
        assert terrain_of(table).fixed is terrain_of(ABBEY)
    assert crestline.sight(smoky, (25, 20), (35, 20)).blocker.name == "Screen"
    assert crestline.sight(pickle.loads(pickle.dumps(smoky)), (25, 20), (35, 20)).blocker.name == "Screen"
    assert crestline.sight(drifted, (25, 20), (35, 20)).visible == crestline.sight(ABBEY, (25, 20), (35, 20)).visible
    with pytest.raises(crestline.TableError, match=r"smoke 1.*crosses itself"):
        ABBEY.add("smoke", outline=[(1, 1), (3, 3), (3, 1), (1, 3)])


def test_a_unit_stands_for_its_name():
    able, anton = ABBEY.unit("Able"), ABBEY.unit("Anton")
    later = ABBEY.change(able, at=(45, 40))
    assert crestline.sight(later, able, target=anton).to_dict() == crestline.sight(later, "Able", "Anton").to_dict()
    assert crestline.matrix(ABBEY, ABBEY.units[:2], [anton, "Bruno"]).targets == ("Anton", "Bruno")
    assert later.unit(able).at == (45, 40)
    assert len(later.remove(anton).units) == len(ABBEY.units) - 1
    board = crestline.load("farmland")
    first, last = board.counters[0], board.counters[-1]
    assert crestline.sight(board, first, last).text == crestline.sight(board, first.name, last.name).text


def test_the_ground_is_given_for_arrays():
    x, y = np.linspace(0, ABBEY.size[0], 9), np.linspace(0, ABBEY.size[1], 7)
    heights = ABBEY.ground_height(x, y[:, None])
    assert heights.tolist() == [[ABBEY.ground_height(east, north) for east in x] for north in y]
    assert heights.any()
    for bad, fault in [(([1, 2], [1, 2, 3]), "fit together"), ((["a"], [1]), "numbers"), (([1, np.nan], 1), "off the")]:
        with pytest.raises(crestline.QuestionError, match=fault):
            ABBEY.ground_height(*bad)


@pytest.mark.parametrize(
    ("example", "question"),
    [
        ("abbey-ridge", lambda table, one, other: crestline.sight(table, one, other)),
        ("abbey-ridge", lambda table, one, other: crestline.shot(table, one, other)),
        ("abbey-ridge", lambda table, one, other: crestline.route(table, one, (30, 12))),
        ("abbey-ridge", lambda table, one, other: crestline.viewshed(table, one, cell=2)),
        ("abbey-ridge", lambda table, one, other: crestline.matrix(table, [one])),
        ("pump-yard", lambda table, one, other: crestline.sight(table, one, other)),
        ("pump-yard", lambda table, one, other: crestline.matrix(table, [one], [other])),
    ],
)
def test_an_old_table_is_freed_without_the_cycle_collector(example, question):
    first = crestline.load(example)
    ends = first.units[0].name, first.units[7].name
    question(first, *ends)  # Loading a kernel leaves frames in cycles, but only once.
    gc.disable()
    try:
        table = first.change(ends[0], facing=10)
        question(table, *ends)
        reference = weakref.ref(table)
        del table
        assert reference() is None
    finally:
        gc.enable()


def test_a_warning_of_overlap_follows_a_neighbour_that_comes_and_goes():
    x, y = ABBEY.unit("Able").at
    tables = [ABBEY, ABBEY.change("Baker", at=(x + 0.1, y)), ABBEY.change("Baker", at=(x + 9, y))]
    texts = [crestline.sight(table, "Able", "Anton").text for table in tables]
    assert ["Able overlaps Baker" in text for text in texts] == [False, True, False]
