"""Entries on their way to being features: their shapes on the lattice, welded, stacked and cut."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.welding import weld
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.schema import (
    AreaEntry,
    BarrierEntry,
    FloorEntry,
    HillEntry,
    StripEntry,
    TableFile,
    TaggedEntry,
)
from crestline.terrain_models.document.values import validated
from crestline.terrain_models.errors import TableError, located
from crestline.terrain_models.table.drafting import outline_shape, path_points, path_shape
from crestline.terrain_models.table.features import (
    FeatureSource,
)
from crestline.terrain_models.table.hills import stack
from crestline.terrain_models.table.kinds import KINDS, Kind
from crestline.terrain_models.table.openings import Opening, WallPart, checked_openings, gap_shapes, wall_parts
from crestline.terrain_models.table.ruins import RUIN, parts_of

_RUIN_PART_ENTRIES: dict[str, type[AreaEntry | StripEntry]] = {
    "area": AreaEntry,
    "wall": BarrierEntry,
    "floor": FloorEntry,
}


@dataclass
class Draft:
    """A feature on its way from the file, with its shapes in lattice steps."""

    kind: Kind
    name: str
    label: str
    entry: TaggedEntry
    source: FeatureSource
    shapes: list[Shape]
    openings: tuple[Opening, ...] = ()
    parts: list[WallPart] = field(default_factory=list)
    is_sloped: bool = False


def drafts_of(file: TableFile, contour_height: float, hill_profile: str, scale: Scale) -> list[Draft]:
    """A draft of each feature that is drawn in plan, but for the clouds, in the order of the table's features."""
    drafts = list(_drafts(file, scale))
    for draft in drafts:
        draft.is_sloped = isinstance(draft.entry, HillEntry) and (draft.entry.profile or hill_profile) == "sloped"
    _fit_together(drafts, scale)
    _cut_openings(drafts, contour_height, scale)
    return drafts


def named_entries(file: Any, kind: str) -> Iterator[tuple[str, str, Any]]:
    """The name, the label for errors, and the entry of each thing of one kind. The unnamed go by kind and number."""
    for number, entry in enumerate(getattr(file, kind), 1):
        yield entry.name or f"{kind} {number}", f"{kind} {repr(entry.name) if entry.name else number}", entry


def width_of(kind: Kind, entry: StripEntry, scale: Scale) -> float:
    return entry.width or scale.from_inches(kind.width)


def height_of(draft: Draft, scale: Scale) -> float:
    return getattr(draft.entry, "height", None) or scale.from_inches(draft.kind.height)


def _drafts(file: TableFile, scale: Scale) -> Iterator[Draft]:
    """The entries of each kind in turn, and then the parts of the ruins."""
    for kind in (kind for kind in KINDS.values() if not kind.is_cloud):
        for number, (name, label, entry) in enumerate(named_entries(file, kind.name)):
            yield draft_of(kind, name, label, entry, FeatureSource(kind.name, number), scale)
    for number, (name, label, ruin) in enumerate(named_entries(file, RUIN)):
        for kind_name, keys in parts_of(ruin, name, label, scale):
            entry = validated(_RUIN_PART_ENTRIES[kind_name], keys, scale, scale, TableError, label)
            yield draft_of(KINDS[kind_name], keys["name"], label, entry, FeatureSource(RUIN, number, keys), scale)


def draft_of(
    kind: Kind, name: str, label: str, entry: HillEntry | AreaEntry | StripEntry, source: FeatureSource, scale: Scale
) -> Draft:
    if isinstance(entry, HillEntry):
        shapes = [outline_shape(ring, scale, f"{label}, contour {n}") for n, ring in enumerate(entry.contours, 1)]
    elif isinstance(entry, AreaEntry):
        shapes = [outline_shape(entry.outline, scale, label)]
    else:
        shapes = [path_shape(entry.path, width_of(kind, entry, scale), scale, label)]
    return Draft(kind, name, label, entry, source, shapes)


def _fit_together(drafts: Sequence[Draft], scale: Scale) -> None:
    """Weld all outlines and stack the contours. Trimming makes new corners, which are welded in turn."""
    for last in (False, True):
        welded = iter(weld([shape for draft in drafts for shape in draft.shapes]))
        for draft in drafts:
            draft.shapes = [next(welded) for _ in draft.shapes]
        if last:
            return
        before = [shape for draft in drafts for shape in draft.shapes]
        stack([(d.label, d.entry.level, d.shapes) for d in drafts if isinstance(d.entry, HillEntry)], scale)
        if all(old is new for old, new in zip(before, (s for d in drafts for s in d.shapes), strict=True)):
            return


def _cut_openings(drafts: Sequence[Draft], contour_height: float, scale: Scale) -> None:
    """Cut each wall that has openings into parts, and weld their new corners to whatever touches the wall."""
    contours = [
        (shape, level * scale.snap(contour_height) / scale.steps)
        for draft in drafts
        if isinstance(draft.entry, HillEntry) and not draft.is_sloped
        for level, shape in enumerate(draft.shapes, draft.entry.level)
    ]
    for draft in drafts:
        entry = draft.entry
        if not (isinstance(entry, BarrierEntry) and entry.openings):
            continue
        path = path_points(entry.path, scale, draft.label)
        try:
            draft.openings = checked_openings(entry.openings, path, height_of(draft, scale), scale, draft.label)
        except TableError as error:
            raise located(error, draft.source.key, draft.source.number, *error.keys) from None
        gaps = gap_shapes(draft.openings, path, width_of(draft.kind, entry, scale), scale)
        draft.parts = wall_parts(draft.shapes[0], gaps, contours)
    if parts := [part.geometry for draft in drafts for part in draft.parts]:
        welded = iter(weld([*(shape for draft in drafts for shape in draft.shapes), *parts]))
        for draft in drafts:
            draft.shapes = [next(welded) for _ in draft.shapes]
        for draft in drafts:
            draft.parts = [replace(part, geometry=next(welded)) for part in draft.parts]
