"""The report on a battlefield. Lengths are in the table's units, and time is in moves."""

from dataclasses import dataclass, field

from crestline.geometry.primitives.lattice import Floats
from crestline.rules.core.results import Result


@dataclass(frozen=True, kw_only=True)
class SideAppraisal:
    """One side's ground. The mappings are by objective, and hold None for one that cannot be reached."""

    exposed_share: float
    """Of its zone: what is seen from somewhere in another side's."""
    seen_share: float
    """Of the table: what is seen from somewhere in its zone."""
    moves: dict[str, float | None]
    """By the quickest way from its zone."""
    covered_moves: dict[str, float | None]
    """By the way that is least in sight of the other sides' zones."""


@dataclass(frozen=True, kw_only=True)
class FireLane:
    """A long clear line from a side's zone."""

    side: str
    start: tuple[float, float]
    end: tuple[float, float]
    length: float


@dataclass(frozen=True, kw_only=True, eq=False)
class Appraisal(Result):
    """How the ground serves each side that has a zone."""

    sides: dict[str, SideAppraisal]
    favours: str | None
    """The side that the table favours; None if it is even, or if the advantages cancel."""
    balance: str
    """Whom the table favours and why, in a sentence."""
    lanes: tuple[FireLane, ...]
    """Each side's longest lanes of fire, longest first."""
    model: str
    """The type of model that looks, is looked at and moves."""
    view_shares: Floats = field(repr=False)
    """The share of the table that each spot sees, in even rows from the south. NaN where the model has no room."""

    __eq__ = object.__eq__
    __hash__ = object.__hash__
