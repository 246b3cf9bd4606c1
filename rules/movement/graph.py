"""The terrain prepared for movement: cut into faces once, and given rates once for each kind of mover."""

import threading
import weakref
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.paths.cost_model import Rate
from crestline.geometry.paths.subdivision import Subdivision
from crestline.geometry.paths.weighted_mesh import WeightedMesh
from crestline.geometry.primitives.lattice import INCH, Shape
from crestline.rules.movement.going import Going, Mover, Patch
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.table.features import Bridge, Feature, Hill
from crestline.terrain_models.table.internals import terrain_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.terrain import Terrain

_MOVERS_KEPT = 64
_END_DEPTH = INCH // 100
_GRAPHS: "weakref.WeakKeyDictionary[Terrain, MovementGraph]" = weakref.WeakKeyDictionary()
_LOCK = threading.Lock()


@dataclass(frozen=True)
class Country:
    """The terrain as one mover finds it, by face."""

    mover: Mover
    weighted_mesh: WeightedMesh
    patches: Sequence[Patch]
    goings: Sequence[Going]

    def reweighted(self, change: Callable[[Patch, Rate], Rate]) -> WeightedMesh:
        rates = [change(patch, going.rate) for patch, going in zip(self.patches, self.goings, strict=True)]
        return WeightedMesh(self.weighted_mesh.subdivision, rates)


class _Overlay(NamedTuple):
    """A feature, one `level` of a hill, the `ends` of a bridge, or, with no feature, the watched ground."""

    shape: Shape
    feature: Feature | None = None
    level: int = 0
    ends: bool = False


class MovementGraph:
    """`watched` is ground to be told apart from the rest, in lattice steps."""

    def __init__(self, terrain: Terrain, watched: Shape | None = None) -> None:
        layers = [] if watched is None else [_Overlay(watched)]
        layers += [layer for feature in terrain.features for layer in _layers(feature, terrain.scale)]
        self.subdivision = Subdivision([layer.shape for layer in layers], *map(terrain.scale.snap, terrain.size))
        self.patches = [_patch([layers[n] for n in sorted(members)]) for members in self.subdivision.members]
        self._country = lru_cache(_MOVERS_KEPT)(self._new_country)

    def country(self, mover: Mover) -> Country:
        return self._country(mover, mover.rules.model_dump_json())

    def _new_country(self, mover: Mover, _rules: str) -> Country:
        goings = [mover.going(patch) for patch in self.patches]
        return Country(mover, WeightedMesh(self.subdivision, [going.rate for going in goings]), self.patches, goings)


def graph_of(table: Table) -> MovementGraph:
    with _LOCK:
        if terrain_of(table) not in _GRAPHS:
            _GRAPHS[terrain_of(table)] = MovementGraph(terrain_of(table))
        return _GRAPHS[terrain_of(table)]


def _layers(feature: Feature, scale: Scale) -> list[_Overlay]:
    if isinstance(feature, Hill):
        return [_Overlay(scale.to_lattice(contour.geometry), feature, contour.level) for contour in feature.contours]
    layers = [_Overlay(scale.to_lattice(feature.geometry), feature)]
    if isinstance(feature, Bridge) and feature.top and feature.path and feature.width:
        path = scale.snap_all(feature.path)
        ends, along = path[[0, -1]], path[[1, -2]] - path[[0, -1]]
        across = along[:, ::-1] * (1, -1) / np.hypot(*along.T)[:, None] * scale.snap(feature.width) / 2
        lines = shapely.linestrings(np.stack([ends - across, ends + across], axis=1))
        layers += [_Overlay(bar, feature, ends=True) for bar in shapely.buffer(lines, _END_DEPTH, cap_style="square")]
    return layers


def _patch(layers: Sequence[_Overlay]) -> Patch:
    top = max((layer for layer in layers if layer.level), key=lambda layer: layer.level, default=None)
    return Patch(
        features=tuple(layer.feature for layer in layers if layer.feature and not layer.level and not layer.ends),
        level=top.level if top else 0,
        hill=top.feature if top else None,
        watched=any(layer.feature is None for layer in layers),
        ends=frozenset(id(layer.feature) for layer in layers if layer.ends),
    )
