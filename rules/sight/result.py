"""The answer to a question of sight. Lengths are in the table's units."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from crestline.rules.core.results import Result

Cover = Literal["open", "soft", "hard"]
XYZ = tuple[float, float, float]


@dataclass(frozen=True)
class Blocker:
    """What stops a line, and where.

    `kind` is the file's key, or `unit`, `crest`, `table`, `range`, `hexside` or `visibility`.
    """

    name: str
    kind: str
    at: XYZ


@dataclass(frozen=True, kw_only=True)
class PairSighting:
    """The verdict on one observer and one target, within a ruling on squads."""

    observer: str
    target: str
    visible: bool
    fully_visible: bool
    distance: float
    effects: Mapping[str, bool | int] = field(hash=False)
    qualifies: Mapping[str, bool | int] = field(hash=False)
    """What each effect would be if it depended on this target alone, and not on the rest of its squad."""


@dataclass(frozen=True, kw_only=True)
class Sighting(Result):
    """Whether an observer sees a target, what decided it, and by how much.

    Between squads, what has no single value, such as `line` or `step`, is that of the nearest pair with their verdict.
    """

    visible: bool
    fully_visible: bool
    """All of the target that faces the observer is seen."""
    observer: str
    target: str
    range: float
    """In plan, centre to centre."""
    distance: float
    """By the rule set's measure: the range, or the least gap between the bases."""
    effects: Mapping[str, bool | int] = field(default_factory=dict, hash=False)
    """The value of each effect that the rule set defines."""
    picked_point: tuple[float, float] | None = None
    """The point of its base that the shooter picks, if the rule set draws a fan of lines from one."""
    pairs: tuple[PairSighting, ...] = field(default=(), repr=False)
    """Each pair's verdict, if either end is a squad."""
    nearest_pair: tuple[str, str] | None = None
    """If either end is a squad, the observer and the target that `line`, `step` and the like are about."""
    line: tuple[XYZ, XYZ]
    """From the eye to the target's top; or, where the rule set searches for a line and finds one, that line."""
    seen_at: XYZ | None
    """A point of the target that is seen: its top, if that is."""
    blocker: Blocker | None
    """None if visible; else the first thing on the line to the target's top."""
    rule: str
    """The rule that decided, in a sentence."""
    grazing: bool
    """The line is clear, but touches a solid."""
    exposure: float
    """The share of the target's silhouette that is seen, from 0 to 1."""
    hull_down: bool
    cover: Cover
    mutual: bool
    """Each sees the other."""
    seen_back: bool
    """The target sees the observer."""
    clearance: float | None
    """The line's least vertical gap to a solid; negative, how far it falls short; None if a crest or wood decides."""
    close_call: bool
    """Moving an end by the rule set's `tolerance` can change the verdict."""
    spot_chance: float
    """The chance that the visibility dice reach this far; 0 when there is no sight."""
    step: tuple[float, float] | None
    """With `suggest`, the nearest place within a move from which the observer would see."""
