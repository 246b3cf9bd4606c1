"""Everything on a table that does not move, built once and shared by every table that has it."""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from crestline.geometry.index.movables import Movable, stacked
from crestline.geometry.index.regions import Region, Role
from crestline.geometry.index.spatial_index import Index
from crestline.geometry.primitives.lattice import INCH, TALLEST, WELD, Floats, Shape
from crestline.terrain_models.document.scale import SCALES
from crestline.terrain_models.document.schema import (
    AreaEntry,
    BarrierEntry,
    BridgeEntry,
    FloorEntry,
    HillEntry,
    MeshEntry,
    StripEntry,
    TableFile,
    TaggedEntry,
)
from crestline.terrain_models.errors import LimitError
from crestline.terrain_models.table.drafting import in_bounds, path_points
from crestline.terrain_models.table.features import (
    XY,
    Bridge,
    Building,
    Feature,
    FeatureSource,
    Floor,
    Hill,
    ModelFeature,
    Wall,
    Wood,
    solids_of,
)
from crestline.terrain_models.table.fitting import Draft, draft_of, drafts_of, height_of, width_of
from crestline.terrain_models.table.fitting import named_entries as named_entries
from crestline.terrain_models.table.ground import Contour, Ground
from crestline.terrain_models.table.hills import crest_of
from crestline.terrain_models.table.kinds import CLOUDS, KINDS, MESH, Form, Kind
from crestline.terrain_models.table.markers import objective_of, zone_of
from crestline.terrain_models.table.modelling import shaped
from crestline.terrain_models.table.ruins import RUIN


class Terrain:
    """The features of a table, the ground they make, and the index that sight runs on.

    It is made without its clouds, which `with_clouds` lays over it. They are not welded to anything.
    """

    _beneath: "Terrain | None" = None
    _clouds: tuple["_Cloud", ...] = ()

    def __init__(self, file: TableFile, contour_height: float, folder: Path | None) -> None:
        self.scale = SCALES[file.units]
        self.size = file.size
        self.contour_height = contour_height
        drafts = drafts_of(file, contour_height, self.scale)
        hill_drafts = [draft for draft in drafts if draft.kind.form is Form.CONTOURS]
        other_drafts = [draft for draft in drafts if draft.kind.form is not Form.CONTOURS]
        contours = [self._contours(draft) for draft in hill_drafts]
        self.ground = Ground([contour for hill in contours for contour in hill], self.scale)
        roads = shapely.STRtree([self.scale.from_lattice(draft.shapes[0]) for draft in drafts if draft.kind.is_road])
        hills = list(map(self._hill, hill_drafts, contours))
        others = [self._feature(draft, roads) for draft in other_drafts]
        for draft, feature in zip([*hill_drafts, *other_drafts], [*hills, *others], strict=True):
            self._check_height(getattr(feature, "top", feature.height), draft.label)
        self._hills = hills
        models = [self._model(*named, number, folder) for number, named in enumerate(named_entries(file, MESH.name))]
        self.features = (*hills, *map(self._levelled, others), *models)
        self.zones = tuple(zone_of(*named, self.size, self.scale) for named in named_entries(file, "zone"))
        self.objectives = tuple(
            objective_of(*named, self.size, self.scale) for named in named_entries(file, "objective")
        )

    @property
    def fixed(self) -> "Terrain":
        """The terrain without its clouds. What owes nothing to them is best kept with this."""
        return self._beneath or self

    def with_clouds(self, file: TableFile) -> "Terrain":
        """This terrain with the clouds of a file in place of its own. All else is shared."""
        known = {(id(cloud.entry), cloud.feature._source.number): cloud for cloud in self._clouds}
        clouds = tuple(
            known.get((id(entry), number)) or self._cloud(KINDS[kind], name, label, entry, number)
            for kind in CLOUDS
            for number, (name, label, entry) in enumerate(named_entries(file, kind))
        )
        if clouds == self._clouds:
            return self
        if not clouds:
            return self.fixed
        clouded = copy.copy(self.fixed)
        vars(clouded).pop("index", None)
        clouded._beneath = self.fixed
        clouded._clouds = clouds
        clouded.features = (*self.fixed.features, *(cloud.feature for cloud in clouds))
        return clouded

    @cached_property
    def index(self) -> Index:
        """The spatial index. A region's owner is its feature's place in `features`."""
        if not self._clouds:
            return self.index_of(list(self.regions(self.features)))
        owners = np.arange(len(self.fixed.features), len(self.features))
        origins = np.zeros((len(owners), 3), np.int64)
        return self.fixed.index.with_movables(stacked([cloud.movable for cloud in self._clouds]), origins, owners)

    @cached_property
    def perches(self) -> shapely.STRtree:
        """The plans of the bridges and models, which may lift a unit, numbered by their places in `features`."""
        return shapely.STRtree([f.geometry if isinstance(f, Bridge | ModelFeature) else None for f in self.features])

    def index_of(self, regions: Sequence[Region]) -> Index:
        return Index(regions, self.scale.snap(self.size[0]), self.scale.snap(self.size[1]))

    def regions(self, features: Sequence[Feature]) -> Iterator[Region]:
        snap, to_lattice = self.scale.snap, self.scale.to_lattice
        for owner, feature in enumerate(features):
            if isinstance(feature, ModelFeature):
                yield feature._model.region(owner)
                continue
            kind = KINDS[feature.kind]
            if kind.role is None:
                continue
            if isinstance(feature, Hill):
                yield from (Region(to_lattice(c.geometry), kind.role, owner, snap(c.top)) for c in feature.contours)
            elif isinstance(feature, Wall) and feature.openings:
                yield from self._pierced_regions(feature, kind, owner)
            else:
                top = snap(feature.top if isinstance(feature, Building | Bridge | Floor) else feature.height)
                bottom = snap(feature.prisms[0].bottom) if isinstance(feature, Bridge | Floor) else 0
                shape = to_lattice(feature.geometry)
                yield Region(shape, kind.role, owner, top, bottom, kind.soft, can_enclose=not kind.is_cloud)

    def _pierced_regions(self, wall: Wall, kind: Kind, owner: int) -> Iterator[Region]:
        """What rises from the ground is draped, like any wall. A lintel is a slab, on which nobody stands unasked."""
        snap = self.scale.snap
        for part, span in solids_of(wall):
            shape = self.scale.to_lattice(part.geometry)
            if span.bottom == 0:
                yield Region(shape, Role.DRAPED, owner, snap(span.top), soft=kind.soft)
            else:
                top, bottom = snap(part.foot + span.top), snap(part.foot + span.bottom)
                yield Region(shape, Role.BODY, owner, top, bottom, kind.soft)

    def _contours(self, draft: Draft) -> tuple[Contour, ...]:
        assert isinstance(draft.entry, HillEntry)
        step, steps = self.scale.snap(self.contour_height), self.scale.steps
        return tuple(
            Contour(level, (level - 1) * step / steps, level * step / steps, self.scale.from_lattice(shape))
            for level, shape in enumerate(draft.shapes, draft.entry.level)
        )

    def _hill(self, draft: Draft, contours: tuple[Contour, ...]) -> Hill:
        assert isinstance(draft.entry, HillEntry)
        top = contours[-1]
        higher = [self.scale.to_lattice(c.geometry) for c in self.ground.beneath(top.geometry) if c.level > top.level]
        summit, ridges = crest_of(draft.entry, draft.shapes[-1], higher, self.scale, draft.label)
        return Hill(
            kind=draft.kind.name,
            name=draft.name,
            geometry=contours[0].geometry,
            height=top.top,
            contours=contours,
            summit=None if summit is None else self._points(summit[None])[0],
            ridge=self._points(ridges[0]) if ridges else None,
            _branches=tuple(map(self._points, ridges[1:])),
            _ground=self.ground,
            **_labels(draft.entry, draft.source),
        )

    def _feature(self, draft: Draft, roads: shapely.STRtree) -> Feature:
        entry, scale = draft.entry, self.scale
        geometry = scale.from_lattice(draft.shapes[0])
        height = height_of(draft, scale)
        common: dict[str, Any] = {"kind": draft.kind.name, "name": draft.name, "geometry": geometry, "height": height}
        common |= _labels(entry, draft.source)
        if isinstance(entry, StripEntry):
            common["path"] = self._points(path_points(entry.path, scale, draft.label))
            common["width"] = width_of(draft.kind, entry, scale)
        if draft.kind.role is Role.OBSCURANT:
            return Wood(**common, _ground=self.ground, _roads=tuple(roads.geometries[roads.query(geometry)]))
        if draft.kind.role is Role.BLOCK:
            return Building(**common, _ground=self.ground, top=self._highest_beneath(geometry) + height)
        if isinstance(entry, BarrierEntry):
            parts = tuple(replace(part, geometry=scale.from_lattice(part.geometry)) for part in draft.parts)
            return Wall(**common, _ground=self.ground, openings=draft.openings, _parts=parts)
        if isinstance(entry, FloorEntry):
            foot = self._highest_beneath(geometry) if draft.source.key == RUIN else 0.0
            base = scale.snap(foot + entry.base) / scale.steps
            return Floor(**common, _ground=self.ground, base=base, top=scale.snap(base + height) / scale.steps)
        if isinstance(entry, BridgeEntry):
            top = 0.0 if entry.base is None else entry.base + height
            return Bridge(**common, _ground=self.ground, bridge_class=entry.bridge_class, base=entry.base, top=top)
        return Feature(**common, _ground=self.ground)

    def _cloud(self, kind: Kind, name: str, label: str, entry: AreaEntry, number: int) -> "_Cloud":
        draft = draft_of(kind, name, label, entry, FeatureSource(kind.name, number), self.scale)
        height = height_of(draft, self.scale)
        self._check_height(height, label)
        geometry = self.scale.from_lattice(draft.shapes[0])
        labels = _labels(entry, draft.source)
        feature = Feature(kind=kind.name, name=name, geometry=geometry, height=height, _ground=self.ground, **labels)
        (region,) = self.regions([feature])
        return _Cloud(entry, feature, Movable.of_region(region))

    def _levelled(self, feature: Feature) -> Feature:
        """A bridge without a base is raised to the ground at its higher end."""
        if isinstance(feature, Bridge) and feature.base is None and feature.path:
            # One drawn just up to a contour's outline is meant to reach the top of it.
            around = np.array([(1, 1), (1, -1), (-1, 1), (-1, -1)]) * WELD / self.scale.steps
            return replace(
                feature, top=self._highest_ground([*(around + feature.path[0]), *(around + feature.path[-1])])
            )
        return feature

    def _model(self, name: str, label: str, entry: MeshEntry, number: int, folder: Path | None) -> ModelFeature:
        scale = self.scale
        in_bounds(scale.snap_all([entry.at]), scale, label)
        model, (_, _, height) = shaped(entry, entry.facing, folder, scale, label)
        base = self._highest_ground([entry.at]) if entry.z is None else entry.z
        self._check_height(base + height, label)
        model = model.moved(*map(scale.snap, (*entry.at, base)))
        in_bounds(model.vertices[:, :2].astype(np.float64), scale, label)
        return ModelFeature(
            kind=MESH.name,
            name=name,
            geometry=scale.from_lattice(model.footprint),
            height=height,
            base=base,
            top=base + height,
            _ground=self.ground,
            _model=model,
            _steps=scale.steps,
            **_labels(entry, FeatureSource(MESH.name, number)),
        )

    def _highest_beneath(self, shape: Shape) -> float:
        return max((contour.top for contour in self.ground.beneath(shape)), default=0.0)

    def _highest_ground(self, points: Sequence[XY]) -> float:
        heights = self._hill_index.ground_heights(self.scale.snap_all(points).astype(np.int64)) if self._hills else [0]
        return int(max(heights)) / self.scale.steps

    @cached_property
    def _hill_index(self) -> Index:
        """The hills alone, for placing the things that the full index must hold."""
        return self.index_of(list(self.regions(self._hills)))

    def _check_height(self, height: float, label: str) -> None:
        if self.scale.snap(height) > TALLEST:
            raise LimitError(f"{label}: it is too tall. Keep heights under {TALLEST // INCH:,} in.")

    def _points(self, steps: Floats) -> tuple[XY, ...]:
        return tuple((x, y) for x, y in (steps / self.scale.steps).tolist())


@dataclass(frozen=True, eq=False)
class _Cloud:
    entry: AreaEntry
    feature: Feature
    movable: Movable


def _labels(entry: TaggedEntry, source: FeatureSource) -> dict[str, Any]:
    """What any feature carries from its entry, whatever its kind."""
    return {"tags": tuple(dict.fromkeys(entry.tags)), "_data": entry.data, "_source": source}
