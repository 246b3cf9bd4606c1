"""One board made from several."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.names import hex_name, row_letters
from crestline.terrain_models.boards.painting import painted
from crestline.terrain_models.document.documents import Document
from crestline.terrain_models.errors import QuestionError, nearest, shown


def join_boards(boards: Sequence[Board], *, turned: Collection[str] = (), across: int | None = None) -> Board:
    """Lay boards side by side from the west as A, B, C and so on, with a new row of them after every `across`.

    Those named in `turned` are turned half round. Units come too; the rules and settings are the first board's.
    """
    if not isinstance(boards, Sequence) or not boards or not all(isinstance(board, Board) for board in boards):
        raise QuestionError("Only hex boards can be joined. Give a list of one or more, opened with crestline.load.")
    if across is not None and (type(across) is not int or across < 1):
        raise QuestionError(f"across is {shown(across)}. Give the number of boards in a row: 1 or more.")
    names = [row_letters(number) for number in range(len(boards))]
    turned = [str(name).upper() for name in (turned if isinstance(turned, list | tuple | set) else [turned])]
    for name in turned:
        if name not in names:
            raise QuestionError(f"There is no board {shown(name)} to turn. {nearest(name, names)}")
    document = {key: value for key, value in boards[0].to_dict().items() if key not in ("board", "unit", "flare")}
    document.get("settings", {}).pop("marsh_belt", None)
    document |= {"name": ", ".join(dict.fromkeys(board.name for board in boards)), "board": []}
    for number, (name, board) in enumerate(zip(names, boards, strict=True)):
        join = {"join": "south"} if across and number and number % across == 0 else {}
        document["board"].append({"name": name, **join, **_keys(board, name in turned)})
        _bring_pieces(document, board, name, name in turned)
    return _stitched(Board(document, replace(boards[0]._origin, label="joined boards", text=None)))


def _stitched(board: Board) -> Board:
    """Carry terrain through the hexes of the seams, and link roads that end opposite each other."""
    layout, atlas = board._layout, board._layout.atlas
    boards = board._document["board"]
    seams = {
        cell for cell, (number, row, column) in atlas.addresses.items() if not atlas.sheets[number].has(row, column)
    }
    for cell in sorted(seams):
        if shared := [kind for kind in layout.kinds(cell - 2) if kind in layout.kinds(cell + 2)]:
            boards = painted(boards, atlas, atlas.names[cell], shared)
    board = board._with(board=boards)
    ends = sorted({road[end] for road in layout.roads for end in (0, -1)})
    for first, second in combinations(ends, 2):
        if atlas.addresses[first][0] != atlas.addresses[second][0] and (gap := atlas.grid.distance(first, second)) <= 2:
            between = sorted(seams.intersection(atlas.neighbours(first), atlas.neighbours(second)))[: gap - 1]
            if len(between) == gap - 1:
                board = board.add_road(*(atlas.names[cell] for cell in (first, *between, second)))
    return board


def _keys(board: Board, turn: bool) -> Document:
    """A lone board's keys. Its marsh belt is written out, since that setting may not come with it."""
    layout, sheets = board._layout, board._layout.atlas.sheets
    if len(sheets) > 1:
        raise QuestionError(f"{board._origin.label}: it is several boards already. Join the single boards instead.")
    keys = sheets[0].entry.model_dump(include={"rows", "columns", "orientation", "stagger"}, exclude_defaults=True)
    hexes: dict[str, list[Any]] = {}
    hexsides: dict[str, list[Any]] = {}
    for cell, kinds in sorted(layout.terrain.items()):
        for kind in kinds:
            hexes.setdefault(kind, []).append(_name(board, cell))
    for side, kinds in layout.sides.items():
        for kind in kinds:
            hexsides.setdefault(kind, []).append([_name(board, cell) for cell in side])
    roads = [[_name(board, cell) for cell in road] for road in layout.roads]
    optional = {"turned": turn != sheets[0].entry.turned, "roads": roads, "hexes": hexes, "hexsides": hexsides}
    return keys | {key: value for key, value in optional.items() if value}


def _bring_pieces(document: Document, board: Board, name: str, turn: bool) -> None:
    """Add a board's units, flares and unit types. A unit whose name is taken gets its board's name after it."""
    own = board.to_dict()
    if "unit_type" in own:
        document["unit_type"] = own["unit_type"] | document.get("unit_type", {})
    taken = {entry["name"] for entry in document.get("unit", [])}
    for entry, counter in zip(own.get("unit", []), board.counters, strict=True):
        entry |= {"name": f"{counter.name} {name}" if counter.name in taken else counter.name}
        entry |= {"at": _name(board, counter._cell, name)} | ({"facing": (counter.facing + 180) % 360} if turn else {})
        document.setdefault("unit", []).append(entry)
    for entry, flare in zip(own.get("flare", []), board.flares, strict=True):
        document.setdefault("flare", []).append(entry | {"at": _name(board, flare._cell, name)})


def _name(board: Board, cell: int, prefix: str | None = None) -> str:
    _, row, column = board._layout.atlas.addresses[cell]
    return hex_name(row, column, prefix)
