"""`sees` says what `matrix` says of a table that is loaded afresh for each placing."""

import numpy as np
import pytest
import trimesh
from sight_tables import box, table, unit

import crestline
from crestline.rules.core import progress
from crestline.rules.sight import sees as sees_module

ABBEY = crestline.load("abbey-ridge")
DUEL = table(unit=[unit("A", "sherman", (5, 5)), unit("B", "rifleman", (20, 5))])


def by_matrix(ground, at, facing=None, present=None):
    document = ground.to_dict()
    expected = np.zeros((len(at), len(ground.units), len(ground.units)), bool)
    for placing, places in enumerate(np.asarray(at).tolist()):
        standing = np.arange(len(places)) if present is None else np.flatnonzero(present[placing])
        units = [
            document["unit"][number]
            | {"at": places[number][:2]}
            | ({"z": places[number][2]} if len(places[number]) == 3 else {})
            | ({} if facing is None else {"facing": facing[placing][number]})
            for number in standing
        ]
        expected[placing][np.ix_(standing, standing)] = crestline.matrix(
            crestline.load(document | {"unit": units})
        ).visible
    return expected


def village(rng, **keys):
    """Everything is on whole inches and close together, so that ties are common and units overlap."""

    def plot():
        x, y = rng.integers(0, 16, 2).tolist()
        return box(x, y, x + int(rng.integers(2, 6)), y + int(rng.integers(2, 6)))

    types = ["sherman", "rifleman", "truck", "rifleman"]
    units = [unit(f"U{number}", types[number % 4], (number, number)) for number in range(10)]
    units[4] |= {"z": 1}
    units[6] |= {"shape": "oval"}
    terrain = {kind: [{"outline": plot()} for _ in range(2)] for kind in ("building", "wood", "smoke")}
    bridge = {"path": [[2, 10], [12, 10]], "width": 2, "base": 1}
    return table(size=[20, 20], hill=[{"contours": [plot()]}], bridge=[bridge], unit=units, **terrain, **keys)


@pytest.mark.parametrize("units_block", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_placings_full_of_ties(seed, units_block):
    rng = np.random.default_rng(seed)
    ground = village(rng, settings={"units_block": units_block})
    at = rng.integers(0, [21, 21, 3], (4, 10, 3))[..., : 2 + seed % 2]
    facing = rng.choice([0, 90, 30, -90], (4, 10))
    present = rng.random((4, 10)) < 0.85
    expected = by_matrix(ground, at, facing.tolist(), present)
    assert 0 < expected.mean() < 0.8
    assert (crestline.sees(ground, at, facing=facing, present=present) == expected).all()


@pytest.mark.parametrize("units_block", [False, True])
def test_placings_anywhere_on_the_example_in_small_batches(units_block, monkeypatch):
    monkeypatch.setattr(sees_module, "_EYE_LINES_AT_ONCE", 150)
    ground = ABBEY.with_settings(units_block=units_block)
    at = np.random.default_rng(1).uniform(0, ground.size, (4, len(ground.units), 2))
    shares = []
    token = progress.watcher.set(shares.append)
    found = crestline.sees(ground, at)
    progress.watcher.reset(token)
    assert (found == by_matrix(ground, at)).all()
    assert len(shares) > 4
    assert shares[-1] == 1


@pytest.mark.parametrize("example", ["ruined-town", "pump-yard"])
def test_placings_under_a_skirmish_policy(example):
    rng = np.random.default_rng(2)
    document = crestline.load(example).to_dict()
    ground = crestline.load(document | {"unit": document["unit"][:3] + document["unit"][-3:]})
    at = rng.uniform(1, np.array(ground.size) - 1, (3, 6, 2))
    facing, present = rng.uniform(0, 360, (3, 6)), np.arange(18).reshape(3, 6) % 7 > 0
    expected = by_matrix(ground, at, facing.tolist(), present)
    assert expected.any()
    assert (crestline.sees(ground, at, facing=facing, present=present) == expected).all()


def test_a_model_from_a_file_turns_with_its_unit(tmp_path):
    trimesh.creation.box((0.2, 8, 3)).export(tmp_path / "screen.stl")
    screen = unit("Screen", "truck", (12, 5), mesh={"path": str(tmp_path / "screen.stl"), "scale": 1})
    ground = DUEL.add("unit", **screen).with_settings(units_block=True)
    at = [[(5, 5), (20, 5), (12, 7)]] * 2
    found = crestline.sees(ground, at, observers=["A"], targets=["B", "Screen"], facing=[[0, 0, 0], [0, 0, 90]])
    assert found.tolist() == [[[False, True]], [[True, True]]]


def test_a_casualty_may_be_anywhere_and_nothing_need_be_asked():
    assert not crestline.sees(DUEL, [[(5, 5), (np.nan, -1)]], present=[[True, False]]).any()
    assert crestline.sees(DUEL, []).shape == (0, 2, 2)
    assert crestline.sees(DUEL, [[(5, 5), (9, 9)]], targets=[]).shape == (1, 2, 0)
    assert crestline.sees(table(), [[]]).shape == (1, 0, 0)


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        ({"at": [(5, 5), (9, 9)]}, r"at: its shape is \(2, 2\). Give K × 2 × 2"),
        ({"at": [[(5, 5)]]}, "at: its shape is"),
        ({"at": [[(5, 5), (9,)]]}, "at: its rows differ"),
        ({"at": "here"}, "at: it holds something other than numbers"),
        ({"at": [[(5, 5), (900, 9)]]}, r"at\[0\]\[1\], for B: \(900, 9\) is off the table"),
        ({"at": [[(5, 5), (np.nan, 9)]]}, "off the table"),
        ({"at": [[(5, 5, -1), (9, 9, 0)]]}, r"at\[0\]\[0\], for A: -1 is no height"),
        ({"facing": [[0, np.inf]]}, r"facing\[0\]\[1\], for B"),
        ({"facing": [[0, 0, 0]]}, "facing: its shape is"),
        ({"present": [[1, 2]]}, "present: it holds something other than true or false"),
        ({"observers": ["C"]}, "called 'C'"),
    ],
)
def test_bad_placings_are_refused_by_name(arguments, fault):
    with pytest.raises(crestline.QuestionError, match=fault):
        crestline.sees(DUEL, **{"at": [[(5, 5), (9, 9)]]} | arguments)
