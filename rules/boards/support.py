"""Air strikes, flares, and the targets that guns may pre-register."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

import numpy as np

from crestline.geometry.primitives.lattice import Shape
from crestline.rules.boards.seeing import End, end_of, seen_from, side_named
from crestline.rules.boards.settings import NIGHT, HexSight, HexSupport
from crestline.rules.boards.words import house, printed, rules_for, sentences, some, up_to
from crestline.rules.core import progress
from crestline.rules.core.questions import question
from crestline.rules.core.results import Result
from crestline.rules.core.words import counted, figure, listed, percent
from crestline.terrain_models.boards.atlas import Atlas
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.internals import board_terrain, cell_under, stacks_of
from crestline.terrain_models.errors import QuestionError, nearest, shown
from crestline.terrain_models.table.internals import origin_of

Edge = Literal["north", "east", "south", "west"]


@dataclass(frozen=True, kw_only=True)
class AirStrike(Result):
    """The risks of an air strike, to friends and to the aircraft."""

    side: str
    aim: str
    friends: tuple[str, ...]
    """The side's own units in or next to the hex."""
    stray_chance: float
    """That the strike falls on them."""
    flak: Mapping[str, float]
    """The attack factor of each other unit that may fire at the aircraft."""


@dataclass(frozen=True, kw_only=True)
class Illumination(Result):
    """Whether a flare can be fired, and what it would light."""

    possible: bool
    reason: str | None
    firer: str
    aim: str
    range: int
    hexes: tuple[str, ...]
    units: tuple[str, ...]
    """Those in the lit hexes."""


@dataclass(frozen=True, kw_only=True)
class Registration(Result):
    """The hexes that may be pre-registered from an edge, and whether some chosen targets are among them."""

    possible: bool
    reason: str | None
    edge: str
    edge_hexes: tuple[str, ...]
    hexes: tuple[str, ...]
    targets: Mapping[str, str | None]
    """For each chosen target, the nearest hex of the edge that sees it."""
    polygon: Shape = field(repr=False)


@question
def air_strike(table: Board, side: str, aim: str) -> AirStrike:
    """The chance that one side's air strike on a hex or unit falls on friends, and who may fire at it."""
    rules, atlas = rules_for(table, HexSupport, "air strikes"), board_terrain(table).atlas
    own = side_named(table, side)
    cell, friends, flak = end_of(table, aim).cell, [], {}
    for unit in table.counters:
        distance = atlas.grid.distance(cell, cell_under(unit))
        multiplier = rules.flak_gun if unit.anti_aircraft else unit.weapon and rules.flak_weapons.get(unit.weapon)
        if unit.side == own and distance <= 1:
            friends.append(unit.name)
        elif unit.side != own and distance <= rules.flak_range and multiplier and unit.attack:
            flak[unit.name] = unit.attack * multiplier
    chance = rules.stray_on / 6 if friends else 0.0
    risk = f"is next to {listed(friends)}, and falls on friends on {up_to(rules.stray_on)} ({percent(chance)})"
    guns = listed([f"{name} with {figure(attack)}" for name, attack in flak.items()])
    text = sentences(
        f"The air strike on {atlas.names[cell]} {risk if friends else 'has no friends next to it'}.",
        f"The aircraft may be fired at by {guns}." if flak else "Nothing can fire at the aircraft.",
    )
    return AirStrike(text=text, side=own, aim=atlas.names[cell], friends=tuple(friends), stray_chance=chance, flak=flak)


@question
def flare(table: Board, firer: str, aim: str) -> Illumination:
    """Whether a unit can put a flare on a hex, which needs range but no sight, and what it would light."""
    rules, atlas = table.rules.section(HexSight), board_terrain(table).atlas
    gun, cell = table.counter(firer), end_of(table, aim).cell
    distance, reach = atlas.grid.distance(cell_under(gun), cell), printed(table, gun, "range", gun.range)
    reason = f"The range is {counted(distance, 'hex')}, and its weapon reaches {reach}." if distance > reach else None
    lit = [] if reason else atlas.within(cell, rules.flare_radius)
    hexes = [atlas.names[cell] for cell in lit]
    units = [unit.name for cell in lit for unit in stacks_of(table).get(cell, ())]
    text = sentences(
        f"{gun.name} {'cannot' if reason else 'can'} put a flare on {atlas.names[cell]}.",
        reason or f"It lights {some(hexes)} for its own side{house(rules, 'flare_radius')}.",
        f"That takes in {some(units)}." if units else None,
        None if reason or rules.visibility == NIGHT else "It makes a difference only at night.",
    )
    return Illumination(
        text=text,
        possible=reason is None,
        reason=reason,
        firer=gun.name,
        aim=atlas.names[cell],
        range=distance,
        hexes=tuple(hexes),
        units=tuple(units),
    )


@question
def preregister(table: Board, edge: Edge, *, targets: Sequence[str] = (), board: str | None = None) -> Registration:
    """The hexes seen from some hex of an edge, in the visibility in force. `board` picks one of those joined."""
    rules, atlas = rules_for(table, HexSupport, "pre-registered targets"), board_terrain(table).atlas
    posts = _edge_cells(atlas, str(edge).lower(), board, origin_of(table).label)
    names = targets if isinstance(targets, list | tuple) else [targets]
    chosen = np.array(list(dict.fromkeys(end_of(table, name).cell for name in names)), np.int64)
    seen = np.zeros(len(atlas.cells), bool)
    for (post,) in progress.batches(np.array(posts), 1):
        seen[~seen] = seen_from(table, End("", int(post)), atlas.cells[~seen])
    views = {post: seen_from(table, End("", post), chosen) for post in posts}
    witnesses = {}
    for number, cell in enumerate(chosen.tolist()):
        able = sorted((atlas.grid.distance(post, cell), post) for post in posts if views[post][number])
        witnesses[atlas.names[cell]] = atlas.names[able[0][1]] if able else None
    where = f"the {str(edge).lower()} edge{f' of board {str(board).upper()}' if board else ''}"
    hidden = [name for name, witness in witnesses.items() if witness is None]
    reason = sentences(
        f"No hex of {where} sees {some(hidden)}." if hidden else None,
        f"There may be {rules.most_preregistered} targets at most." * (len(chosen) > rules.most_preregistered),
    )
    allowed = listed([f"{name} (seen from {witness})" for name, witness in witnesses.items()])
    text = sentences(
        f"Those targets are not allowed. {reason}" if reason else allowed and f"{allowed} may be pre-registered.",
        f"From {where}, any {rules.most_preregistered} of {counted(int(seen.sum()), 'hex')} may be chosen.",
    )
    return Registration(
        text=text,
        possible=not reason,
        reason=reason or None,
        edge=str(edge).lower(),
        edge_hexes=tuple(atlas.names[post] for post in posts),
        hexes=tuple(atlas.names[cell] for cell in atlas.cells[seen].tolist()),
        targets=witnesses,
        polygon=atlas.region(atlas.cells[seen]),
    )


def _edge_cells(atlas: Atlas, edge: str, board: str | None, where: str) -> list[int]:
    """The outermost hex of each row or column, as the board lies."""
    if edge not in get_args(Edge):
        raise QuestionError(f"{where}: there is no edge {shown(edge)}. {nearest(edge, get_args(Edge))}")
    number = None if board is None else atlas.sheet(board, QuestionError, where).number
    cells = {cell for cell, address in atlas.addresses.items() if number in (None, address[0])}
    outward = 1 if edge in ("east", "south") else -1
    if (edge in ("east", "west")) == atlas.pointy:
        beyond = [2 * outward]
    else:
        beyond = [outward * atlas.grid.stride + half for half in (-1, 1)]
    return [cell for cell in atlas.names if cell in cells and not any(cell + step in cells for step in beyond)]
