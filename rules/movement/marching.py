"""Moving a squad together.

The models go one at a time, the foremost first. Each is asked about on the table as the others' first moves have left
it, so no two end a first move on the same ground.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from typing import Any, TypeVar

import numpy as np

from crestline.geometry.primitives.lattice import Floats
from crestline.rules.core.questions import ask
from crestline.rules.core.standing import overlaps_on
from crestline.rules.movement import wording
from crestline.rules.movement.contact import Contact
from crestline.rules.movement.formation import Muster, middle_of
from crestline.rules.movement.result import ModelMove, Move, Route
from crestline.rules.movement.traveller import Traveller
from crestline.rules.policies.coherency import Coherency, coherency
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.errors import QuestionError
from crestline.terrain_models.table.internals import document_of, scale_of, unit_numbers, with_keys
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

AnyMove = TypeVar("AnyMove", bound=Move)
Squad = tuple[str, tuple[Unit, ...]]


def move_squad(table: Table, squad: Squad, places: Sequence[object], sightings: bool) -> Move:
    """Each model follows the path of the squad's middle, shifted to start where it stands."""
    name, models = squad
    middle = middle_of(models)
    path: list[tuple[float, ...]] = []
    for number, place in enumerate(places, 1):
        shift = np.array(path[-1][:2]) - middle if path else np.zeros(2)
        path.append(_waypoint_of_middle(table, models, shift, place, f"waypoint {number}"))

    def move_model(current: Table, model: Unit) -> Move:
        plan = np.array([point[:2] for point in path]).reshape(-1, 2) + model.at - middle
        own = [(*at, *point[2:]) for at, point in zip(np.clip(plan, 0, table.size).tolist(), path, strict=True)]
        try:
            way: Move = ask("move", current, model.name, own, sightings=sightings)
        except QuestionError as error:
            raise QuestionError(f"{error} That is {model.name}'s place; a route lets {name} close up.") from None
        return way

    heading = np.array(path[0][:2]) - middle if path else np.zeros(2)
    ways, after = _in_turn(table, sorted(models, key=lambda model: -float(heading @ model.at)), move_model)
    result = _together(name, ways, after, f"The path takes {name}", f"{name} cannot go that way in formation.")
    return replace(result, path=tuple(path))


def route_squad(table: Table, squad: Squad, to: object, **wishes: Any) -> Route:
    """Each model takes its own best way to a place at the goal."""
    name, models = squad
    formation = Muster(table, models, to, may_keep=(before := _coherency(table, name)) is None or before.coherent)
    scale = scale_of(table)
    goal = formation.goal.point / scale.steps

    def route_model(current: Table, model: Unit) -> Route:
        way: Route = ask("route", current, model.name, formation.place_for(current, model.name), **wishes)
        formation.take(model, way, scale.steps)
        return way

    heading = goal - middle_of(models)
    in_front = sorted(models, key=lambda model: -float(heading @ model.at))
    nearest = sorted(models, key=lambda model: math.dist(model.at, goal))
    ways, after = _in_turn(table, in_front if formation.is_kept else nearest, route_model)
    place = to if isinstance(to, str) else wording.point(Traveller(table, models[0].name).as_given(formation.goal))
    manner = "in formation" if formation.is_kept else "and gathering there"
    result = _together(name, ways, after, f"Going to {place} {manner} takes {name}", f"{name} cannot get to {place}.")
    return replace(result, to=(float(goal[0]), float(goal[1])))


def _waypoint_of_middle(
    table: Table, models: Sequence[Unit], shift: Floats, place: object, what: str
) -> tuple[float, ...]:
    """A unit's name means where the middle is when a model first touches it. `shift` is how far the squad has come."""
    traveller = Traveller(table, models[0].name, [place])
    place = traveller.meant(place)
    waypoint = traveller.waypoint(place, what)
    point = waypoint.point
    other = traveller.to_be_touched(place)
    if other is None:
        return traveller.as_given(waypoint)
    starts = traveller.scale.snap_all(np.array([model.at for model in models]) + shift)
    first = int(np.hypot(*(starts - point).T).argmin())
    touch = Contact(Traveller(table, models[first].name), other).heading_from(starts[first])
    x, y = (middle_of(models) + shift + (touch - starts[first]) / traveller.scale.steps).tolist()
    return x, y


def _in_turn(
    table: Table, models: Sequence[Unit], plan: Callable[[Table, Unit], AnyMove]
) -> tuple[list[AnyMove], Table]:
    """Each model's way, and the table once those that can have made their first moves."""
    ways: list[AnyMove] = []
    for model in models:
        way = plan(table, model)
        halted = [ahead for ahead in ways if ahead.possible and len(ahead.stops) > 1]
        if way.possible:
            table = table.after(way)
        elif way.barrier and way.barrier.name in (ahead.unit for ahead in halted):
            way, table = _behind(table, halted, model, plan) or (way, table)
        ways.append(way)
    return ways, table


def _behind(
    table: Table, halted: Sequence[Move], model: Unit, plan: Callable[[Table, Unit], AnyMove]
) -> tuple[AnyMove, Table] | None:
    """A way that ends where a model ahead only halts, and the table after its first move. None if that has no room."""
    gone_on = table.change_many({way.unit: {"at": way.stops[-1], "z": way.heights[-1]} for way in halted})
    way = plan(gone_on, model)
    if not way.possible:
        return way, table
    number = unit_numbers(table)[model.name]
    entries = list(document_of(table)["unit"])
    entries[number] = document_of(gone_on.after(way))["unit"][number]
    after = with_keys(table, unit=entries)
    is_on_a_model = any(isinstance(each.other, Unit) for each in overlaps_on(after, [after.units[number]]))
    return None if is_on_a_model else (way, after)


def _together(name: str, ways: Sequence[AnyMove], after: Table, lead: str, refusal: str) -> AnyMove:
    """The squad's answer, which is that of its slowest model, or of the first that is stopped."""
    slowest = max(ways, key=lambda way: math.inf if way.moves is None else way.moves)
    squad = replace(slowest, unit=name, models=tuple(map(_as_model, ways)))
    if not slowest.possible:
        reason = f"For {slowest.unit}: {slowest.reason}"
        return replace(squad, text=f"{refusal} {reason}", reason=reason)
    check = _coherency(after, name)
    lines = [f"{lead} {wording.in_moves(slowest.moves or 0)}.", *wording.roll_call(ways, scale_of(after))]
    if check:
        lines.append(wording.keeping_together(check.stragglers))
    return replace(squad, text="\n".join(lines), coherent=check.coherent if check else None)


def _as_model(way: Move) -> ModelMove:
    return ModelMove(**{item.name: getattr(way, item.name) for item in fields(ModelMove) if item.init})


def _coherency(table: Table, squad: str) -> Coherency | None:
    has_rule = table.rules.has(SightRules) and table.rules.section(SightRules).coherency is not None
    return coherency(table, squad) if has_rule else None
