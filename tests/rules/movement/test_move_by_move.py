"""Going a move at a time takes as long as the whole path."""

import math

import pytest

import crestline

HILL = {"contours": [[[20, 0], [40, 0], [40, 40], [20, 40]], [[24, 0], [36, 0], [36, 40], [24, 40]]]}


def moves_taken(table, ask, unit):
    """The moves that it takes to get there, asking again after each."""
    for moves_made in range(math.ceil(ask(table).moves) + 1):
        way = ask(table)
        table = table.after(way)
        if way.moves <= 1:
            assert table.unit(unit).paid == 0
            return moves_made + way.moves
    return math.inf


def test_the_jeep_gets_across_mere_brook():
    table = crestline.load("abbey-ridge").change("Jeep", at=(28, 55))

    def ask(table):
        return crestline.move(table, "Jeep", [(28, 61)], sightings=False)

    assert "Mere Brook" in [leg.name for leg in ask(table).legs]
    assert moves_taken(table, ask, "Jeep") == pytest.approx(ask(table).moves, abs=1e-3)


@pytest.mark.parametrize("kind", ["rifleman", "sherman", "jeep"])
@pytest.mark.parametrize("start", [9.3, 14, 17.5])
def test_over_a_hill_and_a_stream(kind, start):
    unit = {"name": "U", "type": kind, "at": [start, 20]}
    stream = {"path": [[44, 0], [44, 40]]}
    table = crestline.load({"format": 1, "size": [60, 40], "hill": [HILL], "stream": [stream], "unit": [unit]})

    def ask(table):
        return crestline.move(table, "U", [(50, 23)])

    assert moves_taken(table, ask, "U") == pytest.approx(ask(table).moves, abs=1e-3)


def test_a_figure_that_moves_along_a_roof_stays_on_it():
    inn = {"outline": {"centre": [10, 10], "size": [8, 4]}, "height": 2}
    table = crestline.load(
        {"format": 1, "size": [20, 20], "building": [inn], "unit": [{"name": "U", "at": [8, 10], "z": 2}]}
    )
    assert table.after(crestline.move(table, "U", [(9, 10)])).unit("U").z == 2
