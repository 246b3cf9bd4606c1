"""The marks of a line of sight."""

import math

import shapely

from crestline.rules.core.results import asked_of, plain
from crestline.rules.core.words import compass
from crestline.rules.policies.shelter import COVER_EFFECT
from crestline.rules.sight.result import Blocker, Sighting
from crestline.terrain_models.table.internals import scale_of, units_by_name
from crestline.viewer.overlays.marks import Area, Mark, Pin, Polyline, marks
from crestline.viewer.overlays.squads import Showing, ends_of, further_lines, ring, target_rings
from crestline.viewer.sheets.command_line import command_words, word


@marks.register
def _sighting(result: Sighting) -> list[Mark]:
    if result.pairs:
        return [*further_lines(result), *target_rings(result), *_line(result)]
    return [*_fan(result), *_cover_ring(result), *_line(result)]


def _line(result: Sighting) -> list[Mark]:
    eye, top = result.line
    if result.blocker is None:
        return [Polyline((eye, result.seen_at or top), "clear"), *_bare_ends(result)]
    stop = result.blocker.at
    if result.blocker.kind == "crest":  # Its place is at the summit's height, which is off the line.
        stop = (*stop[:2], eye[2] + (top[2] - eye[2]) * math.dist(eye[:2], stop[:2]) / result.range)
    return [
        Polyline((eye, stop), "blocked"),
        Polyline((stop, top), "blocked", dashed=True),
        *_bare_ends(result),
        Pin(stop, "blocked", blocker_name(result.blocker)),
        *_step(result),
    ]


def blocker_name(blocker: Blocker) -> str:
    if blocker.kind == "range":
        return f"Range limit: {blocker.name}"
    return f"Crest of {blocker.name}" if blocker.kind == "crest" else blocker.name


def _bare_ends(result: Sighting) -> list[Mark]:
    """Pins for the ends that no unit marks."""
    ends = zip(("Observer", "Target"), ends_of(result), result.line, strict=True)
    return [Pin(at, "shade", role) for role, end, at in ends if not isinstance(end, str)]


def _cover_ring(result: Sighting) -> list[Mark]:
    table = asked_of(result).table
    target = units_by_name(table).get(result.target)
    if target is None or not (result.visible and result.effects.get(COVER_EFFECT)):
        return []
    return [ring(table, target, Showing.COVER.tone, Showing.COVER.value)]


def _fan(result: Sighting) -> list[Mark]:
    """The lines from the picked point to the target's base: a patch on the ground, or else its edges."""
    table = asked_of(result).table
    target = units_by_name(table).get(result.target)
    if target is None or result.picked_point is None or not result.visible:
        return []
    picked = (*result.picked_point, table.unit(result.observer).z)
    hull = target.geometry.union(shapely.Point(result.picked_point)).convex_hull
    corners = shapely.get_coordinates(hull)[:-1].tolist()
    if list(result.picked_point) not in corners:  # One base is over the other.
        return []
    tip = corners.index(list(result.picked_point))
    left, right = ((*corners[(tip + step) % len(corners)], target.z) for step in (-1, 1))
    edges = Polyline((left, picked, right), "info", dashed=True)
    is_on_ground = picked[2] == target.z == table.ground_height(*target.at)
    wedge = Area(hull.difference(target.geometry), "info", strength=0.16)
    return [wedge if is_on_ground else edges, Pin(picked, "info")]


def _step(result: Sighting) -> list[Mark]:
    if result.step is None:
        return []
    start = result.line[0][:2]
    east, north = result.step[0] - start[0], result.step[1] - start[1]
    words = f"Step {scale_of(asked_of(result).table).say(math.hypot(east, north))} {compass(east, north)}"
    return [Polyline((start, result.step), "warning"), Pin(result.step, "warning", words)]


@command_words.register
def _words(result: Sighting) -> list[str]:
    """The command suggests a step unless told not to, so only the ends are needed."""
    return [word(plain(asked_of(result).arguments[end])) for end in ("observer", "target")]
