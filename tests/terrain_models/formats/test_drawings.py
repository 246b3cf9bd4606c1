"""SVG drawings."""

import math
import random

import pytest
from map_files import DRAWING, layer, svg

from crestline.terrain_models.errors import FileError


def only(result):
    (feature,) = result.table.features
    return feature


def test_a_drawing_with_layers_styles_curves_and_clones(bring):
    result = bring("plan.svg", DRAWING)
    table = result.table
    assert [f.kind for f in table.features] == ["hill", "wood", "building", "building", "river", "road"]
    assert (table.ground_height(12, 24), table.ground_height(4, 24), table.ground_height(12, 12)) == (2, 1, 0)
    assert table.features[0].geometry.area == pytest.approx(math.pi * 80, rel=0.003)
    assert table.feature("wood 1").geometry.area == pytest.approx(84 * 1.21)
    assert (table.feature("river 1").width, table.feature("river 1").path[0]) == (2.5, (0, 6))
    assert table.feature("road 1").width == pytest.approx(2, abs=0.1)
    first, second = (f.geometry.centroid for f in table.features if f.name == "Old barn")
    assert (first.x, first.y, second.x - first.x) == pytest.approx((31.232, 14.134, 6), abs=0.002)
    assert result.left_out == ("Text: only shapes are read.",)


@pytest.mark.parametrize(
    ("page", "units", "size"),
    [
        ('width="1219.2mm" height="914.4mm" viewBox="0 0 48 36"', "in", (48, 36)),
        ('width="120cm" height="90cm" viewBox="0 0 48 36"', "cm", (120, 90)),
        ('width="3456pt" height="2592pt" viewBox="0 0 48 36"', "in", (48, 36)),
        ('width="4608" height="3456" viewBox="0 0 48 36"', "in", (48, 36)),
        ('width="100%" height="100%" viewBox="0 0 48 36"', "in", (48, 36)),
        ('width="800px" height="600px" viewBox="0 0 48 36"', "in", (108, 81)),
    ],
)
def test_the_page_is_the_table(bring, page, units, size):
    result = bring("a.svg", svg('<rect id="woods" width="24" height="9"/>', page))
    assert (result.table.length_unit, result.table.size) == (units, size)
    assert only(result).geometry.bounds == (0, size[1] * 0.75, size[0] / 2, size[1])


def test_a_circle_under_a_skew_and_an_offset_view(bring):
    page = 'width="48in" height="36in" viewBox="-10 -10 48 36"'
    lake = only(bring("a.svg", svg('<g transform="skewX(45)"><circle id="pond" r="4"/></g>', page))).geometry
    assert lake.bounds == pytest.approx((10 - 32**0.5, 22, 10 + 32**0.5, 30), abs=0.02)


@pytest.mark.parametrize(("inner", "area"), [("h4v4h-4z", 100), ("v4h4v-4z", 84)])
def test_the_nonzero_rule_goes_by_direction(bring, inner, area):
    assert only(bring("a.svg", svg(f'<path id="wood" d="M2 2h10v10h-10z M5 5{inner}"/>'))).geometry.area == area


@pytest.mark.parametrize(
    ("name", "kind", "called"),
    [
        ('inkscape:label="Hill Farm"', "building", "Hill Farm"),
        ('inkscape:label="Hill 60"', "hill", "Hill 60"),
        ('id="Mill_x20_Pond"', "lake", "Mill Pond"),
        ('id="rect1234-5"', "building", "building 1"),
        ('data-name="WOODS 2"', "wood", "wood 1"),
    ],
)
def test_an_objects_last_word_outranks_its_layer(bring, name, kind, called):
    found = only(bring("a.svg", svg(layer("Buildings", f'<rect {name} width="4" height="4"/>'))))
    assert (found.kind, found.name) == (kind, called)


def test_contours_stack_by_where_they_are_drawn(bring):
    body = layer("hill 1", '<rect width="20" height="20"/>') + layer(
        "hill 2",
        '<rect x="2" y="2" width="4" height="4"/><rect x="12" y="2" width="10" height="4"/>'
        '<rect x="30" y="2" width="4" height="4"/>',
    )
    table = bring("a.svg", svg(body)).table
    assert [table.ground_height(x, 32) for x in (4, 9, 19, 21, 32)] == [2, 1, 2, 0, 1]


def test_a_yard_wall_follows_its_outline_and_takes_keys_from_its_name(bring):
    body = '<rect inkscape:label="wall height=1.5" x="4" y="4" width="9" height="6" stroke="red" stroke-width="0.01"/>'
    wall = only(bring("a.svg", svg(body)))
    assert (wall.height, wall.width, len(wall.geometry.interiors)) == (1.5, 0.2, 1)


def test_what_is_not_read_is_listed_and_what_is_never_drawn_is_not(bring):
    box = '<rect width="4" height="4"/>'
    body = (
        layer("woods", box, 'style="display:none"')
        + layer("notes", box)
        + layer("lakes", f'<rect x="90" width="4" height="4"/><marker>{box}</marker><defs>{box}</defs>')
        + '<image xlink:href="scan.png"/><use xlink:href="other.svg#wood"/>'
    )
    result = bring("a.svg", svg(body))
    assert not result.table.features
    assert [line.split(":")[0] for line in sorted(result.left_out)] == [
        "'lakes'",
        "'notes'",
        "'woods'",
        "A clone of 'other.svg#wood'",
        "A picture",
    ]


def test_a_symbol_is_read_where_it_is_used(bring):
    body = '<symbol id="s"><rect width="2" height="2"/></symbol>' + layer("houses", '<use href="#s" x="5" y="5"/>')
    assert only(bring("a.svg", svg(body))).geometry.bounds == (5, 29, 7, 31)


def test_illustrators_harmless_entities_are_read(bring):
    content = b'<!DOCTYPE svg [<!ENTITY kind "woods">]>' + svg('<rect id="&kind;" width="4" height="4"/>')
    assert only(bring("a.svg", content)).kind == "wood"


@pytest.mark.parametrize("seed", range(5))
def test_any_scribble_gives_a_table(bring, seed):
    dice = random.Random(seed)

    def scribble():
        points = " ".join(f"{dice.randint(-5, 53)},{dice.randint(-5, 41)}" for _ in range(6))
        style = dice.choice(["", 'fill="none" stroke="red"'])
        return f'<path {style} d="M {dice.randint(0, 48)},9 {dice.choice("LCQ")} {points} {dice.choice(" Z")}"/>'

    names = ["hill 1", "hill 2", "hill 3", "hill 4", "woods", "river", "wall", "road"]
    table = bring("a.svg", svg("".join(layer(name, scribble() + scribble()) for name in names))).table
    assert {"hill", "wood"} <= {feature.kind for feature in table.features}


SQUARE = '<rect x="1" y="1" width="4" height="4"/>'


@pytest.mark.parametrize(
    "label", ["woods height=127mm", "woods, Height = 5 in;", "woods (height: 5)", "wood height=5,"]
)
def test_a_setting_in_a_name_is_a_length_as_people_type_it(bring, label):
    result = bring("a.svg", svg(layer(label, SQUARE)))
    assert (only(result).height, result.left_out) == (5, ())


@pytest.mark.parametrize(
    ("setting", "why"), [("height=1,5", "a comma"), ("hieght=2", "no such"), ("class=2", "no such")]
)
def test_a_setting_that_is_not_used_is_listed(bring, setting, why):
    result = bring("a.svg", svg(layer(f"woods {setting}", SQUARE)))
    assert only(result).height == 3
    assert why in result.left_out[0]


def test_no_number_is_made_up_for_a_shape(bring):
    result = bring("a.svg", svg(layer("woods", '<circle cx="4" cy="4"/>')))
    assert (result.table.features, result.left_out) == ((), ("'woods': it has no length or area.",))
    with pytest.raises(FileError, match="a rect has width='4,5'"):
        bring("a.svg", svg(layer("woods", SQUARE.replace('width="4"', 'width="4,5"'))))


def test_a_stroke_that_does_not_scale_is_a_hairline(bring):
    line = '<path d="M1 9H9" style="fill:none;stroke:red;stroke-width:1px;vector-effect:non-scaling-stroke"/>'
    assert only(bring("a.svg", svg(layer("river", line)))).width == 3


@pytest.mark.parametrize(
    ("options", "size", "units"),
    [
        ({"size": (72, 48)}, (72, 48), "in"),
        ({"size": ("6ft", "4'")}, (72, 48), "in"),
        ({"size": ("1.8m", "120 cm")}, (180, 120), "cm"),
        ({"size": ("5ft", "1000"), "units": "Millimeters"}, (1524, 1000), "mm"),
    ],
)
def test_a_size_is_in_its_own_units_and_not_the_pages(bring, options, size, units):
    table = bring("a4.svg", svg("", 'width="297mm" height="210mm"'), **options).table
    assert (table.size, table.length_unit) == (size, units)
