"""Whether an overrun or a close assault is allowed."""

from collections.abc import Sequence
from dataclasses import dataclass

from crestline.rules.boards.fire import shelter, target_counter, weather_factor
from crestline.rules.boards.going import SLACK, HexMover
from crestline.rules.boards.movement import HexMove, path_cells, walk
from crestline.rules.boards.seeing import are_enemies
from crestline.rules.boards.settings import HexAssault
from crestline.rules.boards.words import printed, rules_for, sentences
from crestline.rules.core.arguments import switch
from crestline.rules.core.questions import question
from crestline.rules.core.results import Result
from crestline.rules.core.words import counted, figure, signed
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.internals import board_terrain, cell_under, stacks_of


@dataclass(frozen=True, kw_only=True)
class Assault(Result):
    """An overrun or a close assault. When it is not allowed, `attack` is 0."""

    possible: bool
    reason: str | None
    unit: str
    target: str
    path: tuple[str, ...]
    """The hexes moved through first. The attack is made from the last."""
    cost: float
    """Movement factors, with those for an overrun."""
    attack: float
    defence: float | None
    die_modifier: int
    column_shift: int


@question
def overrun(table: Board, unit: str, target: str, *, path: Sequence[str] = (), use_roads: bool = True) -> Assault:
    """Whether a unit may overrun another, after moving along `path`. Without `use_roads` it pays for the terrain."""
    approach = _Approach(table, unit, target, path, use_roads)
    rules, victim = approach.rules, approach.victim
    cost = (approach.move.cost if approach.move else 0) + rules.overrun_cost
    allowance = approach.mover().allowance
    proof = [kind for kind in board_terrain(table).kinds(cell_under(victim)) if kind in rules.overrun_proof]
    if approach.weapon not in (rules.overrun_armour if victim.armoured else rules.overrun_other):
        reason = f"{approach.weapon} weapons cannot overrun {'armour' if victim.armoured else 'anything'}."
    elif proof:
        reason = f"A {proof[0]} hex cannot be overrun."
    elif objection := approach.objection() or approach.mover().step(approach.cell, cell_under(victim)).barrier:
        reason = objection
    elif cost > allowance + SLACK:
        reason = f"It would take {counted(cost, 'movement factor')}, and its allowance is {figure(allowance)}."
    else:
        reason = None
    detail = (
        f"The odds go up {counted(rules.overrun_columns, 'column')}, and it takes {counted(cost, 'movement factor')}."
    )
    return approach.ruling("overrun", reason, cost, rules.overrun_modifier, rules.overrun_columns, detail)


@question
def close_assault(table: Board, unit: str, target: str, *, path: Sequence[str] = (), use_roads: bool = True) -> Assault:
    """Whether a unit may close assault another, after moving along `path`. Engineers in its hex join in."""
    approach = _Approach(table, unit, target, path, use_roads)
    rules, attacker = approach.rules, approach.attacker
    armed = approach.weapon in rules.assault_weapons
    reason = approach.objection() if armed else f"{approach.weapon} weapons cannot close assault."
    party = [
        attacker,
        *(other for other in stacks_of(table).get(approach.cell, ()) if not are_enemies(attacker, other)),
    ]
    engineers = next((member.name for member in party if member.engineer), None)
    modifier = rules.engineer_modifier if engineers else rules.assault_modifier
    detail = engineers and f"That counts the engineers of {engineers}."
    return approach.ruling("close assault", reason, approach.move.cost if approach.move else 0, modifier, 0, detail)


class _Approach:
    """What the two attacks share: the move before, and the hex that it ends in."""

    def __init__(self, board: Board, unit: str, target: str, path: Sequence[str], use_roads: bool) -> None:
        self._board, self._use_roads = board, switch(board, "use_roads", use_roads)
        self.rules = rules_for(board, HexAssault, "overruns and close assaults")
        self.attacker = board.counter(unit)
        self.victim = target_counter(board, self.attacker, target)
        self.weapon = printed(board, self.attacker, "weapon", self.attacker.weapon)
        self._factor = printed(board, self.attacker, "attack", self.attacker.attack)
        cells = path_cells(board, cell_under(self.attacker), path)
        self.cell = cells[-1]
        self.move: HexMove | None = walk(board, self.mover(), cells) if len(cells) > 1 else None

    def mover(self) -> HexMover:
        return HexMover(self._board, self.attacker, use_roads=self._use_roads)

    def objection(self) -> str | None:
        atlas, move = board_terrain(self._board).atlas, self.move
        if not self._factor:
            return "It has no attack factor."
        if move and (not move.possible or move.moves > 1):
            return move.reason or f"It cannot get to {move.path[-1]} in one move."
        if move and (move.quick_march or self.attacker.category == "vehicle"):
            for leg in move.legs:
                if leg.road_rate:
                    return f"It moved into {leg.hex} at the road rate."
        if (distance := atlas.grid.distance(self.cell, cell_under(self.victim))) != 1:
            gap = f"{atlas.names[self.cell]} is {counted(distance, 'hex')} from {self.victim.at}"
            return f"It must be adjacent, and {gap}."
        return None

    def ruling(
        self, verb: str, reason: str | None, cost: float, modifier: int, columns: int, detail: str | None
    ) -> Assault:
        name, victim = self.attacker.name, self.victim
        defence, terrain, sheltered = shelter(self._board, victim)
        attack = self._factor * weather_factor(self._board)
        against = "" if defence is None else f" against {figure(defence)}"
        allowed = (
            f"{name} may {verb} {victim.name}, with {figure(attack)}{against}, {signed(modifier + terrain)} on the die."
        )
        return Assault(
            text=f"{name} cannot {verb} {victim.name}. {reason}" if reason else sentences(allowed, detail, sheltered),
            possible=reason is None,
            reason=reason,
            unit=name,
            target=victim.name,
            path=self.move.path if self.move else (),
            cost=cost,
            attack=0.0 if reason else attack,
            defence=defence,
            die_modifier=modifier + terrain,
            column_shift=columns,
        )
