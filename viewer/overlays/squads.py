"""The marks of squads: who sees whom, who is in cover, and who strays."""

from collections.abc import Iterator
from enum import Enum

from crestline.rules.core.questions import ask
from crestline.rules.core.results import asked_of
from crestline.rules.policies.coherency import Coherency, formation_of
from crestline.rules.policies.proofs import lines_between
from crestline.rules.policies.shelter import COVER_EFFECT
from crestline.rules.sight.ends import End
from crestline.rules.sight.result import PairSighting, Sighting
from crestline.terrain_models.table.internals import scale_of, units_by_name
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit
from crestline.viewer.overlays.marks import Mark, Polyline, Tone, is_searched, marks

_RING_GAP, _RING_LIFT = 0.16, 0.05
"""Inches from a base out to its ring, and from its floor up to it."""


class Showing(Enum):
    """How a target shows to the squad that looks at it. The values are the words of a key."""

    OPEN = "In the open"
    COVER = "In cover"
    HIDDEN = "Out of sight"

    @property
    def tone(self) -> Tone:
        tones: dict[Showing, Tone] = {Showing.OPEN: "clear", Showing.COVER: "warning", Showing.HIDDEN: "shade"}
        return tones[self]


def ring(table: Table, unit: Unit, tone: Tone, label: str = "", dashed: bool = False) -> Polyline:
    """A closed line round a base, on whatever it stands on."""
    inch = scale_of(table).from_inches(1)
    rim = unit.geometry.convex_hull.buffer(_RING_GAP * inch).simplify(inch / 200).exterior
    return Polyline([(x, y, unit.z + _RING_LIFT * inch) for x, y in rim.coords], tone, label, dashed)


def is_in_cover(pair: PairSighting) -> bool:
    """Whether the target earns cover by itself, whatever the rest of its squad does."""
    return bool(pair.qualifies.get(COVER_EFFECT))


def showings(result: Sighting) -> dict[str, Showing]:
    """A target is in cover only if it is so from every observer that sees it."""
    found = dict.fromkeys((pair.target for pair in result.pairs), Showing.HIDDEN)
    for pair in result.pairs:
        if pair.visible and found[pair.target] is not Showing.OPEN:
            found[pair.target] = Showing.COVER if is_in_cover(pair) else Showing.OPEN
    return found


def target_rings(result: Sighting) -> Iterator[Mark]:
    """A ring round each target, if any is seen. The first of each kind says what it means."""
    table, found = asked_of(result).table, showings(result)
    if set(found.values()) == {Showing.HIDDEN}:
        return
    unexplained = set(Showing) if COVER_EFFECT in result.effects else {Showing.HIDDEN}
    for name, showing in found.items():
        if unit := units_by_name(table).get(name):
            label = showing.value if showing in unexplained else ""
            unexplained.discard(showing)
            yield ring(table, unit, showing.tone, label, dashed=showing is Showing.HIDDEN)


def further_lines(result: Sighting) -> Iterator[Mark]:
    """With the ruling's own line, these give each model that sees or is seen the shortest one that it has."""
    shortest: dict[tuple[str, str], PairSighting] = {}
    for pair in sorted((pair for pair in result.pairs if pair.visible), key=lambda pair: pair.distance):
        shortest.setdefault(("observer", pair.observer), pair)
        shortest.setdefault(("target", pair.target), pair)
    names = dict.fromkeys((pair.observer, pair.target) for pair in shortest.values())
    pairs = [ends_of(result, pair) for pair in names if pair != result.nearest_pair]
    table = asked_of(result).table
    if is_searched(table):
        yield from (Polyline(line, "clear") for line in lines_between(table, pairs))
    else:
        rulings = (ask("sight", table, *pair) for pair in pairs)
        yield from (Polyline((ruling.line[0], ruling.seen_at), "clear") for ruling in rulings)


def ends_of(result: Sighting, pair: tuple[str, str] | None = None) -> tuple[End, End]:
    """One pair of a ruling, as a question takes them. By default it is the pair that the ruling's line joins."""
    arguments = asked_of(result).arguments
    names = pair or result.nearest_pair or (result.observer, result.target)
    observer, target = (
        name if isinstance(arguments[role], str) else arguments[role]
        for role, name in zip(("observer", "target"), names, strict=True)
    )
    return observer, target


@marks.register
def _coherency(result: Coherency) -> list[Mark]:
    """A link between each two neighbours, each gap that is too wide, and a ring round each straggler."""
    table = asked_of(result).table
    formation = formation_of(table, result.squad)

    def between(first: int, second: int) -> list[tuple[float, float, float]]:
        ends = formation.units[first], formation.units[second]
        return [(*unit.at, unit.z + _RING_LIFT * scale_of(table).from_inches(1)) for unit in ends]

    excesses = {frozenset(fault.gap): fault.excess for fault in reversed(list(formation.faults()))}
    links = [Polyline(between(*pair), "clear") for pair in formation.links()]
    # The worst gap is the one to mend first, and a label on each would bury the squad.
    worst = max(excesses, key=excesses.__getitem__, default=None)
    gaps = [
        Polyline(between(*gap), "blocked", f"{scale_of(table).say(excess)} too far" if gap == worst else "", True)
        for gap, excess in excesses.items()
    ]
    return [*links, *gaps, *(ring(table, table.unit(name), "blocked") for name in result.stragglers)]
