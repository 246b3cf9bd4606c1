"""The answer to a question of sight. Lengths are in the table's units."""

from dataclasses import dataclass
from typing import Literal

from crestline.rules.core.results import Result

Cover = Literal["open", "soft", "hard"]
XYZ = tuple[float, float, float]


@dataclass(frozen=True)
class Blocker:
    """What stops a line, and where. `kind` is the file's key, or `crest`, `table`, `hexside` or `visibility`."""

    name: str
    kind: str
    at: XYZ


@dataclass(frozen=True, kw_only=True)
class Sighting(Result):
    """Whether an observer sees a target, what decided it, and by how much."""

    visible: bool
    observer: str
    target: str
    range: float
    """In plan, centre to centre."""
    line: tuple[XYZ, XYZ]
    """From the eye to the target's top."""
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
