"""`move`, `route` and `reach` on a board."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from numbers import Real

from crestline.geometry.primitives.lattice import Shape
from crestline.rules.boards.going import LEAVING, SLACK, START, HexMover
from crestline.rules.boards.seeing import end_of
from crestline.rules.boards.stacking import would_overstack
from crestline.rules.boards.words import house, sentences, up_to
from crestline.rules.core.arguments import is_number, refuse
from crestline.rules.core.questions import answers
from crestline.rules.core.results import Result
from crestline.rules.core.words import counted, figure, listed, percent
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.internals import board_terrain, cell_named, cell_under
from crestline.terrain_models.errors import QuestionError, shown
from crestline.terrain_models.table.internals import origin_of


@dataclass(frozen=True)
class HexLeg:
    """A step into one hex, and the move, counted from 1, in which it is completed."""

    hex: str
    terrain: str
    cost: float
    road_rate: bool
    move: int


@dataclass(frozen=True, kw_only=True)
class HexMove(Result):
    """A way across a board. If something bars it, the figures are for the part before that."""

    possible: bool
    """Nothing bars the way, however many moves it takes."""
    reason: str | None
    unit: str
    path: tuple[str, ...]
    """The hexes after the start."""
    cost: float
    """In movement factors; on foot, each hex is one."""
    allowance: float
    """For one move, after mud and snow, and with a quick march if it starts with one."""
    moves: float
    """The moves that are over and the share of the last. At 1 or less, it gets there in this move."""
    length: int
    """In hexes."""
    climbs: int
    """Levels gained."""
    stop: tuple[float, float]
    stop_hex: str
    """Where the first move ends."""
    legs: tuple[HexLeg, ...]
    quick_march: bool
    bog_chance: float
    """That the unit bogs where it starts, and so does not move."""
    overstacked: bool
    """The last hex has no room for it."""
    paid: int = 0
    """Once the first move is made, the moves spent towards a step that costs more than the allowance."""


@dataclass(frozen=True, kw_only=True)
class HexReach(Result):
    """Where a unit can get to."""

    unit: str
    moves: float
    allowance: float
    hexes: tuple[str, ...]
    """Its own first, then the quickest to get to."""
    costs: Mapping[str, float]
    """Of the quickest way to each."""
    bog_chance: float
    polygon: Shape = field(repr=False)


@answers("move", Board)
def move(table: Board, unit: str, path: Sequence[str]) -> HexMove:
    """What a path costs. `path` is every hex after the start."""
    mover = HexMover(table, table.counter(unit))
    return walk(table, mover, path_cells(table, cell_under(mover.counter), path))


@answers("route", Board)
def route(table: Board, unit: str, to: str) -> HexMove:
    """The quickest way to a hex, or to another unit's."""
    mover, goal = HexMover(table, table.counter(unit)), end_of(table, to).cell
    found = mover.search(to=goal)
    if goal not in found:
        return walk(table, mover, [cell_under(mover.counter)], _why_cut_off(mover, found, goal))
    return walk(table, mover, found[goal].cells())


@answers("reach", Board)
def reach(table: Board, unit: str, moves: float = 1) -> HexReach:
    """The hexes that a unit can get to in some moves."""
    if not is_number(moves) or moves < 0:
        raise refuse(table, f"moves is {shown(moves)}. Give a number from 0 up.")
    moves = float(moves)
    mover, atlas = HexMover(table, table.counter(unit)), board_terrain(table).atlas
    found, (bog_chance, bogging) = mover.search(moves=moves), _bogging(mover)
    text = f"{mover.counter.name} can reach {counted(len(found) - 1, 'hex')} from {mover.counter.at}"
    return HexReach(
        text=sentences(f"{text} in {counted(moves, 'move')}.", _allowance_words(mover), bogging),
        unit=mover.counter.name,
        moves=moves,
        allowance=mover.allowance,
        hexes=tuple(atlas.names[cell] for cell in found),
        costs={atlas.names[cell]: arrival.cost for cell, arrival in found.items()},
        bog_chance=bog_chance,
        polygon=atlas.region(found),
    )


def path_cells(board: Board, start: int, path: Sequence[str]) -> list[int]:
    """The start and each hex of a path, which may begin with the start."""
    names = path if isinstance(path, Iterable) and not isinstance(path, str | Mapping) else [path]
    names = list(names)
    is_point = bool(names) and all(isinstance(name, Real) for name in names)
    cells = [cell_named(board, name) for name in ([path] if is_point else names)]
    cells = cells if cells[:1] == [start] else [start, *cells]
    for first, second in pairwise(cells):
        where = f"{origin_of(board).label}: the path {'repeats' if first == second else 'skips'} a hex"
        board_terrain(board).atlas.check_touching(first, second, QuestionError, where, "List every hex on the way")
    return cells


def walk(board: Board, mover: HexMover, cells: Sequence[int], reason: str | None = None) -> HexMove:
    """Follow touching hexes from the start, as far as the first barrier."""
    terrain, names = board_terrain(board), board_terrain(board).atlas.names
    time = START
    legs = []
    paid = 0
    for start, end in pairwise(cells):
        step = mover.step(start, end)
        if step.barrier is not None:
            reason = step.barrier
            break
        is_first_step = time == START
        time = mover.after(time, step.effort)
        if is_first_step and time.moves:
            paid = mover.counter.paid + 1
        legs.append(HexLeg(names[end], step.terrain, step.cost, step.road_rate, time.moves + 1))
    walked, first_move = cells[: len(legs) + 1], sum(leg.move == 1 for leg in legs)
    marching = mover.counter.rifle and not mover.is_vehicle
    quick_march = marching and any(one.move == other.move for one, other in pairwise(legs))
    cost, (bog_chance, bogging) = sum(leg.cost for leg in legs), _bogging(mover)
    overstacked = reason is None and bool(legs) and would_overstack(board, mover.counter, cells[-1])
    unrated = sorted({kind for step in pairwise(walked) for kind in mover.unrated(*step)}) if mover.is_vehicle else []
    text = sentences(
        _verdict(mover, legs, mover.moves(time), reason),
        "That is a quick march." if quick_march and reason is None else _allowance_words(mover) if legs else None,
        bogging if legs else None,
        f"{names[cells[-1]]} has no room for it." if overstacked else None,
        f"{board.rules.name} has no figure for {listed(unrated)}, so nothing is added." if unrated else None,
    )
    return HexMove(
        text=text,
        possible=reason is None,
        reason=reason,
        unit=mover.counter.name,
        path=tuple(names[cell] for cell in cells[1:]),
        cost=cost,
        allowance=mover.rules.quick_march_hexes if marching and first_move > 1 else mover.allowance,
        moves=mover.moves(time),
        length=len(legs),
        climbs=sum(max(terrain.level(end) - terrain.level(start), 0) for start, end in pairwise(walked)),
        stop=terrain.atlas.centre(cells[first_move]),
        stop_hex=names[cells[first_move]],
        legs=tuple(legs),
        quick_march=quick_march,
        bog_chance=bog_chance,
        overstacked=overstacked,
        paid=paid,
    )


def _verdict(mover: HexMover, legs: Sequence[HexLeg], moves: float, reason: str | None) -> str:
    name, start = mover.counter.name, mover.counter.at
    if reason is not None:
        return f"{name} cannot get there. {reason}"
    if not legs:
        return f"{name} stays in {start}."
    way = f"{name} gets from {start} to {legs[-1].hex} in {counted(max(math.ceil(moves), 1), 'move')}"
    if mover.is_vehicle:
        costs = listed([_stretch(list(alike)) for _, alike in groupby(legs, lambda leg: (leg.terrain, leg.cost))])
        way += f", for {counted(sum(leg.cost for leg in legs), 'movement factor')}: {costs}."
    else:
        way += f", by {listed([leg.hex for leg in legs[:-1]])}." if len(legs) > 1 else "."
    if "leave" in mover.rules.house and any(LEAVING in leg.terrain for leg in legs):
        way += " The cost of leaving a hex is a house rule."
    if any(leg.cost > mover.allowance for leg in legs):
        way += " A hex that costs more than the allowance takes as many moves as pay for it (a house rule)."
    if mover.counter.paid and legs[0].cost > mover.allowance + SLACK:
        way += f" It has already paid {counted(mover.counter.paid, 'move')} towards {legs[0].hex}."
    stop = [start, *(leg.hex for leg in legs if leg.move == 1)][-1]
    return f"{way} The first move ends in {stop}." if moves > 1 else way


def _stretch(legs: Sequence[HexLeg]) -> str:
    """Steps that cost the same for the same reason."""
    cost = figure(legs[0].cost) if len(legs) == 1 else f"{len(legs)} × {figure(legs[0].cost)}"
    return f"{cost} to {legs[-1].hex} ({legs[0].terrain})"


def _allowance_words(mover: HexMover) -> str:
    if not mover.is_vehicle:
        ours = " (a house rule)" if mover.counter.category == "cavalry" else ""
        pace = mover.rules.quick_march_hexes if mover.counter.rifle and mover.allowance else 1
        quick = f", or {pace} if all are clear or road" if pace > 1 else ""
        return f"It goes {counted(mover.allowance, 'hex')} a move{quick}{ours}."
    slowed = mover.allowance != mover.counter.movement
    ground = f" in {mover.rules.ground.replace('-', ' ')}{house(mover.rules, 'grounds')}" if slowed else ""
    return f"Its allowance is {figure(mover.allowance)}{ground}."


def _bogging(mover: HexMover) -> tuple[float, str | None]:
    kinds = mover.terrain.kinds(cell_under(mover.counter))
    face, kind = max(((face, kind) for kind, face in mover.rules.bogs_on.items() if kind in kinds), default=(0, ""))
    if not face or mover.counter.category == "infantry":
        return 0.0, None
    return face / 6, f"It starts in {kind}, and bogs on {up_to(face)} ({percent(face / 6)})."


def _why_cut_off(mover: HexMover, reached: Iterable[int], goal: int) -> str:
    """The barrier that stands nearest to the goal."""
    atlas, inside = mover.terrain.atlas, set(reached)
    steps = [(cell, near) for cell in reached for near in atlas.neighbours(cell) if near not in inside]
    nearest = min(steps, key=lambda step: atlas.grid.distance(step[1], goal), default=None)
    return sentences(f"There is no way to {atlas.names[goal]}.", nearest and mover.step(*nearest).barrier)
