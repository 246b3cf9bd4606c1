"""The filter that proves a body hidden from the outlines in front of it."""

import pytest
from sight_tables import box, table, unit

from crestline.geometry.exposure.screening import body_is_screened
from crestline.geometry.index.marks import clear_marks
from crestline.rules.sight.context import context_of
from crestline.rules.sight.looking import top_line
from crestline.rules.sight.shelter import take_places


def wall(south, north, height=3, x=15):
    return {"outline": box(x, south, x + 0.05, north), "height": height}


@pytest.mark.parametrize(
    ("terrain", "others", "is_hidden"),
    [
        ({"building": [wall(5, 15)]}, [], True),
        ({"building": [wall(5, 15, height=0.8)]}, [], False),
        ({"building": [wall(5, 10.02), wall(9.98, 15, x=17)]}, [], True),
        ({"building": [wall(5, 9.99), wall(10.01, 15)]}, [], False),  # A slit.
        ({"building": [wall(5, 10), wall(10, 15, x=17)]}, [], False),  # One line grazes both.
        ({"building": [wall(5, 15, x=26)]}, [], False),
        ({"wood": [wall(5, 15)]}, [], True),
        ({"wood": [{"outline": box(24, 5, 30, 15)}]}, [], False),  # It is seen into.
        ({"smoke": [{"outline": box(14, 8, 16, 12)}]}, [], True),
        ({}, [unit("C", "truck", (15, 10), size=[2, 2, 2])], True),
        ({}, [unit("C", "truck", (15, 10), size=[2, 2, 2], z=0.6)], False),  # Lines pass under it.
        ({"building": [wall(5, 9.95)]}, [unit("C", "rifleman", (12, 10.1))], True),
    ],
)
def test_only_a_body_that_no_line_reaches_is_screened(terrain, others, is_hidden):
    ends = [unit("A", "rifleman", (5, 10)), unit("B", "rifleman", (25, 10))]
    ground = table(unit=ends + others, settings={"units_block": True}, **terrain)
    context = context_of(ground)
    field, work = context.field, context.work
    observer, target = (context.figure(name, "end").row for name in "AB")
    depths = take_places(field, work, observer, target, False).depths
    found = body_is_screened(field.scene, field.filter_index, work, top_line(observer, target), target, depths)
    clear_marks(work)
    assert found == is_hidden
