"""Rulings on movement, in plain words."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from crestline.geometry.paths.subdivision import OUTSIDE
from crestline.rules.core.words import listed, percent
from crestline.rules.movement.going import Obstacle
from crestline.rules.movement.graph import Country
from crestline.rules.movement.result import XY, Barrier, Leg, ModelMove, Move, StoreyReach
from crestline.rules.movement.stops import Stop
from crestline.rules.movement.traveller import Traveller
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.table.features import Bridge, Floor

_UPRIGHT_LEGS = ("climb", "descent")
_MOST_STOPS = 8
_LEAST_UPHILL = 0.005
"""Inches. Less is not worth a mention."""
_GAITS = {"infantry": "infantry", "cavalry": "cavalry", "vehicle": "vehicles", "gun": "guns"}


class Named(Protocol):
    """A feature, an obstacle or a barrier."""

    @property
    def name(self) -> str: ...
    @property
    def kind(self) -> str: ...


def in_moves(moves: float) -> str:
    """A time, never rounded to a whole number of moves that it overruns.

    >>> in_moves(1), in_moves(2.6349), in_moves(2.003)
    ('1 move', '2.63 moves', '2.01 moves')
    """
    shown = round(moves, 2) or round(moves, 4)
    if shown % 1 == 0 and moves - shown > 1e-4:
        shown += 0.01
    return f"{shown:g} move{'' if shown == 1 else 's'}"


def point(at: Sequence[float]) -> str:
    return f"({', '.join(f'{round(number, 2):g}' for number in at)})"


def stop_of(result: ModelMove, number: int, scale: Scale) -> str:
    """Where a move ends, and how high if the path has to do with floors."""
    height = result.heights[number]
    has_storeys = any(leg.rise or leg.going == "floor" for leg in result.legs)
    return point(result.stops[number]) + (f" {scale.say(height)} up" if has_storeys and height else "")


def length_of(leg: Leg, scale: Scale) -> str:
    """That of a climb to a floor is its height."""
    if leg.rise:
        return scale.say(abs(leg.rise))
    return "" if leg.going in _UPRIGHT_LEGS else scale.say(leg.length)


def going_of(leg: Leg) -> str:
    if leg.going == "climb":
        return f"climb onto {leg.name}"
    if leg.going == "descent":
        return f"down from {leg.name}"
    if leg.name is None:
        return "open ground"
    return leg.name if leg.going in leg.name.casefold() else f"{leg.name} ({leg.going})"


def why_stopped(traveller: Traveller, country: Country, faces: Sequence[int], at: XY, squeezed: bool) -> str:
    """The reason why a path ends at a barrier, or between two."""
    goings = [None if face == OUTSIDE else country.goings[face] for face in faces]
    features = [(going.obstacle or going.feature) if going else None for going in goings]
    names = [
        "the table's edge" if face == OUTSIDE else feature.name if feature else "open ground"
        for face, feature in zip(faces, features, strict=True)
    ]
    if squeezed or len(set(names)) > 1:
        pair = list(dict.fromkeys(names))[:2]
        between = listed(pair) if len(pair) > 1 else f"the two parts of {pair[0]}"
        if any(isinstance(feature, Obstacle) for feature in features):
            return f"There is no room between {between} at {point(at)}."
        return f"There is no way between {between}, which touch at {point(at)}."
    feature, mover = features[0], country.mover
    stops = f"{names[0][0].upper()}{names[0][1:]} stops it at {point(at)}"
    if feature is None:
        return f"{stops}: it has no speed across country."
    if isinstance(feature, Obstacle):
        return f"{stops}: {_why_obstructed(traveller, feature)} (house rule)."
    if id(feature) in mover.railed:
        return f"{stops}: {_GAITS[mover.gait]} leave a raised bridge only by its ends (house rule)."
    if isinstance(feature, Bridge) and mover.is_refused_by(feature):
        return f"{stops}: a class {feature.bridge_class} bridge never takes {_GAITS[mover.gait]}."
    if isinstance(feature, Bridge) and mover.too_heavy_by(feature):
        return f"{stops}: the bridge is class {feature.bridge_class}, and it needs class {mover.bridge_class}."
    if isinstance(feature, Floor):
        return f"{stops}: it is too tall to go under that floor."
    rule = f"speed.{feature.kind}"
    house = " (house rule)" if {rule, f"{rule}.{mover.gait}"} & set(traveller.rules.house) else ""
    return f"{stops}: {_GAITS[mover.gait]} cannot enter a {feature.kind}{house}."


def _why_obstructed(traveller: Traveller, obstacle: Obstacle) -> str:
    width = traveller.scale.say(traveller.unit.size[1])
    gaits = _GAITS[traveller.mover.gait]
    if obstacle.cause == "unit":
        return "no unit passes through an enemy"
    if obstacle.cause == "cliff":
        return f"{gaits} cannot go up or down a sheer face of {traveller.rules.cliff_contours} or more contours"
    if obstacle.cause == "edge":
        return "there is nothing to stand on"
    if obstacle.cause == "margin" and obstacle.kind == "floor":
        return f"{traveller.unit.name} is too tall to go under that floor"
    if obstacle.cause == "margin":
        return f"{traveller.unit.name} is {width} wide, and {gaits} keep clear of a {obstacle.kind}"
    gap = "the gap in it" if obstacle.other == obstacle.name else f"the gap between it and {obstacle.other}"
    return f"{traveller.unit.name} is {width} wide, and {gap} is narrower"


def stopped_because(barrier: Barrier, why: str) -> str:
    return f"{barrier.name[0].upper()}{barrier.name[1:]} stops it at {point(barrier.at)}: {why} (house rule)."


def why_no_room(barrier: Barrier) -> str:
    return stopped_because(barrier, f"no move may end on a {'friend' if barrier.kind == 'unit' else barrier.kind}")


def cannot_climb(traveller: Traveller, is_up: bool) -> str:
    return f"its type, {traveller.unit.type}, cannot climb {'up' if is_up else 'down'}"


def halts(stops: Sequence[Stop]) -> str:
    """A sentence on what cuts moves short, or nothing."""
    names = list(dict.fromkeys(stop.short_of for stop in stops if stop.short_of))
    return f"It halts short of {listed(names)}, since a move must end where the model has room." if names else ""


def account(result: Move, headline: str, scale: Scale) -> str:
    """A headline, the legs a line each, and what else happens on the way."""
    legs = [f"  {length_of(leg, scale):>9}  {leg.moves:5.2f}  {going_of(leg)}" for leg in result.legs]
    heads = [f"  {'Length':>9}  Moves  Going"] if legs else []
    notes = [result.text] if result.text and result.possible else []
    stops = _stops(result, scale)
    return "\n".join([headline, *heads, *legs, *stops, *notes, *hazards(result, scale), *_sightings(result)])


def _stops(result: Move, scale: Scale) -> Iterator[str]:
    if result.legs and len(result.stops) > 1:
        shown = [stop_of(result, number, scale) for number in range(min(len(result.stops), _MOST_STOPS + 1))]
        if len(result.stops) > len(shown):
            shown[-1] = f"{len(result.stops) - _MOST_STOPS:,} more places"
        yield f"The moves end at {listed(shown)}."


def hazards(result: Move, scale: Scale) -> Iterator[str]:
    for bridge in result.bridges:
        if excess := bridge.too_heavy_by:
            yield (
                f"{result.unit} is {excess} class{'es' * (excess > 1)} too heavy for {bridge.name}: "
                f"{percent(bridge.cross_chance)} to get across, {percent(bridge.collapse_chance)} that it collapses, "
                f"{percent(bridge.loss_chance)} to be lost."
            )
    for drift in result.drifts:
        yield (
            f"{drift.name} may carry it {scale.say(drift.distances[0])} to {scale.say(drift.distances[-1])} "
            f"downstream of {point(drift.at)}, on a D6."
        )


def _sightings(result: Move) -> Iterator[str]:
    if from_start := [first.enemy for first in result.seen_by if first.length == 0]:
        yield f"{listed(from_start)} see{'s' * (len(from_start) == 1)} it from the start."
    for first in result.seen_by:
        if first.length:
            yield f"{first.enemy} first sees it at {point(first.at)}, after {in_moves(first.moves)}."
    if result.exposed_moves:
        yield f"It is in sight for {in_moves(result.exposed_moves)}."


def roll_call(ways: Sequence[Move], scale: Scale) -> Iterator[str]:
    """A line for each model of a squad."""
    width = max(len("Model"), *(len(way.unit) for way in ways))
    yield f"  {'Model':<{width}}  {'Length':>9}  Moves  First move ends"
    for way in ways:
        yield f"  {way.unit:<{width}}  {scale.say(way.length):>9}  {way.moves:5.2f}  {stop_of(way, 0, scale)}"


def keeping_together(stragglers: Sequence[str]) -> str:
    if stragglers:
        return f"After the first move it is out of coherency, because of {listed(stragglers)}."
    return "After the first move it is in coherency."


def storeys_reached(storeys: Sequence[StoreyReach], scale: Scale) -> str:
    """A sentence on the floors and roofs in a reach, with a space before it; or nothing."""
    parts = [
        f"{storey.area:,.0f} {scale.name}² at {scale.say(storey.z)} up, on {listed(storey.names)}"
        for storey in storeys
        if storey.z is not None
    ]
    return f" Above the ground it can get to {'; and '.join(parts)}." if parts else ""


def extent(result: Move, scale: Scale) -> str:
    climbs = f", with {result.climbs} climb{'s' * (result.climbs > 1)}" if result.climbs else ""
    if (uphill := sum(leg.uphill for leg in result.legs)) >= scale.from_inches(_LEAST_UPHILL):
        climbs += f"{' and' if climbs else ', with'} {scale.say(uphill)} of height gained on slopes"
    return f"{in_moves(result.moves or 0)} over {scale.say(result.length)}{climbs}"
