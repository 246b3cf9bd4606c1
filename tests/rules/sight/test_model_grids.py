"""A grid of models agrees with `sight` on each placing, under every kind of policy."""

from typing import Any

import numpy as np
import pytest
import shapely

import crestline
from crestline.rules.core.standing import overlaps_on

RULE_SETS = ("40k-10", "40k-11", "kill-team", "one-page-rules", "grant")


def yard(rules: str, **settings: Any) -> crestline.Table:
    """A squad in and above a ruin looks past a model, a wood and a building at another ruin, 12 to 19 in away."""
    man = "rifleman" if rules == "grant" else "infantry"
    table = crestline.load({"format": 1, "size": [28, 12], "rules": rules, "settings": settings})
    for centre, facing in (((4, 6), 270), ((21, 7), 270)):
        table = table.add("ruin", outline={"centre": centre, "size": [7, 6], "facing": facing}, tags=["dense", "ruin"])
    table = table.add("wood", outline={"centre": [13, 10], "size": [4, 3]})
    table = table.add("building", outline={"centre": [13, 1], "size": [3, 2]}, height=2)
    table = table.add("unit", name="Up", squad="Ours", side="Blue", type=man, at=(5.8, 6), z=3)
    table = table.add("unit", name="Down", squad="Ours", side="Blue", type=man, at=(4.5, 1.2))
    return table.add("unit", name="Other", side="Red", type=man, at=(10, 5))


def centres(grid: Any, cells: Any) -> list[list[float]]:
    return ((np.argwhere(cells)[:, ::-1] + 0.5) * grid.cell).tolist()


def count_seeing(table: crestline.Table, name: str) -> int:
    return int(crestline.matrix(table, ["Ours"], [name]).visible.sum())


@pytest.mark.parametrize(
    ("rules", "model", "settings"),
    [
        *((rules, "infantry", {}) for rules in RULE_SETS[:4]),
        ("40k-10", "oval-75x42", {}),
        ("40k-11", "infantry", {"one_line": False}),
        ("grant", "rifleman", {}),
        ("grant", "rifleman", {"units_block": True}),
    ],
)
def test_each_cell_is_the_ruling_on_that_placing(rules, model, settings):
    table = yard(rules, **settings)
    ground = crestline.dead_ground(table, "Ours", cell=1.7, model=model)
    placed = (table.add("unit", name="New", type=model, at=at) for at in centres(ground, ground.has_room))
    assert ground.seen_by[ground.has_room].tolist() == [count_seeing(each, "New") for each in placed]
    assert ground.dead.any()
    assert ground.seen_by.any()
    assert (crestline.viewshed(table, "Ours", cell=1.7, model=model).visible == (ground.seen_by > 0)).all()


def test_a_unit_is_moved_with_its_tags():
    table = yard("40k-11").change("Other", tags=["fired"])
    ground = crestline.dead_ground(table, "Blue", cell=1.7, model="Other")
    moved = (table.change("Other", at=at) for at in centres(ground, ground.has_room))
    assert ground.seen_by[ground.has_room].tolist() == [count_seeing(each, "Other") for each in moved]
    assert ground.share < crestline.dead_ground(table.change("Other", tags=None), "Blue", cell=1.7, model="Other").share


@pytest.mark.parametrize("rules", ["40k-11", "grant"])
def test_a_squad_may_look_at_posts(rules):
    table = yard(rules)
    view = crestline.viewshed(table, "Ours", target_height=1, cell=3)
    posts = ({"at": at, "height": 1} for at in centres(view, np.ones_like(view.visible)))
    assert view.visible.ravel().tolist() == [crestline.sight(table, "Ours", post).visible for post in posts]


def test_a_place_with_no_room_is_neither_seen_nor_offered():
    table = yard("40k-10")
    ground = crestline.dead_ground(table, "Ours", cell=1.1, model="round-50")
    whole_table, building = shapely.box(0, 0, *table.size), shapely.box(11.5, 0, 14.5, 2)
    expected = []
    for at in centres(ground, np.ones_like(ground.dead)):
        placed = table.add("unit", name="New", type="round-50", at=at)
        base = placed.unit("New")
        fits = whole_table.covers(base.geometry) and not building.intersects(base.geometry)
        expected.append(fits and not overlaps_on(placed, [base]))
    assert ground.has_room.ravel().tolist() == expected
    assert not (ground.dead | (ground.seen_by > 0))[~ground.has_room].any()
    inside = shapely.contains_xy(ground.polygon, centres(ground, np.ones_like(ground.dead)))
    assert (inside == ground.dead.ravel()).all()


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"model": "infantri"}, "Did you mean 'infantry'"),
        ({"model": "Up"}, "one of those who look"),
        ({"model": "infantry", "target_height": 1}, "not both"),
        ({"cell": 0}, "no grid"),
    ],
)
def test_a_bad_question_is_refused(keys, words):
    with pytest.raises(crestline.QuestionError, match=words):
        crestline.viewshed(yard("40k-11"), "Ours", **keys)


@pytest.mark.parametrize("rules", RULE_SETS[:4])
def test_questions_of_the_eye_line_say_that_they_do_not_apply(rules):
    table = yard(rules)
    for ask in (
        lambda: crestline.least_height(table, "Up"),
        lambda: crestline.hull_down(table, "Other", "Up"),
        lambda: crestline.can_see(table, [(1, 1)], [(9, 9)]),
    ):
        with pytest.raises(crestline.RulesError, match="does not see that way"):
            ask()
