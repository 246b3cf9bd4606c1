"""Drawing a profile: the ground from the side, with the line of sight over it."""

import math
from collections import defaultdict
from itertools import pairwise
from typing import Any

import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.patches import Ellipse, PathPatch

from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.outlines import areas
from crestline.rules.core.results import asked_of
from crestline.rules.sight.result import Sighting
from crestline.terrain_models import palette
from crestline.terrain_models.palette import TONES, darker, lighter
from crestline.terrain_models.table.internals import terrain_of, units_by_name
from crestline.terrain_models.table.kinds import Kind, Look, kind_named
from crestline.viewer.overlays.marks import is_searched
from crestline.viewer.overlays.sight import blocker_name
from crestline.viewer.plan.base import round_length
from crestline.viewer.plan.canvas import Canvas, along
from crestline.viewer.profile.cut import CrestLine, CrossSection, Profile, ProfilePoint
from crestline.viewer.style.captions import feet, is_default_name

_MOST_STRETCH, _MOST_STRETCH_OF_MODELS = 100, 3
_WIDE_POINTS = 300
"""A panel that is narrower has half as many figures along it."""
_SEAM = 1e-5
_TREE_POINTS = 18
_TICKS: dict[str, Any] = {"labelsize": 6.5, "length": 2, "width": 0.5, "pad": 2}
_DASHED, _DOTTED = (0, (3, 2)), (0, (1, 2))


def limits(result: Sighting, profile: Profile, axes: Axes) -> float:
    """Set the axes' limits and scales. Gives the number of times that heights are stretched."""
    table = asked_of(result).table
    tops = [section.top + max(section.top_rise, 0) for section in profile.sections] + [
        crest.at[1] for crest in profile.crests
    ]
    highest = max(*tops, profile.line[0][1], profile.line[1][1], 2 * terrain_of(table).contour_height) * 1.3
    span = profile.length + 2 * profile.margin
    true_height = span * axes.bbox.height / axes.bbox.width
    if is_searched(table):  # A tall ruin is cut off at the top, rather than have it dwarf the models.
        models = [section.top for section in profile.sections if section.kind == "unit"]
        highest = max(min(highest, true_height), 1.3 * max(*models, profile.line[0][1], profile.line[1][1]))
    stretch = true_height / highest
    stretch = min(math.floor(stretch), _MOST_STRETCH) if stretch >= 1 else round_length(stretch)
    stretch = min(stretch, _MOST_STRETCH_OF_MODELS) if is_searched(table) else stretch
    height = true_height / stretch
    axes.set(xlim=(-profile.margin, profile.length + profile.margin), ylim=(-0.07 * height, 0.93 * height))
    step = terrain_of(table).contour_height * max(1, round_length(height / terrain_of(table).contour_height / 4))
    levels = np.arange(0, 0.93 * height, step)
    lengths = [f"{round(level, 2):g} {table.length_unit}" for level in levels]
    if is_searched(table):
        axes.set_yticks(levels, lengths)
    else:
        axes.set_yticks(levels, [feet(table, level) for level in levels])
        beside = axes.secondary_yaxis("right")
        beside.set_yticks(levels, lengths)
        beside.tick_params(**_TICKS)
    is_wide = axes.bbox.width * 72 / axes.figure.dpi > _WIDE_POINTS
    marks = np.arange(0, profile.length + profile.margin, round_length(span / (6 if is_wide else 3)))
    axes.set_xticks(marks, [f"{mark:g} {table.length_unit}" if mark else "0" for mark in marks])
    axes.tick_params(**_TICKS)
    axes.set_facecolor(palette.SKY)
    axes.grid(axis="y", color=palette.INK, alpha=0.09, lw=0.5)
    return stretch


def draw_profile(canvas: Canvas, result: Sighting, profile: Profile) -> None:
    things: dict[tuple[str, str], list[CrossSection]] = defaultdict(list)
    for section in profile.sections:
        things[section.kind, section.name].append(section)
    _ground(canvas, result, profile)
    for (kind, name), sections in things.items():
        if kind == "unit":
            _unit(canvas, result, name, sections)
        else:
            _feature(canvas, result, name, kind_named(kind), sections)
    for crest in profile.crests:
        _crest(canvas, profile, crest)
    _line(canvas, result, profile)
    if profile.crest_line:
        _crest_line(canvas, profile.crest_line)


def _joined(sections: list[CrossSection]) -> Shape:
    shapes = [shapely.Polygon(section.corners) for section in sections if section.end > section.start]
    if any(section.top_rise for section in sections):  # Neighbours' heights are rounded apart, which would leave seams.
        seam = _SEAM * max(section.end - section.start for section in sections)
        shapes = [shape.buffer(seam, join_style="mitre") for shape in shapes]
    return shapely.union_all(shapes)


def _ground(canvas: Canvas, result: Sighting, profile: Profile) -> None:
    (left, right), (floor, _) = canvas.axes.get_xlim(), canvas.axes.get_ylim()
    canvas.fill(shapely.box(left, floor, right, 0), darker(palette.GROUND, 0.1), palette.CONTOUR, zorder=1)
    levels = terrain_of(asked_of(result).table).ground.levels
    hills = _joined([section for section in profile.sections if section.kind == "hill"])
    for level in levels:
        slabs = areas(hills.intersection(shapely.box(left, level.bottom, right, level.top)))
        canvas.fill(slabs, palette.level_colour(level.level, len(levels)), palette.CONTOUR, zorder=1)


def _feature(canvas: Canvas, result: Sighting, name: str, kind: Kind, sections: list[CrossSection]) -> None:
    colour = kind.colour
    is_hill = kind.look is Look.SLOPES
    has_trees = kind.look is Look.TREES
    solid = [section for section in sections if section.top > section.bottom or section.top_rise > section.bottom_rise]
    for flat in (section for section in sections if section not in solid):
        ends = flat.corners[:2]
        paint = palette.mixed(colour, palette.CONTOUR, 0.6) if kind.look is Look.TRACK else darker(colour, 0.08)
        canvas.line(ends, paint, 3.2, solid_capstyle="butt", zorder=2 + kind.look.layer / 100)
    if solid and not is_hill:
        outline = canvas.fill(_joined(solid), colour, darker(colour), alpha=0.6 if has_trees else 1, zorder=3)
        decorate = _billows if kind.is_cloud else _trees
        for section in _thickets(solid) if has_trees else ():
            decorate(canvas, section, outline, colour)
    if result.blocker and result.blocker.name == name:
        if result.blocker.kind == kind.name:
            canvas.fill(_joined(solid), None, TONES["blocked"], 1.2, zorder=3.5)
            for flat in () if solid else sections:
                _screen(canvas, flat)
        if result.blocker.kind in (kind.name, "crest"):
            return
    if not solid and is_default_name(name, kind.name) and is_searched(asked_of(result).table):
        return
    places = [((s.start + s.end) / 2, (s.bottom + s.top) / 2) for s in sorted(sections, key=lambda s: s.start - s.end)]
    canvas.label(name, places[:3], darker(colour, 0.6), "place", 0 if solid and (is_hill or has_trees) else 4)


def _thickets(sections: list[CrossSection]) -> list[CrossSection]:
    """The sections of a wood or cloud. Those that follow a slope are cut again, so that each is as wide as a tree."""
    if not any(section.top_rise for section in sections):
        return sections
    height = sections[0].top - sections[0].bottom
    thickets = []
    for part in shapely.get_parts(_joined(sections)):
        start, _, end, _ = part.bounds
        for near, far in pairwise(np.linspace(start, end, max(round(2 * (end - start) / height), 1) + 1).tolist()):
            middle = (near + far) / 2
            under = min(sections, key=lambda section: max(section.start - middle, middle - section.end))
            bottom = under.bottom + under.bottom_rise * (middle - under.start) / (under.end - under.start)
            thickets.append(CrossSection(under.name, under.kind, near, far, bottom, bottom + height))
    return thickets


def _screen(canvas: Canvas, area: CrossSection) -> None:
    """An area has no height, but the rule makes a curtain of the one that blocks."""
    curtain = shapely.box(area.start, area.bottom, area.end, canvas.axes.get_ylim()[1])
    canvas.fill(curtain, lighter(TONES["blocked"], 0.86), TONES["blocked"], 0.7, ls=_DASHED, zorder=0.9)


def _trees(canvas: Canvas, wood: CrossSection, outline: PathPatch, leaves: str) -> None:
    """A row of trees, cut off at the block of foliage that sight goes by."""
    span, height = wood.end - wood.start, wood.top - wood.bottom
    count = max(1, round(np.ptp(canvas.to_points([(wood.start, 0), (wood.end, 0)])[:, 0]) / _TREE_POINTS))
    for middle in np.linspace(wood.start, wood.end, 2 * count + 1)[1::2]:
        canvas.line([(middle, wood.bottom), (middle, wood.bottom + height / 4)], palette.TRUNK, 1, zorder=3)
        crown = Ellipse((middle, wood.bottom + 0.6 * height), span / count, 0.8 * height, zorder=3.1)
        crown.set(facecolor=leaves, edgecolor=darker(leaves, 0.2), lw=0.4)
        canvas.axes.add_artist(crown).set_clip_path(outline)


def _billows(canvas: Canvas, cloud: CrossSection, outline: PathPatch, colour: str) -> None:
    """Staggered rows of puffs, cut off at the block that sight goes by."""
    corners = canvas.to_points([(cloud.start, cloud.bottom), (cloud.end, cloud.top)])
    columns, rows = np.maximum(np.rint(np.ptp(corners, axis=0) / _TREE_POINTS), 1).astype(int)
    width, height = (cloud.end - cloud.start) / columns, (cloud.top - cloud.bottom) / rows
    for row in reversed(range(rows + 1)):
        for column in range(columns + 1):
            centre = cloud.start + (column + row % 2 / 2) * width, cloud.bottom + row * height
            puff = Ellipse(centre, 1.4 * width, 1.4 * height, zorder=3.1)
            puff.set(facecolor=lighter(colour, 0.3), edgecolor=darker(colour, 0.15), lw=0.4)
            canvas.axes.add_artist(puff).set_clip_path(outline)


def _unit(canvas: Canvas, result: Sighting, name: str, sections: list[CrossSection]) -> None:
    table = asked_of(result).table
    unit = units_by_name(table).get(name)
    colour = palette.side_colours(unit.side for unit in table.units)[unit.side] if unit else TONES["shade"]
    for number, section in enumerate(sections):
        body = shapely.box(section.start, section.bottom, section.end, section.top)
        canvas.fill(body, lighter(colour) if number % 2 else colour, darker(colour), zorder=4)
        canvas.keep_clear(body)
    if not (result.blocker and (result.blocker.kind, result.blocker.name) == ("unit", name)):
        head = (sections[-1].start + sections[-1].end) / 2, sections[-1].top
        canvas.label(_called(result, name), head, colour)


def _called(result: Sighting, name: str) -> str:
    """An end that is no unit goes by its role, as it does on the plan."""
    if name in units_by_name(asked_of(result).table):
        return name
    return "Observer" if name == result.observer else "Target"


def _crest(canvas: Canvas, profile: Profile, crest: ProfilePoint) -> None:
    """The rise that the rule imagines on a flat top. It is filled in only where it blocks."""
    distance, _ = crest.at
    under = [s for s in profile.sections if s.name == crest.name and s.start <= distance <= s.end]
    top = max(under, key=lambda section: section.top, default=None)
    if top is None:
        return
    blocks = crest == profile.blocker
    colour = TONES["blocked"] if blocks else darker(palette.CONTOUR)
    canvas.dots(crest.at, colour, 6, "^", mew=0.4, zorder=3)
    canvas.line([(distance, top.top), crest.at], colour, 0.7, ls=_DOTTED, zorder=3)
    if not blocks:
        canvas.label("crest", crest.at, colour, "place", 4)
        return
    rise = shapely.Polygon([(top.start, top.top), crest.at, (top.end, top.top)])
    canvas.fill(rise, lighter(colour, 0.82), colour, 0.8, ls=_DASHED, zorder=0.9)


def _crest_line(canvas: Canvas, crest_line: CrestLine) -> None:
    canvas.line(crest_line.line, palette.INK, 0.9, ls=_DOTTED, zorder=6.5)
    for end in crest_line.line:
        canvas.dots(end, palette.INK, 2.6, mew=0, zorder=6.5)
    canvas.label(crest_line.label, along(crest_line.line, (0.7, 0.3, 0.55, 0.85)), palette.INK, "place", 3)


def _line(canvas: Canvas, result: Sighting, profile: Profile) -> None:
    eye, end = profile.line
    colour = TONES["clear" if result.visible else "blocked"]
    stop = profile.blocker.at if profile.blocker else end
    # A crest's cross is on its summit, which the line from the eye may pass above or below.
    cut = (stop[0], float(np.interp(stop[0], *np.transpose(profile.line)))) if profile.length else stop
    canvas.line([eye, cut], colour, 1.8, zorder=6)
    canvas.line([cut, end], colour, 1.2, ls=_DASHED, zorder=6)
    canvas.keep_clear(shapely.LineString([eye, end]))
    bodies = {section.name for section in profile.sections if section.kind == "unit"}
    for point, sole, name in zip(
        profile.line, profile.feet, result.nearest_pair or (result.observer, result.target), strict=True
    ):
        if name not in bodies:
            canvas.line([(point[0], point[1] if sole is None else sole), point], TONES["shade"], 1.4, zorder=5)
            canvas.label(_called(result, name), point, TONES["shade"])
    canvas.dots(end, colour, 4.5, zorder=7)
    canvas.dots(eye, palette.PAPER, 6, mec=palette.INK, zorder=7)
    canvas.dots(eye, palette.INK, 2.6, mew=0, zorder=7)
    if not is_searched(asked_of(result).table):
        canvas.label("eye", eye, palette.INK, "place", 6)
    if result.blocker:
        canvas.dots(stop, colour, 10, "X", zorder=8)
        canvas.keep_clear(shapely.Point(stop), 5)
        canvas.label(blocker_name(result.blocker), stop, colour, gap=10)
