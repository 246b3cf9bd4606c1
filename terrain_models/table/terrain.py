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
from crestline.geometry.primitives.lattice import INCH, TALLEST, WELD, Floats
from crestline.geometry.primitives.reliefs import NO_TRIANGLES, Relief
from crestline.terrain_models.document.scale import SCALES
from crestline.terrain_models.document.schema import (
    AreaEntry,
    BarrierEntry,
    BridgeEntry,
    BuildingEntry,
    FloorEntry,
    HillEntry,
    MeshEntry,
    StripEntry,
    TableFile,
    TaggedEntry,
)
from crestline.terrain_models.errors import LimitError, TableError, located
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
)
from crestline.terrain_models.table.fitting import Draft, draft_of, drafts_of, height_of, width_of
from crestline.terrain_models.table.fitting import named_entries as named_entries
from crestline.terrain_models.table.ground import Contour, Ground
from crestline.terrain_models.table.hills import crest_of
from crestline.terrain_models.table.kinds import CLOUDS, KINDS, MESH, Form, Kind
from crestline.terrain_models.table.markers import objective_of, zone_of
from crestline.terrain_models.table.modelling import shaped
from crestline.terrain_models.table.regions import regions_of
from crestline.terrain_models.table.roofs import pitched_roof, roof_height_of
from crestline.terrain_models.table.ruins import RUIN
from crestline.terrain_models.table.slopes import HillPlan, slopes_of


class Terrain:
    """The features of a table, the ground they make, and the index that sight runs on.

    It is made without its clouds, which `with_clouds` lays over it. They are not welded to anything.
    """

    _beneath: "Terrain | None" = None
    _clouds: tuple["_Cloud", ...] = ()

    def __init__(self, file: TableFile, contour_height: float, hill_profile: str, folder: Path | None) -> None:
        self.scale = SCALES[file.units]
        self.size = file.size
        self.contour_height = contour_height
        self.hill_profile = hill_profile
        drafts = drafts_of(file, contour_height, hill_profile, self.scale)
        hill_drafts = [draft for draft in drafts if draft.kind.form is Form.CONTOURS]
        other_drafts = [draft for draft in drafts if draft.kind.form is not Form.CONTOURS]
        self.ground, hills = self._ground_and_hills(hill_drafts)
        roads = shapely.STRtree([self.scale.from_lattice(draft.shapes[0]) for draft in drafts if draft.kind.is_road])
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
        for owner, feature in enumerate(features):
            yield from regions_of(feature, owner, self.scale)

    def _contours(self, draft: Draft) -> tuple[Contour, ...]:
        assert isinstance(draft.entry, HillEntry)
        step, steps = self.scale.snap(self.contour_height), self.scale.steps
        return tuple(
            Contour(level, (level - 1) * step / steps, level * step / steps, self.scale.from_lattice(shape))
            for level, shape in enumerate(draft.shapes, draft.entry.level)
        )

    def _ground_and_hills(self, drafts: Sequence[Draft]) -> tuple[Ground, list[Hill]]:
        contours = [self._contours(draft) for draft in drafts]
        ground = Ground([contour for own in contours for contour in own], self.scale)
        plans = [self._hill_plan(draft, own[-1], ground) for draft, own in zip(drafts, contours, strict=True)]
        if any(plan.is_sloped for plan in plans):
            size = self.scale.snap(self.size[0]), self.scale.snap(self.size[1])
            stepped: list[Contour] = []
            sloped: list[Contour] = []
            for plan, own in zip(plans, contours, strict=True):
                (sloped if plan.is_sloped else stepped).extend(own)
            ground = Ground(stepped, self.scale, sloped, slopes_of(plans, self.scale.snap(self.contour_height), size))
        each_hill = enumerate(zip(drafts, plans, contours, strict=True))
        return ground, [self._hill(draft, plan, own, ground, number) for number, (draft, plan, own) in each_hill]

    def _hill_plan(self, draft: Draft, top: Contour, as_stepped: Ground) -> HillPlan:
        entry = draft.entry
        assert isinstance(entry, HillEntry)
        higher = [self.scale.to_lattice(c.geometry) for c in as_stepped.beneath(top.geometry) if c.level > top.level]
        summit, ridges = crest_of(entry, draft.shapes[-1], higher, self.scale, draft.label)
        return HillPlan(entry.level, draft.shapes, draft.is_sloped, summit, ridges, entry.ridge is not None)

    def _hill(self, draft: Draft, plan: HillPlan, contours: tuple[Contour, ...], ground: Ground, number: int) -> Hill:
        tops = ground.slopes.triangles[ground.slopes.hills == number] if ground.slopes else NO_TRIANGLES
        height = contours[-1].top
        if plan.is_sloped and plan.summit is None:
            height = max(contours[-1].bottom, int(tops[..., 2].max(initial=0)) / self.scale.steps)
        return Hill(
            kind=draft.kind.name,
            name=draft.name,
            geometry=contours[0].geometry,
            height=height,
            contours=contours,
            summit=None if plan.summit is None else self._points(plan.summit[None])[0],
            ridge=self._points(plan.ridges[0]) if plan.ridges else None,
            profile="sloped" if plan.is_sloped else "stepped",
            _branches=tuple(map(self._points, plan.ridges[1:])),
            _slopes=Relief(tops) if len(tops) else None,
            _ground=ground,
            **_labels(draft.entry, draft.source),
        )

    def _roof(self, draft: Draft, eaves: float) -> dict[str, Any]:
        """The fields of a building that has a pitched roof."""
        entry, snap = draft.entry, self.scale.snap
        if not isinstance(entry, BuildingEntry):
            return {}
        try:
            rise = roof_height_of(entry, self.scale, draft.label)
            self._check_height(eaves + rise, draft.label)
            roof = pitched_roof(draft.shapes[0], entry.roof, snap(eaves), snap(rise), draft.label) if rise else None
        except TableError as error:
            raise located(error, draft.source.key, draft.source.number, *error.keys) from None
        return {"roof": entry.roof, "roof_height": rise, "_roof": roof}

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
            top = self.ground.highest_beneath(geometry) + height
            return Building(**common, _ground=self.ground, top=top, **self._roof(draft, top))
        if isinstance(entry, BarrierEntry):
            parts = tuple(replace(part, geometry=scale.from_lattice(part.geometry)) for part in draft.parts)
            return Wall(**common, _ground=self.ground, openings=draft.openings, _parts=parts)
        if isinstance(entry, FloorEntry):
            foot = self.ground.highest_beneath(geometry) if draft.source.key == RUIN else 0.0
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
        region, *_ = self.regions([feature])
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
