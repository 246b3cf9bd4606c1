"""Universal VTT, Foundry and Tiled maps."""

import gzip
import json

import map_files as files
import pytest

import crestline
from crestline.terrain_models.errors import FileError, QuestionError


def test_walls_are_counted_from_the_origin_with_y_down(bring):
    walls = [[(3, 13), (3, 13), (6, 13), (6, 40)], [(50, 1), (50, 5)], [(4, 14), (4, 14)]]
    doors = [([(3, 13), (3, 14)], True), ([(3, 15), (3, 16)], False), ([(4, 15), (4, 16)], "false")]
    result = bring("crop.dd2vtt", files.uvtt(walls, doors, origin=(2, 12), image="AAAA"))
    assert result.table.size == (10, 8)
    assert {wall.name: wall.path for wall in result.table.features} == {
        "wall 1": ((1, 7), (4, 7), (4, 0)),
        "door 1": ((1, 7), (1, 6)),
        "window 2": ((1, 5), (1, 4)),
        "window 3": ((2, 5), (2, 4)),
    }
    assert [line.split(":")[0] for line in result.left_out] == ["The picture", "A wall", "A wall"]


def test_a_map_with_no_walls_says_so_and_can_be_scaled(bring):
    result = bring("bare.uvtt", files.uvtt(), scale=2.5, units="CM")
    assert result.table.size == (25, 20)
    assert "no walls" in result.advice[0]


NUMBERS = [[1, 0xF000_0002, 3], [5, 0, 2]]


@pytest.mark.parametrize(
    "data",
    [
        None,
        f'<data encoding="base64" compression="gzip">{files.packed(NUMBERS, gzip.compress)}</data>',
        f'<data encoding="base64">\n {files.packed(NUMBERS, bytes)}\n</data>',
        '<data encoding="csv">\n1,4026531842,3,\n5,0,2\n</data>',
        '<data><tile gid="1"/><tile gid="2"/><tile gid="3"/><tile gid="5"/><tile/><tile gid="2"/></data>',
    ],
)
def test_every_layer_encoding_and_the_flags(bring, data):
    result = bring("map.tmx", files.tmx(NUMBERS, data=data))
    assert result.table.to_dict()["board"] == {
        "rows": 2,
        "columns": 3,
        "hexes": {"hilltop": ["A3"], "woods": ["A2", "B3"]},
    }
    assert "--tiles 5=woods" in result.advice[0]


@pytest.mark.parametrize("axis", ["x", "y"])
@pytest.mark.parametrize("index", ["odd", "even"])
def test_the_lines_that_tiled_shifts_are_shifted(bring, axis, index):
    board = bring("map.tmx", files.tmx([[4] * 3] * 3, axis, index)).table
    first, second = board.hex("A1").centre, board.hex("B1" if axis == "y" else "A2").centre
    assert (second[0] > first[0] if axis == "y" else second[1] < first[1]) == (index == "odd")
    assert sum(len(road) - 1 for road in board.roads) == 16


@pytest.mark.parametrize(("y", "shifted_east"), [(-2, True), (-1, False)])
def test_an_infinite_map_keeps_its_stagger(bring, y, shifted_east):
    board = bring("map.json", files.infinite_tmj(y=y)).table
    assert (len(board.hexes), board.hex("A1").terrain, board.roads) == (6, ("town",), (("B2", "B3"),))
    assert (board.hex("B1").centre[0] > board.hex("A1").centre[0]) == shifted_east


def test_an_external_tileset_may_be_there_or_not(bring, tmp_path):
    content = files.tmx(NUMBERS, tileset='<tileset firstgid="1" source="../my tiles.tsx"/>')
    assert "my tiles.tsx" in " ".join(bring("maps/map.tmx", content).left_out)
    (tmp_path / "my tiles.tsx").write_text(f"<tileset>{files.TILESET}</tileset>")
    assert bring("maps/map.tmx", content).table.hex("A2").terrain == ("woods",)


def test_a_mapping_by_number_or_name(bring, tmp_path):
    (tmp_path / "tiles.toml").write_text('5 = ["slope", "woods"]\nmountain = "clear"')
    for tiles in ({5: "slope+forest", "Mountain": "clear"}, tmp_path / "tiles.toml"):
        board = bring("map.tmx", files.tmx(NUMBERS), tiles=tiles).table
        assert (set(board.hex("B1").terrain), board.hex("A3").terrain) == ({"slope", "woods"}, ())
    with pytest.raises(QuestionError, match="Did you mean 'woods'"):
        bring("map.tmx", files.tmx(NUMBERS), tiles={5: "wods"})


def test_a_square_map_is_no_board(bring):
    with pytest.raises(FileError, match="orthogonal"):
        bring("map.tmx", files.tmx(NUMBERS).replace(b"hexagonal", b"orthogonal"))


def test_a_closed_door_blocks_sight_right_up_to_its_posts(bring):
    walls = [[(0, 4), (4, 4)], [(5, 5), (5, 8)]]
    starts, ends = [(4.5, 7, 1), (3, 5, 1), (7, 3, 1)], [(4.5, 1, 1), (5, 3, 1), (3, 3, 1)]
    shut = bring("a.uvtt", files.uvtt(walls, [([(4, 4), (5, 5)], True)])).table
    assert crestline.clear_lines(shut, starts, ends).tolist() == [False, False, False]
    assert crestline.clear_lines(shut.remove("door 1"), [(4.5, 7, 1)], [(4.5, 1, 1)]).all()


def test_a_foundry_scene_loses_its_padding_and_keeps_what_each_wall_stops(bring):
    keys = [{}, {"door": 1}, {"door": 1, "ds": 1}, {"sight": 30}, {"move": 0}, {"move": 0, "sight": 0}]
    walls = [{"c": [300 + 100 * n, 200, 300 + 100 * n, 500], "move": 20, "sight": 20} | k for n, k in enumerate(keys)]
    scene = {"name": "Keep", "width": 1000, "height": 800, "padding": 0.25, "grid": {"size": 100}, "walls": walls}
    result = bring("fvtt-Scene-keep.json", json.dumps(scene | {"tokens": [{}]}).encode())
    assert (result.table.name, result.table.size) == ("Keep", (10, 8))
    assert [(each.name, each.path, each.height) for each in result.table.features] == [
        ("wall 1", ((0, 8), (0, 5)), 2),
        ("door 2", ((1, 8), (1, 5)), 2),
        ("window 4", ((3, 8), (3, 5)), 0.4),
        ("hedge 1", ((4, 8), (4, 5)), 2),
    ]
    assert [line.split(":")[0] for line in result.left_out] == ["Door 3", "Wall 6", "Tokens"]


def layered(*layers, axis="y", index="odd", group=""):
    """A map of 3 × 3 hexes. Each layer is its attributes, and the type of its one tile, which is in B2."""
    tiles = "".join(f'<tile id="{n}" type="{word}"/>' for n, (_, word) in enumerate(layers))
    drawn = "".join(
        f'<layer width="3" height="3" {keys}><data encoding="csv">0,0,0,0,{n},0,0,0,0</data></layer>'
        for n, (keys, _) in enumerate(layers, 1)
    )
    tileset = f'<tileset firstgid="1">{tiles}</tileset><group {group}>{drawn}</group>'
    return files.tmx([[0] * 3] * 3, axis, index, tileset=tileset)


@pytest.mark.parametrize(
    ("words", "terrain"),
    [
        ("water hill forest", {"slope", "woods"}),
        ("forest hill", {"slope", "woods"}),
        ("hill forest grass", set()),
        ("forest town", {"town"}),
        ("hill lake", {"river"}),
        ("water ford", {"river", "ford"}),
        ("forest cloud", {"woods"}),
    ],
)
def test_a_tile_hides_what_it_is_painted_over(bring, words, terrain):
    board = bring("map.tmx", layered(*(("", word) for word in words.split()))).table
    assert set(board.hex("B2").terrain) == terrain


@pytest.mark.parametrize(
    ("axis", "index", "x", "y", "wood"),
    [
        ("y", "odd", 2, -3, ["B2"]),
        ("y", "odd", 7, 9, ["C3"]),
        ("y", "even", 7, 9, ["C2"]),
        ("x", "odd", -10, -6, ["B1"]),
        ("y", "odd", 28, 0, None),
    ],
)
def test_a_layers_and_its_groups_offsets_move_its_tiles(bring, axis, index, x, y, wood):
    content = layered((f'offsetx="{x}"', "forest"), axis=axis, index=index, group=f'offsety="{y}"')
    assert bring("map.tmx", content).table.to_dict()["board"].get("hexes", {}).get("woods") == wood
