"""The matrix and the batches say what `sight` says, on any table and from any thread."""

import csv
import io
import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from sight_tables import box, table, unit

import crestline

ABBEY = crestline.load("abbey-ridge")
PAIRS = [(one.name, other.name) for one in ABBEY.units for other in ABBEY.units if one is not other]


@pytest.mark.parametrize("units_block", [False, True])
def test_the_matrix_is_sight_pair_by_pair(units_block):
    ground = ABBEY.with_settings(units_block=units_block)
    found = crestline.matrix(ground)
    for one, other in PAIRS:
        ruling, at = crestline.sight(ground, one, other), (found.observers.index(one), found.targets.index(other))
        assert (found.visible[at], found.exposure[at], found.cover[at]) == (
            ruling.visible,
            ruling.exposure,
            ruling.cover,
        )
        assert found.visible[at[::-1]] == ruling.seen_back
    assert not found.visible.diagonal().any()


def test_a_side_s_view_is_the_same_wherever_the_unseen_are():
    view = crestline.matrix(ABBEY, side="German")
    unseen = [each.name for each in ABBEY.units if each.side != "German" and each.name not in view.targets]
    without = ABBEY
    for name in unseen:
        without = without.remove(name)
    assert unseen
    assert view.targets
    assert view.to_dict() == crestline.matrix(without, side="German").to_dict()
    assert not any(name in json.dumps(view.to_dict()) + view.to_csv() + repr(view) for name in unseen)
    assert crestline.matrix(ABBEY, targets=unseen, side="German").targets == ()


def test_names_stay_text_in_a_spreadsheet():
    ground = table(unit=[unit("=1+1", "jeep", (5, 5)), unit('Müller, "Otto"', "jeep", (9, 5))])
    assert list(csv.reader(io.StringIO(crestline.matrix(ground).to_csv()))) == [
        ["observer", "target", "visible", "exposure", "cover"],
        ["'=1+1", 'Müller, "Otto"', "true", "1.0", "open"],
        ['Müller, "Otto"', "'=1+1", "true", "1.0", "open"],
    ]


def test_nothing_asked_is_nothing_answered():
    assert crestline.matrix(table()).visible.shape == (0, 0)
    assert crestline.matrix(ABBEY, [], ["Able"]).visible.shape == (0, 1)
    assert crestline.clear_lines(ABBEY, [], []).shape == crestline.can_see(ABBEY, [], []).shape == (0,)


@pytest.mark.parametrize("units_block", [False, True])
def test_the_batches_are_sight_line_by_line(units_block):
    ground, rng = ABBEY.with_settings(units_block=units_block), np.random.default_rng(4)
    starts = rng.uniform((15, 15, 0), (90, 65, 3), (300, 3))
    ends = starts + rng.uniform((-15, -15, 0), (15, 15, 1), (300, 3))
    lines = [crestline.sight(ground, *pair).visible for pair in zip(starts, ends, strict=True)]
    posts = [
        crestline.sight(ground, {"at": start[:2], "height": 0.85}, {"at": end[:2], "height": 0.9}).visible
        for start, end in zip(starts, ends, strict=True)
    ]
    assert crestline.clear_lines(ground, starts, ends).tolist() == lines
    assert crestline.can_see(ground, starts[:, :2], ends[:, :2]).tolist() == posts
    assert 50 < min(sum(lines), sum(posts)) <= max(sum(lines), sum(posts)) < 250


def test_threads_that_share_a_new_table_get_the_same_rulings():
    def rule(ground, pair):
        return crestline.sight(ground, *pair, suggest=pair[1] == "Anton").to_dict()

    alone = [rule(ABBEY, pair) for pair in PAIRS]
    shared = crestline.load("abbey-ridge")
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(rule, [shared] * len(PAIRS), PAIRS)) == alone


def test_a_table_in_use_and_its_rulings_pickle():
    ruling, seen = crestline.sight(ABBEY, "Able", "Anton"), crestline.matrix(ABBEY)
    copies = pickle.loads(pickle.dumps((ABBEY, ruling, seen)))
    assert crestline.sight(copies[0], "Able", "Anton") == copies[1] == ruling
    assert crestline.matrix(copies[0]).to_dict() == copies[2].to_dict() == seen.to_dict()


def test_outlines_that_cross_too_often_to_index_are_still_ruled():
    """Two combs of low buildings cross 360,000 times, beside a wall that does the hiding."""
    teeth = [box(1 + n / 50, 0.5, 1.01 + n / 50, 7.5) for n in range(300)]
    combs = [{"outline": ring, "height": 0.01} for ring in (*teeth, *(np.flip(ring) for ring in teeth))]
    keys = {"wall": [{"path": [[9, 0], [9, 5]], "height": 1}], "wood": [{"outline": box(0, 12, 9, 16)}]}
    plain, tangled = table(**keys), table(**keys, building=combs)
    assert not tangled._terrain.index.faces.complete
    starts, ends = np.random.default_rng(5).uniform((0, 0, 0.1), (18, 18, 1.5), (2, 300, 3))
    assert (crestline.clear_lines(tangled, starts, ends) == crestline.clear_lines(plain, starts, ends)).all()
    views = [crestline.viewshed(ground, (4, 4, 0.5), cell=2).visible for ground in (plain, tangled)]
    assert (views[0] == views[1]).all()
    rulings = [crestline.sight(ground, (8, 2, 1.5), (14, 10)) for ground in (plain, tangled)]
    assert rulings[0] == rulings[1]
    assert not crestline.sight(tangled, (0.2, 4, 0.005), (8, 4, 0.005)).visible


@pytest.mark.parametrize(
    ("question", "arguments", "words"),
    [
        ("sight", ("Abel", "Anton"), "Did you mean 'Able'"),
        ("sight", ("Able", "able"), "both observer and target"),
        ("sight", ((-1, 5), "Able"), r"observer: \(-1, 5\) is off the table"),
        ("sight", ("Able", (5, 84.01, 1)), "target: .* off the table"),
        ("sight", ("Able", (5, float("nan"))), "not a place"),
        ("sight", ("Able", (5, 5, float("inf"))), "not a place"),
        ("sight", ("Able", (5, 5, 1e6)), "no height"),
        ("sight", ("Able", (5, True)), "not a place"),
        ("sight", ("Able", ("5", "5")), "not a place"),
        ("sight", ("Able", b"ab"), "not a place"),
        ("sight", ("Able", (1, 2, 3, 4)), "not a place"),
        ("sight", (None, "Able"), "not a place"),
        ("sight", ("Able", {"at": (5, 5)}), "'at' and 'height'"),
        ("sight", ("Able", {"at": (5, 5), "height": -1}), "no height"),
        ("sight", ("Able", {"at": (5, 5, 5), "height": 1}), "not a place"),
        ("clear_lines", ([[1, 1, 1]], [[2, 2]]), "ends: its shape"),
        ("clear_lines", ([[1, 1, 1]] * 2, [[2, 2, 2]]), "2 starts and 1 ends"),
        ("clear_lines", ([[1, 1, 1], [1, 1]], [[2, 2, 2]] * 2), "starts: it is not all rows"),
        ("clear_lines", ([[1, 1, 1]] * 2, [[2, 2, 2], [2, np.nan, 2]]), r"ends\[1\]"),
        ("clear_lines", ([[1, 1, 1500.000001]], [[200, 2, 2]]), r"\[0\]"),
        ("can_see", ([[1, 1]], [[200, 2]]), r"targets\[0\]: .* off the table"),
        ("can_see", ([[1, 1]], [[2, 2]], "tall"), "eye"),
        ("matrix", (["Able", "Nobody"],), "Nobody"),
        ("matrix", (5,), "not a list"),
        ("matrix", ([(5, 5)],), "unit"),
        ("dead_ground", ("Germans!",), "Did you mean 'German'"),
        ("dead_ground", (5,), "side"),
        ("hull_down", ("Jeep", "Anton"), "no turret"),
        ("hull_down", ("Able", "Able"), "both unit and enemy"),
        ("least_height", ("Able", "fine"), "cell"),
    ],
)
def test_bad_input_is_named(question, arguments, words):
    with pytest.raises(crestline.QuestionError, match=words):
        getattr(crestline, question)(ABBEY, *arguments)


def test_posts_may_differ_from_row_to_row():
    rng = np.random.default_rng(8)
    starts, ends = rng.uniform(0, ABBEY.size, (2, 60, 2))
    eyes, heights = rng.uniform(0, 6, (2, 60))
    rows = list(zip(starts, ends, eyes, heights, strict=True))
    expected = [crestline.can_see(ABBEY, [start], [end], eye, height)[0] for start, end, eye, height in rows]
    assert 0 < sum(expected) < 60
    assert crestline.can_see(ABBEY, starts, ends, eyes, heights.tolist()).tolist() == expected
    with pytest.raises(crestline.QuestionError, match=r"eye\[1\]: -1"):
        crestline.can_see(ABBEY, starts[:2], ends[:2], [1, -1])
    with pytest.raises(crestline.QuestionError, match="height: it is not a list of 60"):
        crestline.can_see(ABBEY, starts, ends, height=[1, 2])


def test_a_post_may_stand_on_a_roof():
    ground = table(building=[{"outline": box(8, 8, 12, 12), "height": 3}])
    assert crestline.can_see(ground, [(11.5, 10, 0), (11.5, 10, 3)], [(30, 10)] * 2).tolist() == [False, True]
    with pytest.raises(crestline.QuestionError, match=r"targets\[0\]: .* off the table"):
        crestline.can_see(ground, [(1, 1, 0)], [(-1, 1, 0)])


def test_a_line_may_ignore_the_units_that_block():
    units = [unit("A", "sherman", (10, 10)), unit("B", "rifleman", (20, 10)), unit("C", "truck", (10, 20))]
    ground = table(unit=units, settings={"units_block": True})
    starts, ends = [(10, 10, 0.5), (5, 10, 0.5), (5, 20, 0.5)], [(20, 10, 0.5), (15, 10, 0.5), (15, 20, 0.5)]
    assert crestline.clear_lines(ground, starts, ends, ignore=["A"]).tolist() == [False, True, False]
    assert crestline.clear_lines(ground, starts, ends, ignore=ground.units[:2]).tolist() == [True, True, False]
    assert not crestline.clear_lines(ground, starts, ends).any()
    with pytest.raises(crestline.QuestionError, match="called 'D'"):
        crestline.clear_lines(ground, starts, ends, ignore=["D"])
