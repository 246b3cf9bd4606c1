"""Universal VTT and Tiled maps."""

import gzip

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
    }
    assert [line.split(":")[0] for line in result.left_out] == ["Door 2, Door 3", "The picture", "A wall", "A wall"]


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
