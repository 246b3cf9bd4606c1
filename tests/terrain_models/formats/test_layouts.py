"""Tournament layouts in the 40kdc format. The board's y runs down, so a piece at y lies at 44 − y on the table."""

import json
import math

import layout_files
import pytest
import shapely
from layout_files import PATTERNS, TEMPLATES, at, contents, feature, piece, polygon, rectangle

import crestline
from crestline.cli.app import main
from crestline.rules.core.importing import import_layout, layout_names
from crestline.terrain_models.errors import FileError, QuestionError


@pytest.fixture
def layouts(tmp_path):
    for name, content in contents().items():
        (tmp_path / name).write_bytes(content)
    return tmp_path / "terrain-layouts.json"


def imported(*pieces, templates=TEMPLATES, patterns=PATTERNS, **keys):
    return import_layout(contents([{"id": "trial", "pieces": pieces, **keys}], templates, patterns))


def features_of(result):
    return {feature.name: feature for feature in result.table.features}


def by_hand(corners, centroid, *placements):
    """The format's own recipe, one corner at a time."""
    placed = []
    for x, y in corners:
        x, y = x - centroid[0], y - centroid[1]
        for mirror, degrees, (east, down) in placements:
            x, y = -x if mirror == "horizontal" else x, -y if mirror == "vertical" else y
            cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            x, y = x * cos - y * sin + east, x * sin + y * cos + down
        placed.append((x, 44 - y))
    return shapely.Polygon(placed)


@pytest.mark.parametrize("own", ["none", "horizontal", "vertical"])
@pytest.mark.parametrize("parents", ["none", "horizontal", "vertical"])
def test_a_child_and_its_upper_floor_take_their_own_placement_and_then_the_parents(own, parents):
    child = piece("corner", -2, 1, parent_area_id="a", mirror=own, rotation_degrees=70)
    found = features_of(imported(child, piece("yard", 20, 10, id="a", mirror=parents, rotation_degrees=205)))
    placements = (19 / 14, 19 / 14), (own, 70, (-2, 1)), (parents, 205, (20, 10))
    walls = by_hand([(0, 0), (4, 0), (4, 1), (1, 1), (1, 4), (0, 4)], *placements)
    floor = by_hand([(0, 0), (3, 0), (3, 2), (0, 2)], *placements)
    assert (found["Corner"].kind, found["Corner"].height) == ("wall", 5)
    assert found["Corner"].geometry.hausdorff_distance(walls) < 0.003
    assert found["Corner floor"].geometry.hausdorff_distance(floor) < 0.003
    assert found["Corner floor"].top == pytest.approx(3)


def test_a_templates_children_go_with_it():
    found = features_of(imported(piece("pen", 10, 30, rotation_degrees=90)))
    assert found["Fence"].geometry.bounds == pytest.approx((7.75, 11, 8.25, 15))
    assert found["Pen"].tags == ("light",)


def test_an_area_is_as_heavy_as_what_stands_on_it_with_or_without_a_parent():
    yards = [piece("yard", x, 10) for x in (10, 18, 30)]
    found = features_of(imported(*yards, piece("fence", 10, 10), piece("fence", 18, 9), piece("stage", 14.5, 10)))
    assert [found[f"Yard {n}"].tags for n in (1, 2, 3)] == [("light",), ("dense",), ("exposed",)]


def test_a_feature_that_stands_far_from_its_parent_counts_where_it_stands():
    result = imported(piece("yard", 10, 10, id="a"), piece("yard", 30, 10), piece("stage", 20, 0, parent_area_id="a"))
    assert [features_of(result)[f"Yard {n}"].tags for n in (1, 2)] == [("exposed",), ("dense",)]
    assert result.advice[0].startswith("The file puts no known scenery on Yard 1, so it is exposed.")


def test_a_footprint_of_its_own_wins_and_brings_no_upper_floor():
    found = features_of(imported(piece("corner", 10, 10, footprint=rectangle(5, 0.25), height_inches=4)))
    assert [(wall.name, wall.height, wall.width, wall.tags) for wall in found.values()] == [
        ("Corner", 4, 0.25, ("dense",))
    ]


def test_platforms_raised_pieces_and_shapes_that_no_wall_has():
    rock = feature("rock", polygon((0, 0), (3, 0), (1, 2)), "light", None)
    pieces = piece("stage", 5, 5), piece("stage", 10, 5, floor=2), piece("fence", 15, 5, floor=1), piece("rock", 25, 5)
    result = imported(*pieces, templates=[*TEMPLATES, rock])
    slabs = [(floor["name"], floor["base"], floor["height"]) for floor in result.table.to_dict()["floor"]]
    assert slabs == [("Stage 1", 0, 3), ("Stage 2", 5.8, 0.2), ("Fence", 3, 1), ("Rock", 0, 2)]
    assert "A feature that is light and has no height is 2 in high." in result.assumed


@pytest.mark.parametrize("second", [(18, 10), (18.1, 11), (18, 16), (18.05, 16.05)], ids=str)
def test_linked_areas_are_one_across_a_crack_or_a_corner_but_not_across_the_board(second):
    result = imported(*(piece("yard", x, y, link_group="side") for x, y in [(10, 10), second, (50, 34)]))
    assert sorted(area.geometry.area for area in result.table.features) == pytest.approx([48, 96], abs=0.6)
    assert "The areas linked as 'side' lie in 2 places, so each place is one area." in result.assumed


def test_a_link_on_a_feature_joins_the_area_beneath_it():
    result = imported(piece("yard", 10, 10, link_group=1), piece("yard", 18, 10), piece("fence", 18, 10, link_group=1))
    assert features_of(result)["Yard"].geometry.bounds == (6, 31, 22, 37)


def test_zones_are_not_centred_and_linked_areas_share_an_objective(layouts):
    document = crestline.import_file(layouts, layout="old-mill").table.to_dict()
    assert (document["name"], document["size"], document["rules"]) == ("Old Mill", [60, 44], "40k-11")
    assert document["zone"] == [
        {"side": "Defender", "outline": [[0, 44], [60, 44], [60, 34], [0, 34]]},
        {"side": "Attacker", "outline": [[0, 0], [60, 0], [0, 12]]},
    ]
    assert document["objective"] == [
        {"name": "Objective", "at": [20, 34]},
        {"name": "Center objective", "at": [44.5, 11]},
    ]


def test_the_pattern_gives_the_objectives_of_a_layout_that_has_none():
    document = imported(piece("yard", 9, 9), deployment_pattern_id="ends").table.to_dict()
    assert [objective["at"] for objective in document["objective"]] == [[30, 22], [10, 40]]


def test_a_board_of_its_own_and_other_units(layouts):
    assert crestline.import_file(layouts, layout="Bare Field").table.size == (30, 22)
    metric = features_of(crestline.import_file(layouts, layout="OLD_MILL", units="cm"))["Stage"]
    assert (*metric.geometry.centroid.coords[0], metric.top) == pytest.approx((127, 86.36, 7.62))


def test_unknown_keys_are_passed_over_and_named():
    templates = [TEMPLATES[0] | {"has_roof": True}, {"id": "unused", "footprint": {"type": "blob"}}]
    result = imported(piece("yard", 9, 9, glow=1, keystones=[], mirror=None), templates=templates, season=3, variant=1)
    assert result.advice[-1] == "These keys are unknown, and were passed over: glow, has_roof, season."


def test_missing_patterns_cost_only_the_zones():
    result = imported(piece("yard", 9, 9), patterns=None, deployment_pattern_id="ends")
    assert result.left_out == ("The deployment zones: deployment-patterns.json is not with the layouts.",)


@pytest.mark.parametrize(
    ("pieces", "words"),
    [
        ([piece("yrad", 1, 1)], "piece 1: terrain-templates.json has no template 'yrad'. Did you mean 'yard'"),
        ([piece("fence", 1, 1, id="f", parent_area_id="f")], "piece 'f': its parent 'f' is not an area on the board"),
        ([piece("yard", 1, 1, id="a")] * 2 + [piece("fence", 1, 1, parent_area_id="a")], "2 pieces have its parent's"),
        ([{"position": at(1, 1)}], "it has no shape"),
        ([piece("yard", 1, 1), {"template": "yard"}], "'trial', pieces 2, position: it is missing"),
        ([piece("yard", 1, 1, mirror="both")], "mirror: 'both' will not do"),
        ([piece("yard", 1, 1, footprint=polygon((0, 0), (2, 2), (2, 0), (0, 2)))], "crosses itself"),
    ],
)
def test_a_broken_piece_is_named(pieces, words):
    with pytest.raises(FileError, match=f"terrain-layouts.json: .*{words}"):
        imported(*pieces)


def test_the_wrong_file_or_a_missing_one_says_what_is_needed(layouts):
    with pytest.raises(FileError, match=r"no layouts here\. Import terrain-layouts\.json"):
        crestline.import_file(layouts.with_name("terrain-templates.json"))
    with pytest.raises(QuestionError, match="Did you mean 'old-mill'"):
        crestline.import_file(layouts, layout="old-mil")
    layouts.with_name("terrain-templates.json").unlink()
    with pytest.raises(FileError, match=r"Put terrain-templates\.json with the layouts"):
        crestline.import_file(layouts, layout="old-mill")


def test_bytes_are_sorted_by_what_they_hold(layouts):
    files = {f"upload {number}": content for number, content in enumerate(reversed(contents().values()))}
    assert layout_names(files) == {"old-mill": "Old Mill", "bare-field": "Bare Field"}
    assert import_layout(files, "old-mill").table == crestline.import_file(layouts, layout="old-mill").table
    files["upload 2"] = json.dumps(layout_files.LAYOUTS[1]).encode()
    assert import_layout(files).table.name == "Bare Field"


def test_the_command_lists_the_layouts_and_names_its_output_after_one(layouts, monkeypatch, capsys):
    monkeypatch.chdir(layouts.parent)
    with pytest.raises(SystemExit, match="2"):
        main(["import", layouts.name])
    assert "--layout ID:\n  old-mill    Old Mill\n  bare-field  Bare Field" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="0"):
        main(["import", layouts.name, "--layout", "old-mill"])
    assert crestline.load("old-mill.toml") == crestline.import_file(layouts, layout="old-mill").table
