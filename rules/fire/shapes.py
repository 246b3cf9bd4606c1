"""A template's shapes, and laying them over the units on a table. Lengths are in lattice steps."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from crestline.geometry.primitives.distances import SNAPPING
from crestline.geometry.primitives.lattice import Bools, Floats, Shape
from crestline.geometry.primitives.outlines import heading
from crestline.geometry.primitives.stencils import (
    MEASURED_CORNERS,
    Contact,
    Footprints,
    Stencil,
    catches,
    from_frame,
    to_frame,
)
from crestline.rules.core.arguments import refuse
from crestline.rules.fire.patterns import DIE, Pattern, Piece, TemplateRules
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.spelling import meant
from crestline.terrain_models.errors import nearest, shown
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

MOST_LEVERAGE = 20
"""Snapping the aim point swings a template's far end by more than itself. Allow for no more than this many times."""

_OUT = {None: (0, 0), "left": (-1, 0), "right": (1, 0), "short": (0, -1), "long": (0, 1)}


@dataclass(frozen=True)
class Part:
    """A section, with x to the firer's right and y away from the firer."""

    name: str
    faces: tuple[int, ...]
    stencil: Stencil


@dataclass(frozen=True)
class TemplateShape:
    """A template, ready to lay."""

    kind: str
    pattern: Pattern
    parts: tuple[Part, ...]
    contact: Contact
    reach: float
    """How far it extends from its origin."""

    @property
    def length(self) -> float:
        """How far it extends along the line of fire."""
        return float(max(part.stencil.core.bounds[3] + part.stencil.radius for part in self.parts))

    @property
    def faces(self) -> Bools:
        """For each part, whether each face of the die selects it."""
        return np.array([[face in part.faces for face in DIE] for part in self.parts])

    def lay(self, firer: Floats, aims: Floats) -> "Lay":
        """The template laid on one aim point, or on each of many."""
        distances = np.maximum(np.hypot(*(aims - firer).T), 1)
        slack = SNAPPING * (1 + np.minimum(self.reach / distances, MOST_LEVERAGE))
        return Lay(self, firer if self.pattern.from_firer else aims, (aims - firer) / distances[..., None], slack)


@dataclass(frozen=True)
class Lay:
    """A template in place. `slack` is how far snapping to the lattice may have moved its edge past a unit's."""

    shape: TemplateShape
    origin: Floats
    forward: Floats
    slack: Floats

    def under(self, footprints: Footprints, benefit: Floats | None = None) -> Bools:
        """For each footprint, whether each part catches it."""
        local, shape = footprints.seen_from(self.origin, self.forward), self.shape
        benefit = np.zeros(len(local.centres)) if benefit is None else benefit
        return np.column_stack([catches(p.stencil, local, shape.contact, self.slack, benefit) for p in shape.parts])

    def bursts(self) -> Floats:
        """Where each part bursts, which is its centre: a point for each part, or those for each of many aims."""
        centres = shapely.get_coordinates([part.stencil.core.centroid for part in self.shape.parts])
        return np.asarray(np.rint(self.origin[..., None, :] + from_frame(centres, self.forward[..., None, :])))

    def over(self, ground: Shape) -> Bools:
        """Whether each part shares some area with a piece of ground."""
        local = shapely.transform(ground, lambda corners: to_frame(corners - self.origin, self.forward))
        inside = local.buffer(-float(self.slack), join_style="mitre")
        return np.array([part.stencil.meets(inside) for part in self.shape.parts])

    def share(self, footprint: Footprints, parts: Bools) -> float:
        """The share of one footprint that some parts cover between them, to six places."""
        outline = footprint.seen_from(self.origin, self.forward).outline(0)
        covers = [self.shape.parts[number].stencil.outline(MEASURED_CORNERS) for number in np.flatnonzero(parts)]
        covered = shapely.union_all(shapely.intersection(covers, outline)).area / outline.area
        return max(round(float(covered), 6), 1e-6)

    def on_table(self, stencil: Stencil, scale: Scale) -> Shape:
        """A stencil as a polygon on the table, in the table's units to six places."""
        return shapely.transform(
            stencil.outline(), lambda xy: np.round((self.origin + from_frame(xy, self.forward)) / scale.steps, 6)
        )


def layout_of(table: Table, kind: str) -> TemplateShape:
    """The rule set's template of that name, however it is spelled."""
    rules = table.rules.section(TemplateRules)
    name = meant(kind, rules.kind)
    if name is None:
        raise refuse(table, f"kind: there is no template {shown(kind)}. {nearest(kind, rules.kind)}")
    across = name == "shell-burst" and rules.shell_burst_long_side == "across"
    parts = tuple(
        Part(piece.name or f"section {number}", tuple(sorted(set(piece.faces))), _stencil(piece, rules, table, across))
        for number, piece in enumerate(rules.kind[name].sections, 1)
    )
    return TemplateShape(name, rules.kind[name], parts, rules.caught_by, max(part.stencil.reach for part in parts))


def footprints_of(units: Sequence[Unit], scale: Scale) -> Footprints:
    return Footprints(
        centres=scale.snap_all([unit.at for unit in units]).reshape(-1, 2),
        halves=scale.snap_all([(unit.size[1], unit.size[0]) for unit in units]).reshape(-1, 2) / 2,
        forward=np.array([heading(unit.facing) for unit in units]).reshape(-1, 2),
        is_round=np.array([unit.shape == "round" for unit in units], dtype=np.bool_),
        is_oval=np.array([unit.shape == "oval" for unit in units], dtype=np.bool_),
    )


def _stencil(piece: Piece, rules: TemplateRules, table: Table, across: bool) -> Stencil:
    """With `across`, widths and lengths change places, and each section keeps its quarter."""
    snap = scale_of(table).snap_all
    at = snap(piece.at) + snap(rules.mortar_spread) * np.array(_OUT[piece.out])
    if across:
        at = np.copysign(at[::-1], at)
    if piece.circle:
        return Stencil(shapely.Point(at), float(snap(piece.circle)) / 2)
    if piece.rectangle:
        half = snap(piece.rectangle[::-1] if across else piece.rectangle) / 2
        return Stencil(shapely.box(*(at - half), *(at + half)))
    if piece.cone:
        length, width = snap([piece.cone.length, piece.cone.width])
        return Stencil(shapely.Polygon(at + np.array([(0, 0), (width / 2, length), (-width / 2, length)])))
    return Stencil(shapely.Polygon(at + snap(piece.polygon or ())))
