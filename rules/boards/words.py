"""Phrases that rulings on a board share."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from crestline.rules.core.words import listed
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.counters import Counter
from crestline.terrain_models.errors import QuestionError, RulesError
from crestline.terrain_models.table.internals import origin_of
from crestline.terrain_models.table.ruleset import Section

T = TypeVar("T")
S = TypeVar("S", bound=Section)


def times(multiplier: float) -> str:
    """
    >>> times(1 / 3)
    '× 1/3'
    """
    return f"× {Fraction(multiplier).limit_denominator(10_000)}"


def up_to(face: int) -> str:
    """The faces of a die that are no higher than one."""
    return f"1-{min(face, 6)}" if face > 1 else "1" if face == 1 else "no roll"


def some(names: Sequence[str], most: int = 8) -> str:
    return listed([*names[: most - 1], f"{len(names) - most + 1} more"] if len(names) > most else names)


def sentences(*parts: str | None) -> str:
    return " ".join(part for part in parts if part)


def house(section: Section, key: str) -> str:
    return " (a house rule)" if key in section.house else ""


def printed(board: Board, counter: Counter, key: str, value: T | None) -> T:
    """A factor of a counter that a question cannot do without."""
    if value is None:
        raise QuestionError(f"{origin_of(board).label}: unit {counter.name!r} has no {key}. Give it one, or a type.")
    return value


def rules_for(board: Board, section: type[S], what: str) -> S:
    """A section that not every hex rule set has."""
    if not board.rules.has(section):
        raise RulesError(
            f"{origin_of(board).label}: {board.rules.name} has no values for {what}. "
            f"Choose steppe-leader, or give your own rule set a [{section.key}] section."
        )
    return board.rules.section(section)
