"""The pages from which a table is laid out with a tape: a numbered plan, and measurements from the four edges."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import shapely
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.outlines import areas
from crestline.rules.core.words import listed
from crestline.terrain_models import palette
from crestline.terrain_models.table.features import Bridge, Building, Feature, Floor, Hill, Wall
from crestline.terrain_models.table.ground import Contour
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.kinds import counted_kind, kind_named
from crestline.terrain_models.table.openings import Opening
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit
from crestline.viewer.plan.whole import draw_plan
from crestline.viewer.print.paper import MARGIN, window_on
from crestline.viewer.style.captions import areas_beneath, number_in_squad, shortened, zone_caption
from crestline.viewer.style.lettering import wrapped

_MOST_POINTS = 13
_MOST_KEYS, _MOST_TAGS = 110, 40
_LINE = 0.145
_TEXT = 7.5
_NAME_AT, _EDGES_AT, _EDGE_WIDTH, _NOTES_AT = 0.35, 2.55, 0.48, 4.2
"""The columns, in inches from the margin."""


@dataclass(frozen=True)
class _Row:
    key: str
    name: str
    shape: Shape
    notes: str


def setup_pages(table: Table, paper: tuple[float, float], pattern_pages: int = 0) -> Iterator[Figure]:
    """Draw these inside `house_style`."""
    top = shapely.box(0, 0, *table.size)
    yield _plan_page(table, paper, top, pattern_pages)
    rows: list[_Row] = []
    for number, piece in enumerate(_pieces_of_scenery(table), 1):
        rows += [row for feature in piece for row in _feature_rows(table, number, feature, top)]
    rows += _marker_rows(table, top)
    rows += [_unit_row(table, unit) for unit in table.units]
    yield from _list_pages(table, paper, rows)


def _pieces_of_scenery(table: Table) -> list[list[Feature]]:
    """Each gets one number. An area is one piece with the walls and floors on it, and comes before them."""
    beneath = list(zip(table.features, areas_beneath(table.features), strict=True))
    pieces = {id(feature): [feature] for feature, area in beneath if area is None}
    for feature, area in beneath:
        if area is not None:
            pieces[id(area)].append(feature)
    return list(pieces.values())


def _page(size: tuple[float, float], title: str, note: str) -> tuple[Figure, Axes]:
    figure = Figure(figsize=size, dpi=72)
    axes = window_on(figure, (0, 0), (0, 0, *size))
    axes.text(MARGIN, size[1] - MARGIN - 0.15, shortened(title, 60), size=13, weight="bold")
    axes.text(MARGIN, size[1] - MARGIN - 0.37, note, size=8, color=palette.MUTED)
    return figure, axes


def _plan_page(table: Table, paper: tuple[float, float], top: Shape, pattern_pages: int) -> Figure:
    width, height = paper[::-1] if table.size[0] > table.size[1] else paper
    note = (
        f"{table.size[0]:g} × {table.size[1]:g} {table.length_unit}. "
        "Points are (from the west edge, from the south edge). The numbers are those of the measurements overleaf."
    )
    figure, sheet = _page((width, height), f"{table.name}: set-up", note)
    if pattern_pages:
        warning = f"The cutting patterns that follow the measurements take {counted_kind(pattern_pages, 'page')}."
        sheet.text(MARGIN, height - MARGIN - 0.52, warning, size=8, weight="bold")
    left, bottom = MARGIN + 0.25, MARGIN + 0.2
    axes = figure.add_axes((left / width, bottom / height, 1 - (left + MARGIN) / width, 1 - (bottom + 1.2) / height))
    tagged = [unit.name for unit in table.units if not number_in_squad(unit)]
    plan = draw_plan(axes, table, featured=tagged[:_MOST_TAGS], labels=False)
    for number, (feature, *parts) in enumerate(_pieces_of_scenery(table)[:_MOST_KEYS], 1):
        for wall in (part for part in parts if isinstance(part, Wall)):
            plan.keep_clear(wall.geometry, 0.3)
        gap = 0 if isinstance(feature, Hill) else 3
        plan.label(str(number), plan.places_in(feature.geometry & top), palette.MUTED, gap=gap)
    plan.furnish()
    plan.finish()
    return figure


def _feature_rows(table: Table, number: int, feature: Feature, top: Shape) -> Iterator[_Row]:
    if isinstance(feature, Hill):
        for contour in feature.contours:
            summit = feature.summit if contour is feature.contours[-1] else None
            notes = f"Contour {contour.level}{_slope_of(feature, contour)}. {_corners(table, contour.geometry)}"
            notes += f" Summit {_points(table, [summit])}." if summit else ""
            yield _Row(str(number), feature.name, areas(contour.geometry & top), notes)
        return
    sizes = [f"{_said(table, feature.width)} wide"] if feature.width else []
    if isinstance(feature, Bridge):
        sizes += [f"class {feature.bridge_class}", f"deck at {_said(table, feature.top)}"]
    elif isinstance(feature, Floor):
        sizes.append(f"{'top at' if feature.base else 'solid up to'} {_said(table, feature.top)}")
    elif isinstance(feature, Building) and feature.roof_height:
        sizes.append(f"{_said(table, feature.height)} to the eaves")
        sizes.append(f"{feature.roof} roof {_said(table, feature.roof_height)} high")
    elif feature.height:
        sizes.append(f"{_said(table, feature.height)} high")
    where = _centre_line(table, feature.path) if feature.path else _corners(table, feature.geometry)
    notes = f"{', '.join([kind_named(feature.kind).label, *sizes, *feature.tags])}. {where}"
    if isinstance(feature, Wall):
        notes += _openings(table, feature.openings)
    yield _Row(str(number), feature.name, areas(feature.geometry & top), notes)


def _slope_of(hill: Hill, contour: Contour) -> str:
    if hill.profile == "stepped":
        return ""
    return ", sloping up from this outline" if hill.height > contour.bottom else ", the edge of a flat top"


def _openings(table: Table, openings: Sequence[Opening]) -> str:
    """Where the doors are, since models go through them, and how many windows there are."""
    doors = [f"{_said(table, door.start)} to {_said(table, door.end)}" for door in openings if not door.sill]
    windows = len(openings) - len(doors)
    words = f" Open from {listed(doors)} along it." if doors else ""
    return words + (f" It has {counted_kind(windows, 'window')}." if windows else "")


def _marker_rows(table: Table, top: Shape) -> Iterator[_Row]:
    for zone in table.zones:
        notes = f"Deployment zone. {_corners(table, zone.geometry)}"
        yield _Row("", zone_caption(zone) or zone.name, areas(zone.geometry & top), notes)
    for objective in table.objectives:
        yield _Row("", objective.name, shapely.Point(objective.at), f"Objective at {_points(table, [objective.at])}.")


def _unit_row(table: Table, unit: Unit) -> _Row:
    facts = [
        unit.side,
        unit.squad and f"squad {unit.squad}",
        unit.type,
        f"facing {unit.facing:.0f}°",
        f"standing at {_said(table, unit.z)}" if unit.z else "",
    ]
    return _Row("", unit.name, shapely.Point(unit.at), ", ".join(filter(None, facts)))


def _corners(table: Table, shape: Shape) -> str:
    if shape.geom_type != "Polygon":
        return f"In {len(shape.geoms)} pieces: see the plan."
    corners = _fewer(table, shape.exterior.coords)
    holes = f" It has {counted_kind(len(shape.interiors), 'hole')}: see the plan." if shape.interiors else ""
    if len(corners) == len(shape.exterior.coords):
        return f"Corners {_points(table, corners[:-1])}.{holes}"
    stray = _said(table, shape.exterior.hausdorff_distance(shapely.LineString(corners)))
    return f"{_form_of(shape)}, within {stray} of a line round {_points(table, corners[:-1])}.{holes}"


def _form_of(shape: Shape) -> str:
    """A word for an outline that has too many corners to list."""
    outline = shapely.Polygon(shape.exterior)
    if outline.area > 0.9 * shapely.minimum_bounding_circle(outline).area:
        return "Round"
    return "Curved" if outline.length < 1.02 * outline.convex_hull.length else "Irregular"


def _centre_line(table: Table, path: Sequence[Sequence[float]]) -> str:
    points = _fewer(table, path)
    return f"{'Through' if len(points) == len(path) else 'Roughly through'} {_points(table, points)}."


def _fewer(table: Table, points: Sequence[Sequence[float]]) -> list[Sequence[float]]:
    """No more points than anyone would measure out."""
    line, slack = shapely.LineString(points), scale_of(table).from_inches(0.02)
    while len(line.coords) > _MOST_POINTS:
        line, slack = line.simplify(slack, preserve_topology=False), slack * 1.3
    return list(line.coords)


def _points(table: Table, points: Iterable[Sequence[float]]) -> str:
    return " ".join(f"({_said(table, x)},\u00a0{_said(table, y)})" for x, y in points)


def _said(table: Table, length: float) -> str:
    return f"{round(length, {'in': 2, 'cm': 1, 'mm': 0}[table.length_unit]) + 0:g}"


def _list_pages(table: Table, paper: tuple[float, float], rows: Sequence[_Row]) -> Iterator[Figure]:
    note = f"From each edge of the table to the nearest part of a feature, or to a unit's centre ({table.length_unit})."
    figure, y = None, 0.0
    for number, row in enumerate(rows):
        notes = wrapped(row.notes, _TEXT, (paper[0] - 2 * MARGIN - _NOTES_AT) * 72, 10)
        depth = max(len(notes), 1) * _LINE + 0.06
        if figure is None or y - depth < MARGIN:
            if figure:
                yield figure
            figure, axes = _page(paper, f"{table.name}: measurements", note)
            y = paper[1] - MARGIN - 0.6
            _write(axes, y, ["", "Name", "West", "East", "South", "North", "What and where"], weight="bold")
            y -= _LINE + 0.08
        if number % 2 == 0:
            axes.add_artist(Rectangle((MARGIN, y - depth), paper[0] - 2 * MARGIN, depth, fc=palette.PANEL, lw=0))
        name = wrapped(row.name, _TEXT, (_EDGES_AT - _EDGE_WIDTH - _NAME_AT) * 72, 1)
        _write(axes, y, [row.key, "".join(name), *_from_edges(table, row.shape)], notes)
        y -= depth
    if figure:
        yield figure


def _from_edges(table: Table, shape: Shape) -> list[str]:
    if shape.is_empty:
        return ["off"] * 4
    west, south, east, north = shape.bounds
    return [_said(table, gap) for gap in (west, table.size[0] - east, south, table.size[1] - north)]


def _write(axes: Axes, top: float, cells: Sequence[str], notes: Sequence[str] = (), weight: str = "normal") -> None:
    columns = [0.05, _NAME_AT, *(_EDGES_AT + n * _EDGE_WIDTH for n in range(4)), _NOTES_AT]
    for x, cell in zip(columns, cells, strict=False):
        side = "right" if _NAME_AT < x < _NOTES_AT else "left"
        axes.text(MARGIN + x, top - _LINE, cell, size=_TEXT, ha=side, weight=weight)
    for number, line in enumerate(notes, 1):
        axes.text(MARGIN + _NOTES_AT, top - number * _LINE, line, size=_TEXT)
