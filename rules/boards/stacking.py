"""Whether the counters fit in their hexes."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from crestline.rules.boards.settings import HexStacking
from crestline.rules.boards.words import rules_for, sentences
from crestline.rules.core.questions import question
from crestline.rules.core.results import Result
from crestline.rules.core.words import counted, listed
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.counters import Counter
from crestline.terrain_models.boards.internals import stacks_of


@dataclass(frozen=True)
class Stack:
    """The units in one hex. `load` is the share of its room that they take."""

    hex: str
    units: tuple[str, ...]
    load: float
    fits: bool


@dataclass(frozen=True, kw_only=True)
class Stacking(Result):
    """Every hex with more than one unit in it."""

    legal: bool
    overstacked: tuple[str, ...]
    stacks: tuple[Stack, ...]


@question
def stacking(table: Board) -> Stacking:
    """Check that no hex holds more units than the rule set allows."""
    rules = rules_for(table, HexStacking, "stacking")
    stacks = [
        Stack(units[0].at, tuple(unit.name for unit in units), float(load), load <= 1)
        for _, units in sorted(stacks_of(table).items())
        if len(units) > 1 and (load := _load(rules, units))
    ]
    over = [stack for stack in stacks if not stack.fits]
    text = sentences(
        *([f"{stack.hex} is overstacked, with {listed(stack.units)}." for stack in over] or ["Every stack fits."]),
        f"A hex holds {rules.companies} {'company' if rules.companies == 1 else 'companies'} "
        f"or {counted(rules.gun_platoons, 'gun platoon')}.",
    )
    return Stacking(text=text, legal=not over, overstacked=tuple(stack.hex for stack in over), stacks=tuple(stacks))


def would_overstack(board: Board, counter: Counter, cell: int) -> bool:
    others = [other for other in stacks_of(board).get(cell, ()) if other is not counter]
    return board.rules.has(HexStacking) and _load(board.rules.section(HexStacking), [counter, *others]) > 1


def _load(rules: HexStacking, units: Iterable[Counter]) -> Fraction:
    shares = (Fraction(1, rules.gun_platoons if unit.category == "gun" else rules.companies) for unit in units)
    return sum(shares, Fraction(0))
