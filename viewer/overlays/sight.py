"""The marks of a line of sight."""

import math

from crestline.rules.core.results import asked_of, plain
from crestline.rules.core.words import compass
from crestline.rules.sight.result import Blocker, Sighting
from crestline.terrain_models.table.internals import scale_of, units_by_name
from crestline.viewer.overlays.marks import Mark, Pin, Polyline, marks
from crestline.viewer.sheets.command_line import command_words, word


@marks.register
def _sighting(result: Sighting) -> list[Mark]:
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
    return f"Crest of {blocker.name}" if blocker.kind == "crest" else blocker.name


def _bare_ends(result: Sighting) -> list[Mark]:
    """Pins for the ends that no unit marks."""
    asked = asked_of(result)
    ends = zip(("observer", "target"), result.line, strict=True)
    return [Pin(at, "shade", role.capitalize()) for role, at in ends if not _is_unit(result, asked.arguments[role])]


def _is_unit(result: Sighting, end: object) -> bool:
    return isinstance(end, str) and end in units_by_name(asked_of(result).table)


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
