"""OpenStreetMap: its own XML, and what its tags mean."""

import pytest
from map_files import HAMLET, multipolygon, osm

import crestline
from crestline.terrain_models.formats.geojson.osm_tags import kinds_of, metres_in

ROAD = {"highway": "secondary"}, [(0, 5), (7, 5), (14, 5)]
ACROSS = [(7, -1), (7, 5), (7, 11)]
SQUARE = [(6, 4), (8, 4), (8, 6), (6, 6), (6, 4)]


def crosses(table, unit_type="sherman"):
    """Whether a unit can get from the west of the map to the east."""
    width, depth = table.size
    table = table.add("unit", name="A", type=unit_type, at=(3, depth / 2), facing=90)
    return crestline.route(table, "A", (width - 3, depth / 2)).possible


def test_an_export_is_cut_to_its_box_and_its_multipolygon_is_joined(bring):
    imported = bring("map.osm", HAMLET)
    table = imported.table
    assert (table.size, imported.left_out) == (pytest.approx((32.9, 36.5), abs=0.1), ())
    assert [found.kind for found in table.features] == ["wood", "lake", "stream", "stream", "road", "hedge", "hedge"]
    assert table.feature("Holt").geometry.area == pytest.approx(table.feature("lake 1").geometry.area * 6.5, rel=0.01)
    table = table.add("unit", name="A", type="sherman", at=(3, 18.25), facing=90)
    assert crestline.move(table, "A", [(27, 18.25)]).moves == pytest.approx(2)


def test_a_multipolygon_that_is_not_all_there_is_named(bring):
    content = osm(ROAD, ({}, [(1, 1), (6, 1), (6, 4)]), relations=multipolygon({"natural": "water"}, outer=[2, 99]))
    imported = bring("map.osm", content)
    assert [found.kind for found in imported.table.features] == ["road"]
    assert imported.left_out == ("relation 1: its outline is not all in the file; export a larger area.",)


def test_an_older_multipolygon_has_its_tags_on_the_outer_way(bring):
    outer = {"natural": "wood"}, [(1, 1), (12, 1), (12, 9), (1, 9), (1, 1)]
    (wood,) = bring("a.osm", osm(outer, ({}, SQUARE), relations=multipolygon({}, outer=[1], inner=[2]))).table.features
    assert len(wood.geometry.interiors) == 1


@pytest.mark.parametrize(
    ("tags", "kinds"),
    [
        ("landuse=forest barrier=hedge", "wood hedge"),
        ("natural=wood;wetland", "wood swamp"),
        ("natural=wood razed:railway=rail", "wood"),
        ("natural=water water=canal", "river"),
        ("waterway=river layer=-1", "river"),
        ("highway=primary_link layer=-1", "road"),
        ("highway=service tunnel=building_passage", "road"),
        ("building=yes layer=-1 building:levels=3", "building"),
        ("building=yes min_height=0.5", "building"),
        ("abandoned:building=barn", "building"),
        ("railway=rail bridge=viaduct", "bridge"),
        ("highway=track bridge=no ford=yes", "road ford"),
        ("highway=path ford=yes", "bridge"),
        ("highway=bus_stop", ""),
        ("highway=primary tunnel=yes", ""),
        ("highway=construction construction=primary bridge=yes", ""),
        ("proposed:highway=primary bridge=yes", ""),
        ("railway=razed bridge=yes", ""),
        ("building=yes demolished=yes", ""),
        ("building=yes layer=-2", ""),
        ("building:part=yes min_height=12", ""),
        ("building=yes building:min_level=1", ""),
        ("building=bridge layer=1", ""),
        ("barrier=wall layer=1", ""),
        ("waterway=canal bridge=aqueduct layer=1", ""),
        ("waterway=river tunnel=flooded", ""),
        ("landuse=reservoir covered=yes", ""),
        ("man_made=goods_conveyor bridge=yes", ""),
    ],
)
def test_what_tags_mean(tags, kinds):
    assert kinds_of(dict(tag.split("=") for tag in tags.split())) == kinds.split()


@pytest.mark.parametrize(
    ("text", "metres"), [("10'", 3.048), ("6 ft 6 in", 1.9812), ("1 mi", 1609.344), ("2,5 m", 2.5), ("wide", None)]
)
def test_lengths(text, metres):
    assert metres_in(text) == pytest.approx(metres)


def test_a_width_that_cannot_be_read_is_named(bring):
    assert "width=2-3" in bring("a.osm", osm(({"highway": "track", "width": "2-3"}, ACROSS))).left_out[0]


@pytest.mark.parametrize(
    ("barrier", "elements", "tank", "man"),
    [
        ({"waterway": "river"}, [ROAD], False, False),
        ({"waterway": "river"}, [ROAD, ({"ford": "yes"}, [(7, 5)])], True, True),
        ({"waterway": "river"}, [({"highway": "path"}, ROAD[1]), ({"ford": "yes"}, [(7, 5)])], False, True),
        ({"waterway": "river", "layer": "-1"}, [ROAD], True, True),
        ({"barrier": "wall"}, [], False, True),
        ({"barrier": "wall"}, [({"barrier": "gate"}, [(7, 5)])], True, True),
        ({"barrier": "wall"}, [({"barrier": "stile"}, [(7, 5)])], False, True),
    ],
)
def test_who_gets_across(bring, barrier, elements, tank, man):
    table = bring("a.osm", osm((barrier, ACROSS), *elements)).table
    assert (crosses(table), crosses(table, "rifleman")) == (tank, man)


def test_a_road_runs_through_a_gatehouse(bring):
    west, passage, east = [(0, 5), (6, 5)], [(6, 5), (8, 5)], [(8, 5), (14, 5)]
    roads = (ROAD[0], west), (ROAD[0] | {"tunnel": "building_passage"}, passage), (ROAD[0], east)
    table = bring("a.osm", osm(({"building": "yes"}, [(6, -1), (8, -1), (8, 11), (6, 11), (6, -1)]), *roads)).table
    assert crosses(table)


@pytest.mark.parametrize("tags", [{"height": "9"}, {"ele": "120", "name": "Top"}, {"type": "water"}, {"level": "2"}])
def test_no_stray_tag_makes_a_hill_or_a_lake(bring, tags):
    imported = bring("a.osm", osm(ROAD, (tags, SQUARE)))
    assert ([found.kind for found in imported.table.features], len(imported.left_out)) == (["road"], 1)


def test_a_download_that_timed_out_is_refused(bring):
    with pytest.raises(crestline.FileError, match="incomplete"):
        bring("a.osm", osm(ROAD, relations="<remark>runtime error: Query timed out</remark>"))
