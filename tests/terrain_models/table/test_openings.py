"""Walls with doors and windows, and the ruins that are made of them."""

import random
from dataclasses import replace

import numpy as np
import pytest
import shapely
from sight_tables import box, table, unit

import crestline
from crestline.geometry.primitives.outlines import heading

CHAPEL = {"name": "Chapel", "outline": {"centre": [20, 20], "size": [9, 6]}}


def wall(*openings, path=((20, 30), (20, 20), (30, 20)), **keys):
    return table(wall=[{"path": path, "height": 5, "openings": openings}], **keys)


@pytest.mark.parametrize("seed", range(6))
def test_a_line_square_to_a_wall_is_clear_only_in_an_opening(seed):
    """The wall lies at any bearing across a contour, and many lines run down the seams between its parts."""
    rng = random.Random(seed)
    bearing = rng.uniform(0, 360)
    along, across, start = np.array(heading(bearing)), np.array(heading(bearing + 90)), np.array([24, 24])
    openings = []
    for _ in range(7):
        first, sill = rng.randrange(10), rng.randrange(4)
        openings.append({"from": first, "to": first + rng.randint(1, 3), "sill": sill, "top": sill + rng.randint(1, 2)})
    plateau = [start + along * a + across * b for a, b in box(6.25, -3, 14, 3)]
    built = wall(*openings, path=[start, start + 12 * along], hill=[{"contours": [plateau], "crest": False}])

    def is_open(distance, height):
        above_foot = height - (distance > 6.25)
        pierced = any(o["from"] < distance < o["to"] and o["sill"] < above_foot < o["top"] for o in openings)
        return pierced or above_foot > 5

    places = [(half / 2, height + 0.5) for half in range(1, 24) for height in range(6)]
    # At a jamb, rounding may put the line on either side. Between two solids or two openings it makes no difference.
    places = [(d, z) for d, z in places if is_open(d - 0.01, z) == is_open(d + 0.01, z)]
    starts, ends = ([(*(start + along * d + across * side), z) for d, z in places] for side in (-1, 1))
    assert crestline.clear_lines(built, starts, ends).tolist() == [is_open(d + 0.01, z) for d, z in places]


def test_the_solid_is_the_wall_less_its_openings():
    door, round_the_corner = {"from": 0, "to": 2, "top": 2}, {"from": 9, "to": 12, "sill": 1, "top": 2}
    feature = wall(door, round_the_corner, {"from": 18, "to": 20, "sill": 4}).features[0]
    assert feature.mesh.is_volume
    assert feature.mesh.volume == pytest.approx(0.2 * (20 * 5 - 2 * 2 - 3 * 1 - 2 * 1))
    assert feature.geometry.area == pytest.approx(4)
    assert feature.openings[2] == crestline.Opening(start=18, end=20, sill=4, top=5)


def test_the_solid_follows_an_opening_that_is_filled():
    feature = wall({"from": 2, "to": 4, "sill": 1, "top": 4}).features[0]
    for sill, still_open in ((3, 1), (5, 0)):
        filled = replace(feature, openings=(replace(feature.openings[0], sill=sill),))
        assert filled.mesh.volume == pytest.approx(0.2 * (100 - 2 * still_open))


def test_an_opening_measured_roughly_to_the_end_leaves_no_film():
    built = wall({"from": 10, "to": 14.14, "top": 2}, path=[(10, 10), (20, 20)])
    assert crestline.clear_lines(built, [(19, 19, 1)], [(21, 21, 1)]).all()


def test_a_unit_stands_under_a_lintel_or_floor_unless_it_has_a_z():
    built = table(ruin=[CHAPEL], unit=[unit("Door", "rifleman", (20, 17.1)), unit("Up", "rifleman", (18, 19), z=3)])
    assert [each.z for each in built.units] == [0, built.feature("Chapel floor 1").top]


@pytest.mark.parametrize(("walls", "length"), [("L", 14.8), ("U", 20.6)])
def test_a_ruin_is_an_area_a_wall_and_floors(walls, length):
    built = table(ruin=[CHAPEL | {"walls": walls, "storeys": 3, "tags": ["dense"]}])
    area, masonry, *floors = built.features
    assert (area.kind, area.name, area.tags) == ("area", "Chapel", ("ruin", "dense"))
    assert (masonry.kind, masonry.height, masonry.tags) == ("wall", 9, ("dense",))
    assert shapely.LineString(masonry.path).length == pytest.approx(length)
    assert sum(opening.sill == 0 for opening in masonry.openings) == 1
    assert [(floor.kind, floor.base, floor.top) for floor in floors] == [("floor", 2.8, 3), ("floor", 5.8, 6)]
    assert all(area.geometry.covers(part.geometry) for part in built.features)


def test_a_ruin_is_changed_and_saved_as_one_entry():
    built = table(ruin=[CHAPEL]).change("Chapel", storeys=1, windows=False, door=False)
    assert built.to_dict().keys() == {"format", "size", "ruin"}
    assert [feature.kind for feature in built.features] == ["area", "wall"]
    assert built.features[1].openings == ()
    assert built.remove("Chapel").features == ()


def test_the_floors_of_a_ruin_rise_with_the_hill_under_it():
    built = table(ruin=[CHAPEL], hill=[{"contours": [box(10, 10, 30, 30)]}])
    assert built.feature("Chapel floor 1").top == 4


@pytest.mark.parametrize(
    ("entry", "line", "fault"),
    [
        ("[[wall]]\npath = [[0, 0], [5, 0]]\nopenings = [\n{from=1, to=2},\n{from=4, to=6}]", 7, "2: .*5 in long"),
        ("[[wall]]\npath = [[0, 0], [5, 0]]\nopenings = [{from = 1, to = 2, top = 2}]", 5, "above the `height` of 0.5"),
        ("[[wall]]\npath = [[0, 0], [5, 0]]\nopenings = [{from = 2, to = 1}]", 5, "`to` more than `from`"),
        ("[[wall]]\npath = [[0, 0], [5, 0]]\nopenings = [{from = 1, to = 2, sill = 0.5}]", 5, "not below its top"),
        ("[[wall]]\npath = [[0, 0], [5, 0]]\nopenings = [{from = -1, to = 2}]", 5, "wall 1, opening 1, from"),
        ("[[floor]]\noutline = [[0, 0], [5, 0], [5, 5]]", 3, "floor 1: `base` is missing.*underside"),
        ("[[ruin]]\noutline = {centre = [5, 5], size = [4, 0.5]}", 4, "ruin 1, outline: it is too small"),
        ("[[ruin]]\noutline = {centre = [5, 5], size = [4, 4], shape = 'oval'}", 4, "a ruin is a box"),
        ("[[ruin]]\noutline = {centre = [5, 5], size = [4, 4]}\nfloor_depth = 5", 5, "from 0.5 to 4 in"),
        ("[[ruin]]\noutline = {centre = [5, 5], size = [4, 4]}\nstorey_height = 0.1", 5, "too low"),
        ("[[zone]]\nname = 'East'\noutline = [[48, 0], [60, 0], [60, 9]]", 5, "zone 'East', outline: it is wholly off"),
        ("[[objective]]\nat = [50, 5]", 4, r"objective 1, at: \(50, 5\) is off the table"),
    ],
)  # fmt: skip
def test_a_fault_is_named_with_its_line(entry, line, fault, tmp_path):
    file = tmp_path / "table.toml"
    file.write_text(f"format = 1\nsize = [48, 48]\n{entry}\n")
    with pytest.raises(crestline.TableError, match=f"line {line}: .*{fault}"):
        crestline.load(file)
