"""Placed pieces as the areas, walls and floors of a table file."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
import shapely
from shapely import affinity

from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models.formats.common.job import Document, ImportJob, as_name
from crestline.terrain_models.formats.common.ribbons import exact_centre_line
from crestline.terrain_models.formats.common.stacking import outline_of
from crestline.terrain_models.formats.layouts.assumptions import ASSUMED
from crestline.terrain_models.formats.layouts.placing import PlacedPiece

_ROUNDING = 0.005
"""Inches. Corners nearer than this to a straight edge come from the rounding of the file's numbers."""

_NECK = 0.02
"""Inches. Half the width of the link between two areas that meet only at a corner."""


@dataclass(frozen=True)
class BoardFrame:
    """From the board, in inches with y running down from its `depth`, to the table."""

    job: ImportJob
    depth: float

    def length(self, inches: float) -> float:
        rounded: float = self.job.rounded(inches * self.job.inch)
        return rounded

    def said(self, inches: float) -> str:
        return f"{self.length(inches):g} {self.job.units}"

    def points(self, shape: Shape) -> list[list[float]]:
        points: list[list[float]] = self.job.rounded(shapely.get_coordinates(self._on_table(shape)))
        return points

    def outline(self, polygon: Shape) -> object:
        return outline_of(self.job, self._on_table(polygon))

    def _on_table(self, shape: Shape) -> Shape:
        inch = self.job.inch
        return affinity.affine_transform(shape, [inch, 0, 0, -inch, 0, self.depth * inch])


@dataclass(frozen=True)
class JoinedArea:
    """One area of the table: a piece, or linked pieces that lie together."""

    pieces: Sequence[PlacedPiece]
    shape: Shape

    @property
    def name(self) -> str:
        names = {piece.name for piece in self.pieces}
        return names.pop() if len(names) == 1 else "Linked Area"


def joined_areas(job: ImportJob, pieces: Sequence[PlacedPiece]) -> list[JoinedArea]:
    """Layouts give one `link_group` to a pair of areas and to its twin across the board, so only neighbours join."""
    groups: dict[str | int, list[PlacedPiece]] = defaultdict(list)
    footprints = [piece for piece in pieces if piece.is_area]
    # A link may be given to a feature, and then stands for the area beneath it.
    linked_features = [piece for piece in pieces if piece.record.link_group and not piece.is_area]
    links_from_above = {_home(feature, footprints): feature.record.link_group for feature in linked_features}
    for number, piece in enumerate(footprints):
        groups[piece.record.link_group or links_from_above.get(number) or number].append(piece)
    areas = []
    for link, group in groups.items():
        if len(group) == 1:
            areas.append(JoinedArea(group, group[0].shape))
            continue
        parts = shapely.get_parts(_welded([piece.shape for piece in group]))
        for part in parts:
            members = [piece for piece in group if part.intersects(piece.shape.representative_point())]
            areas += [JoinedArea(members, part)] if members else []
        if len(parts) > 1:
            job.assume(f"The areas linked as {as_name(link)!r} lie in {len(parts)} places, so each place is one area.")
    return areas


def _welded(shapes: Sequence[Shape]) -> Shape:
    """The union of some shapes, with the narrow gaps between them closed."""
    reach = ASSUMED.link_gap / 2
    grown = shapely.union_all(shapely.buffer(shapes, reach, join_style="mitre"))
    closed = shapely.union_all([grown.buffer(-reach, join_style="mitre"), *shapes], grid_size=_ROUNDING / 5)
    gaps = [shapely.shortest_line(*pair) for pair in combinations(shapely.get_parts(closed), 2)]
    necks = [gap.buffer(_NECK, cap_style="square") for gap in gaps if gap.length <= ASSUMED.link_gap]
    return shapely.union_all([closed, *necks]).simplify(_ROUNDING)


def scenery(frame: BoardFrame, pieces: Sequence[PlacedPiece], areas: Sequence[JoinedArea]) -> Document:
    """The lists of areas, walls and floors."""
    features = [piece for piece in pieces if not piece.is_area]
    lists: Document = {"area": _area_entries(frame, areas, features), "wall": [], "floor": []}
    for name, feature in zip(numbered([feature.name for feature in features]), features, strict=True):
        for kind, entry in _feature_entries(frame, name, feature):
            lists[kind].append(entry | {"tags": [_category(frame.job, feature)]})
    return lists


def numbered(names: Sequence[str]) -> list[str]:
    """Names that tell things apart in a ruling.

    >>> numbered(["Pipe", "Tower", "Pipe"])
    ['Pipe 1', 'Tower', 'Pipe 2']
    """
    totals = Counter(names)
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        seen[name] += 1
        distinct.append(f"{name} {seen[name]}" if totals[name] > 1 else name)
    return distinct


def _area_entries(frame: BoardFrame, areas: Sequence[JoinedArea], features: Sequence[PlacedPiece]) -> list[Document]:
    homes = {feature: _home(feature, areas) for feature in features}
    entries = []
    names = numbered([area.name for area in areas])
    for number, (name, area) in enumerate(zip(names, areas, strict=True)):
        categories = {_category(frame.job, feature) for feature in features if homes[feature] == number}
        categories |= {piece.template.terrain_category or "" for piece in area.pieces if piece.template}
        known = [category for category in ASSUMED.categories if category in categories]
        heaviest = known[-1] if known else ASSUMED.categories[0]
        entries.append({"name": name, "outline": frame.outline(area.shape), "tags": [heaviest]})
        frame.job.assume("An area is tagged as the heaviest feature that stands on it.")
        if not known:
            frame.job.advice.append(
                f"The file puts no known scenery on {name}, so it is {heaviest}. Change its tag to match yours."
            )
    return entries


def _home(feature: PlacedPiece, areas: Sequence[JoinedArea | PlacedPiece]) -> int | None:
    """Which area holds the most of a feature. Many have no parent, and some stand far from the one they have."""
    shares = shapely.area(shapely.intersection(feature.shape, [area.shape for area in areas]))
    return int(np.argmax(shares)) if shares.any() else None


def _category(job: ImportJob, feature: PlacedPiece) -> str:
    if feature.template and feature.template.terrain_category:
        return as_name(feature.template.terrain_category)
    job.assume(f"A feature whose template is missing or gives no category is {ASSUMED.usual_category}.")
    return ASSUMED.usual_category


def _feature_entries(frame: BoardFrame, name: str, feature: PlacedPiece) -> Iterator[tuple[str, Document]]:
    foot = feature.record.floor * ASSUMED.storey
    height = _given_height(feature)
    upper_floor = feature.template.upper_floor if feature.template else None
    if foot and (_is_platform(feature) or not height):
        yield "floor", _slab(frame, name, feature.shape, foot)
    elif height == 0:
        frame.job.leave_out(name, "it has no height")
    elif upper_floor and _is_platform(feature):
        yield "floor", _platform(frame, name, feature, height or upper_floor.floor * ASSUMED.storey)
    else:
        yield _solid(frame, name, feature.shape, foot, height or _usual_height(frame, feature))
        if upper_floor and feature.upper_floor:
            top = foot + upper_floor.floor * ASSUMED.storey
            yield "floor", _slab(frame, f"{name} floor", feature.upper_floor, top)


def _given_height(feature: PlacedPiece) -> float | None:
    if feature.record.height_inches is not None or feature.template is None:
        return feature.record.height_inches
    return feature.template.default_height_inches


def _usual_height(frame: BoardFrame, feature: PlacedPiece) -> float:
    category = _category(frame.job, feature)
    height = ASSUMED.heights.get(category, ASSUMED.heights[ASSUMED.usual_category])
    frame.job.assume(f"A feature that is {category} and has no height is {frame.said(height)} high.")
    return height


def _is_platform(feature: PlacedPiece) -> bool:
    """Whether its template is all upper floor, like a gantry, and not walls that carry one."""
    template = feature.template
    if template is None or template.upper_floor is None:
        return False
    deck = shapely.Polygon(template.upper_floor.footprint.corners)
    return bool(deck.equals(shapely.Polygon(template.footprint.corners)))


def _platform(frame: BoardFrame, name: str, feature: PlacedPiece, top: float) -> Document:
    if feature.template and feature.template.ground_accessible:
        return _slab(frame, name, feature.shape, top)
    frame.job.assume("A platform that models may not stand under is solid down to the table. Raise its `base` if not.")
    return _block(frame, name, feature.shape, 0, top)


def _solid(frame: BoardFrame, name: str, shape: Shape, foot: float, height: float) -> tuple[str, Document]:
    """A wall, if one can have this shape."""
    frame.job.assume(
        "Heights are the file's, which are rough. It gives no doors or windows, so every wall is solid to its top. "
        "Change a wall's `height` or give it `openings` to match your scenery."
    )
    ribbon = None if foot else exact_centre_line(shape, _ROUNDING)
    if ribbon is None:
        return "floor", _block(frame, name, shape, foot, height)
    line, width = ribbon
    return "wall", {
        "name": name,
        "path": frame.points(line),
        "width": frame.length(width),
        "height": frame.length(height),
    }


def _slab(frame: BoardFrame, name: str, shape: Shape, top: float) -> Document:
    frame.job.assume(
        f"The file only numbers its floors. Each is {frame.said(ASSUMED.storey)} above the last, "
        f"and {frame.said(ASSUMED.floor_thickness)} thick."
    )
    thickness = min(ASSUMED.floor_thickness, top)
    return _block(frame, name, shape, top - thickness, thickness)


def _block(frame: BoardFrame, name: str, shape: Shape, base: float, height: float) -> Document:
    return {"name": name, "outline": frame.outline(shape), "base": frame.length(base), "height": frame.length(height)}
