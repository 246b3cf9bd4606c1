"""The marks of shots, templates, morale checks and volleys."""

from collections.abc import Sequence

import shapely

from crestline.rules.core.results import asked_of
from crestline.rules.core.words import percent
from crestline.rules.fire.phrases import shelter_words
from crestline.rules.fire.results import MoraleCheck, Shot, TemplateRuling, TemplateSection, Volley
from crestline.rules.fire.settings import MoraleRules
from crestline.terrain_models.table.internals import scale_of, units_by_name
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit
from crestline.viewer.overlays.marks import Area, Mark, Pin, Polyline, Tone, marks
from crestline.viewer.sheets.command_line import command_words

COVER_TONES: dict[str, Tone] = {"open": "blocked", "soft": "warning", "hard": "clear"}


@marks.register
def _shot(result: Shot) -> list[Mark]:
    label = percent(result.kill_chance) if result.kill_chance is not None else "No shot"
    found: list[Mark] = [Polyline(result.line, "clear" if result.possible else "blocked", label, not result.possible)]
    if result.impact is not None and result.possible:
        found.append(Pin(result.impact, "warning", f"{result.face} {result.angle:g}°"))
    known = units_by_name(asked_of(result).table)
    ends = zip((result.firer, result.target), result.line, ("Firer", "Target"), strict=True)
    return found + [Pin(at, "shade", role) for name, at, role in ends if name not in known]


@marks.register
def _template(result: TemplateRuling) -> list[Mark]:
    if result.aim is None:
        return []
    table = asked_of(result).table
    ring = [] if result.safe_ring is None else [Area(result.safe_ring, "info", strength=0.08)]
    sections = [Area(s.geometry, section_tone(result, s), _faces_label(s.faces), 0.3) for s in result.sections]
    friends = [Pin(table.unit(name).at, "warning", f"Friend: {name}") for name in result.friends]
    return [*ring, *sections, *line_of_fire(result), *friends, *spared(result)]


def spared(result: TemplateRuling) -> list[Mark]:
    """Who is sheltered, from which bursts and by what; and a target that a cone falls short of."""
    table = asked_of(result).table
    found: list[Mark] = []
    for name, figure in result.sheltered.items():
        at = table.unit(name).at
        found += [Polyline((burst, at), "clear", dashed=True) for burst in figure.bursts if burst != at]
        found.append(Pin(at, "clear", f"Sheltered by {shelter_words(result, name)}"))
    if result.out_of_range:
        found.append(Pin(table.unit(result.out_of_range).at, "shade", "Out of range"))
    return found


def section_tone(result: TemplateRuling, section: TemplateSection) -> Tone:
    """Red where the fire falls or must fall, amber where it may, and grey where it does not."""
    if not result.possible or (result.roll and not section.rolled):
        return "shade"
    return "blocked" if section.rolled or len(section.faces) == 6 else "warning"


def line_of_fire(result: TemplateRuling) -> list[Mark]:
    """The part that is on the table and outside the template."""
    line = shapely.clip_by_rect(shapely.LineString([result.firer, result.aim]), 0, 0, *asked_of(result).table.size)
    outside = line.difference(shapely.union_all([section.geometry for section in result.sections]).convex_hull)
    return [Polyline(list(part.coords), "shade", dashed=True) for part in shapely.get_parts(outside) if part.length]


def _faces_label(faces: Sequence[int]) -> str:
    return "" if len(faces) == 6 else " ".join(map(str, faces))


@marks.register
def _morale(result: MoraleCheck) -> list[Mark]:
    table = asked_of(result).table
    leader, limit = table.unit(result.leader), table.rules.section(MoraleRules).control_distance
    control = Area(shapely.Point(leader.at).buffer(limit), "info", strength=0.12)
    members = [
        Area(table.unit(name).geometry.buffer(scale_of(table).from_inches(0.25)), COVER_TONES[cover], strength=0.8)
        for name, cover in result.covers.items()
    ]
    return [control, *members, *_to_headquarters(result, table)]


def _to_headquarters(result: MoraleCheck, table: Table) -> list[Mark]:
    base = asked_of(result).arguments.get("headquarters")
    if base is None:
        return []
    at = table.unit(base).at if isinstance(base, str) else tuple(base["at"] if "at" in list(base) else base)[:2]
    seen = bool(result.sees_headquarters)
    start = table.unit(result.sees_headquarters[0] if seen else result.leader).at
    return [Polyline((start, at), "clear" if seen else "blocked", dashed=not seen), Pin(at, "info", "Headquarters")]


@marks.register
def _volley(result: Volley) -> list[Mark]:
    table = asked_of(result).table
    target = _eye(table.unit(result.target))
    tanks = [unit for unit in map(table.unit, result.left_out) if unit.profile.category == "tank"]
    return [
        *(Polyline((_eye(table.unit(name)), target), "clear") for name in result.counted),
        *(Polyline((_eye(unit), target), "blocked", dashed=True) for unit in tanks),
    ]


def _eye(unit: Unit) -> tuple[float, float, float]:
    return (*unit.at, unit.z + unit.eye)


@command_words.register
def _volley_words(result: Volley) -> list[str]:
    arguments = asked_of(result).arguments
    firers = [arguments["firers"]] if isinstance(arguments["firers"], str) else arguments["firers"]
    markers = ["--markers", str(arguments["markers"])] if arguments.get("markers") else []
    hits = [word for name, taken in (arguments.get("hits") or {}).items() for word in ("--hits", f"{name}={taken}")]
    return [*firers, result.target, *markers, *hits]
