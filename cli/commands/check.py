"""`crestline check`."""

import json
from collections import Counter
from typing import Any

import shapely
import typer

from crestline.cli import options
from crestline.rules.core.standing import astride_buildings, overlaps_on
from crestline.rules.core.words import listed
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.internals import board_summary
from crestline.terrain_models.document.documents import TERRAIN_KINDS, vertex_count
from crestline.terrain_models.document.spelling import folded
from crestline.terrain_models.errors import nearest, shown
from crestline.terrain_models.table.features import Hill
from crestline.terrain_models.table.internals import document_of, squads_of
from crestline.terrain_models.table.kinds import counted_kind
from crestline.terrain_models.table.ruleset import tags_used
from crestline.terrain_models.table.table import Table

_MOST_NAMES = 12


def command(
    table: options.TableArgument,
    as_json: options.JsonOption = False,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """Check a table file, and sum it up.

    \b
    Example:
      crestline check abbey-ridge
    """
    opened = options.open_table(table, rules, settings)
    if as_json:
        typer.echo(json.dumps(_facts(opened)))
        return
    lines = board_summary(opened) if isinstance(opened, Board) else _summary(opened)
    typer.echo("\n".join([f"{table} is valid.", *lines]))


def _facts(table: Table) -> dict[str, Any]:
    return {
        "valid": True,
        "name": table.name,
        "size": table.size,
        "length_unit": table.length_unit,
        "rules": table.rules.name,
        "settings": document_of(table).get("settings", {}),
        "features": Counter(feature.kind for feature in table.features),
        "vertices": vertex_count(document_of(table)),
        "units": [unit.name for unit in table.units],
        "squads": {name: len(models) for name, models in squads_of(table).items()},
        "zones": [zone.name for zone in table.zones],
        "objectives": [objective.name for objective in table.objectives],
        "notes": _notes(table),
        "fingerprint": table.fingerprint,
    }


def _summary(table: Table) -> list[str]:
    facts = _facts(table)
    settings = listed([f"{key} = {json.dumps(value)}" for key, value in facts["settings"].items()])
    terrain = listed([counted_kind(count, kind) for kind, count in facts["features"].items()])
    squads = [f"{name} ({counted_kind(count, 'model')})" for name, count in facts["squads"].items()]
    sides: dict[str | None, list[str]] = {}
    for unit in table.units:
        sides.setdefault(unit.side, []).append(f"{unit.name} ({unit.type})")
    return [
        f"{table.name}: {table.size[0]:g} × {table.size[1]:g} {table.length_unit}",
        f"Rules: {table.rules.name}{settings and f', with {settings}'}",
        f"Terrain: {terrain or 'none'}",
        f"Units: {len(table.units):,}",
        *(f"  {side or 'No side'}: {_some(names)}" for side, names in sides.items()),
        *([f"Squads: {_some(squads)}"] if squads else []),
        *(f"{key.capitalize()}: {_some(facts[key])}" for key in ("zones", "objectives") if facts[key]),
        *(f"Note: {note}" for note in facts["notes"]),
    ]


def _notes(table: Table) -> list[str]:
    """What is allowed, but more often a slip."""
    top = shapely.box(0, 0, *table.size) if table.features else None
    astray = [feature.name for feature in table.features if not feature.geometry.intersects(top)]
    notes = [f"wholly off the table: {_some(astray)}."] if astray else []
    if isinstance(table, Board):
        return notes
    hills = [feature for feature in table.features if isinstance(feature, Hill) and feature.profile == "sloped"]
    if flat := [hill.name for hill in hills if hill.summit is None and len(hill.contours) == 1]:
        notes.append(
            f"no height at all: {_some(flat)}. A sloped hill with no crest needs a second contour as the edge of its "
            'top, or else profile = "stepped".'
        )
    if overlaps := overlaps_on(table, table.units):
        notes.append(f"{_some([str(overlap) for overlap in overlaps])}.")
    if astride := astride_buildings(table):
        pairs = [f"{each.unit.name} is partly in {each.other.name}" for each in astride]
        notes.append(f"{_some(pairs)}. A figure is inside if its centre is.")
    return [*notes, *_tag_notes(table)]


def _tag_notes(table: Table) -> list[str]:
    """The tags written in the file that mean nothing to its rule set. A type's name is not one of them."""
    document = document_of(table)
    entries = [entry for key in (*TERRAIN_KINDS, "unit") for entry in document.get(key, [])]
    entries += document.get("unit_type", {}).values()
    used = sorted(tags_used(table.rules))
    known = {folded(tag) for tag in used}
    written = dict.fromkeys(tag for entry in entries for tag in entry.get("tags", []))
    unused = [tag for tag in written if folded(tag) not in known]
    if unused and not used:
        return [f"{table.rules.name} uses no tags, so these change nothing: {_some([shown(tag) for tag in unused])}."]
    return [
        f"{table.rules.name} does not use the tag {shown(tag)}. {nearest(tag, used)}" for tag in unused[:_MOST_NAMES]
    ]


def _some(names: list[str]) -> str:
    return listed(names if len(names) <= _MOST_NAMES else [*names[:_MOST_NAMES], f"{len(names) - _MOST_NAMES:,} more"])
