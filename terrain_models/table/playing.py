"""What a table needs to know of a move in order to make it. The results themselves belong to the rules."""

from typing import Protocol, runtime_checkable

from crestline.terrain_models.table.features import XY


class PutTo(Protocol):
    """A question as it was put."""

    @property
    def table(self) -> object: ...


@runtime_checkable
class PlannedMove(Protocol):
    """A result of `move` or `route`, on any kind of table. `paid` is the unit's, once the first move is made."""

    @property
    def _asked(self) -> PutTo:
        """Every result carries this. It has an underscore so that it is no part of the answer's data."""

    @property
    def unit(self) -> str: ...
    @property
    def possible(self) -> bool: ...
    @property
    def reason(self) -> str | None: ...
    @property
    def paid(self) -> float: ...


class MoveOnTable(PlannedMove, Protocol):
    """One on a free table, with a height and a facing for each stop."""

    @property
    def stop(self) -> XY: ...
    @property
    def heights(self) -> tuple[float, ...]: ...
    @property
    def facings(self) -> tuple[float, ...]: ...


class MoveOnBoard(PlannedMove, Protocol):
    @property
    def stop_hex(self) -> str: ...


def why_not_made(move: object, table: object) -> str | None:
    """Why something cannot be made as a move on a table, with the remedy; or None if it can."""
    if not isinstance(move, PlannedMove):
        return f"after takes the result of move or route, and this is a {type(move).__name__}. Ask one of those."
    asked_on = move._asked.table
    if asked_on is not table and asked_on != table:
        return (
            f"{move.unit}'s move was worked out on another table, or before this one changed. "
            "Ask for it again on this table."
        )
    if not move.possible:
        return f"{move.unit}'s move cannot be made. {move.reason} Ask for a way that is open, or that stops short."
    return None
