"""The marks of the rulings on a hex board."""

from collections.abc import Iterable

from crestline.geometry.primitives.lattice import Shape
from crestline.rules.boards.assault import Assault
from crestline.rules.boards.fire import HexShot
from crestline.rules.boards.movement import HexMove, HexReach
from crestline.rules.boards.rallying import Rally
from crestline.rules.boards.seeing import end_of
from crestline.rules.boards.sight import HexSighting, line_between
from crestline.rules.boards.stacking import Stacking
from crestline.rules.boards.support import AirStrike, Illumination, Registration
from crestline.rules.boards.viewshed import HexViewshed
from crestline.rules.core.results import Result, asked_of
from crestline.rules.core.words import figure
from crestline.terrain_models.boards.atlas import XY
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.internals import board_terrain, cell_named, cell_under, counters_by_name
from crestline.viewer.overlays.marks import Area, Mark, Pin, Polyline, Tone, marks


def board_of(result: Result) -> Board:
    board = asked_of(result).table
    assert isinstance(board, Board)
    return board


def deciding_ends(board: Board, sighting: HexSighting) -> tuple[XY, XY] | None:
    """The ends of the hexside that blocks. It has none if it lies along the very edge of the board."""
    atlas = board_terrain(board).atlas
    if sighting.hexside is None or not set(sighting.hexside.between) <= set(atlas.names.values()):
        return None
    return atlas.side_ends(*(cell_named(board, name) for name in sighting.hexside.between))


def _region(board: Board, hexes: Iterable[str]) -> Shape:
    return board_terrain(board).atlas.region({cell_named(board, name) for name in hexes})


def _centre(board: Board, unit: str) -> XY:
    return board_terrain(board).atlas.centre(end_of(board, unit).cell)


def _sight_marks(board: Board, sighting: HexSighting) -> list[Mark]:
    eye, top = sighting.line
    found: list[Mark] = [Area(_region(board, sighting.hexes), "info", strength=0.1)]
    for name, at in ((sighting.observer, eye), (sighting.target, top)):
        found += [] if name in counters_by_name(board) else [Pin(at, "shade", name)]
    if sighting.blocker is None:
        return [*found, Polyline((eye, top), "clear")]
    stop = sighting.blocker.at
    found += [Polyline((eye, stop), "blocked"), Polyline((stop, top), "blocked", dashed=True)]
    if ends := deciding_ends(board, sighting):
        found.append(Polyline(ends, "blocked"))
    if sighting.step is not None:
        found += [
            Polyline((eye[:2], sighting.step), "warning"),
            Pin(sighting.step, "warning", f"Sees from {sighting.step_hex}"),
        ]
    words = sighting.blocker.name if sighting.hexside else f"Limit of sight: {sighting.visibility_range}"
    return [*found, Pin(stop, "blocked", words)]


@marks.register
def _sighting(result: HexSighting) -> list[Mark]:
    return _sight_marks(board_of(result), result)


@marks.register
def _viewshed(result: HexViewshed) -> list[Mark]:
    board = board_of(result)
    unseen = board_terrain(board).atlas.region(board_terrain(board).atlas.cells).difference(result.polygon)
    label = "" if result.observer in counters_by_name(board) else result.observer
    pins = [Pin(_centre(board, result.observer), "clear", label)] if label else []
    return [Area(unseen, "shade", strength=0.42), Area(result.polygon, "clear", strength=0.04), *pins]


@marks.register
def _shot(result: HexShot) -> list[Mark]:
    board = board_of(result)
    tone: Tone = "clear" if result.possible else "blocked"
    seen = _sight_marks(board, result.sighting) if result.indirect or not result.visible else []
    if not result.visible and not result.indirect:
        return seen
    label = f"Attack {figure(result.attack)}" if result.possible else "No shot"
    struck = Area(_region(board, [board.counter(result.target).at]), "warning", strength=0.3)
    return [*seen, struck, Polyline(result.line, tone, label, dashed=result.indirect)]


@marks.register
def _move(result: HexMove) -> list[Mark]:
    board = board_of(result)
    points = [_centre(board, result.unit), *(board.hex(name).centre for name in result.path)]
    first = sum(leg.move == 1 for leg in result.legs)
    found: list[Mark] = [
        Area(_region(board, result.path[:first]), "clear", strength=0.14),
        Polyline(points[: first + 1], "clear"),
        Polyline(points[first : result.length + 1], "info"),
        Polyline(points[result.length :], "blocked", dashed=True),
    ]
    ends = {leg.move: leg.hex for leg in result.legs}
    found += [
        Pin(board.hex(name).centre, "clear" if move == 1 else "info", f"Move {move}") for move, name in ends.items()
    ]
    if result.length < len(result.path):
        (x, y), (next_x, next_y) = points[result.length : result.length + 2]
        found.append(Pin(((x + next_x) / 2, (y + next_y) / 2), "blocked", "Barred"))
    elif not result.possible:
        found += [
            Pin(points[0], "shade"),
            Pin(_centre(board, asked_of(result).arguments["to"]), "blocked", "No way here"),
        ]
    return [mark for mark in found if not _is_nothing(mark)]


def _is_nothing(mark: Mark) -> bool:
    return (isinstance(mark, Polyline) and len(mark.points) < 2) or (isinstance(mark, Area) and mark.geometry.is_empty)


@marks.register
def _reach(result: HexReach) -> list[Mark]:
    return [Area(result.polygon, "info", strength=0.25)]


@marks.register
def _assault(result: Assault) -> list[Mark]:
    board = board_of(result)
    points = [_centre(board, result.unit), *(board.hex(name).centre for name in result.path)]
    tone: Tone = "clear" if result.possible else "blocked"
    struck = Area(_region(board, [board.counter(result.target).at]), tone, strength=0.25)
    return [struck, Polyline([*points, _centre(board, result.target)], tone, dashed=not result.possible)]


@marks.register
def _air_strike(result: AirStrike) -> list[Mark]:
    board = board_of(result)
    atlas, aim = board_terrain(board).atlas, cell_named(board, result.aim)
    found: list[Mark] = [Area(atlas.region(atlas.within(aim, 1)), "warning", strength=0.25)]
    for name, attack in result.flak.items():
        if cell_under(board.counter(name)) != aim:
            found.append(
                Polyline((_centre(board, name), atlas.centre(aim)), "info", f"Flak {figure(attack)}", dashed=True)
            )
    return [*found, Area(atlas.region([aim]), "blocked", strength=0.3)]


@marks.register
def _flare(result: Illumination) -> list[Mark]:
    board = board_of(result)
    line = Polyline(
        (_centre(board, result.firer), board.hex(result.aim).centre),
        "clear" if result.possible else "blocked",
        dashed=True,
    )
    return [Area(_region(board, result.hexes), "warning"), line] if result.possible else [line]


@marks.register
def _registration(result: Registration) -> list[Mark]:
    board = board_of(result)
    unseen = board_terrain(board).atlas.region(board_terrain(board).atlas.cells).difference(result.polygon)
    pins = [Pin(board.hex(name).centre, "clear" if seen else "blocked", name) for name, seen in result.targets.items()]
    return [Area(unseen, "shade", strength=0.42), Area(_region(board, result.edge_hexes), "info", strength=0.3), *pins]


@marks.register
def _rally(result: Rally) -> list[Mark]:
    board = board_of(result)
    cell = cell_under(board.counter(result.unit))
    lines = [
        Polyline(line_between(board, cell_under(board.counter(name)), cell), "warning") for name in result.watchers
    ]
    return [Area(board_terrain(board).atlas.region([cell]), "info", strength=0.25), *lines]


@marks.register
def _stacking(result: Stacking) -> list[Mark]:
    board = board_of(result)
    return [Area(_region(board, [stack.hex]), "clear" if stack.fits else "blocked") for stack in result.stacks]
