"""Plans of a mesh: what it fills between two heights, and its level faces. All is in lattice steps."""

from collections.abc import Iterator

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import INCH, WELD, Floats, Shape
from crestline.geometry.primitives.lines import Line
from crestline.geometry.primitives.meshes import Mesh
from crestline.geometry.primitives.outlines import areas

_SKIN = 4 * WELD
"""An upright face has no area in plan, so it is given this much on each side. A solid gives that back."""
_MOST_CORNERS, _SMOOTHING = 400, INCH / 100
"""A plan with more corners, as of a scan, is grown by this much and simplified within it."""
_LEVEL = INCH // 100
"""Faces that are within this of one height are one level."""


def plan_between(mesh: Mesh, bottom: float, top: float) -> Shape:
    """The ground over which some of a mesh lies between two heights."""
    corners = mesh.vertices[mesh.faces].astype(np.float64)
    corners = corners[(corners[..., 2].max(axis=1) > bottom) & (corners[..., 2].min(axis=1) < top)]
    if not len(corners):
        return shapely.Polygon()
    shadows = shapely.convex_hull(shapely.linestrings(np.rint(_clipped(corners, bottom, top))))
    skin = shapely.union_all(shapely.buffer(shadows, _SKIN, cap_style="square", join_style="mitre", mitre_limit=1.5))
    hollows = shapely.get_parts(shapely.envelope(skin) - skin) if mesh.is_closed else []
    filled = shapely.union_all([skin, *(part for part in hollows if _is_inside(mesh, part, (bottom + top) / 2))])
    plan = filled.buffer(-_SKIN if mesh.is_closed else 0, join_style="mitre").simplify(_SKIN / 2)
    if shapely.get_num_coordinates(plan) > _MOST_CORNERS:
        plan = plan.buffer(_SMOOTHING, join_style="bevel").simplify(_SMOOTHING)
    return areas(shapely.set_precision(plan, 1))


def level_faces(mesh: Mesh) -> Iterator[tuple[int, Shape]]:
    """Each height at which a mesh has level faces that look up, and their plan. An open mesh's look both ways."""
    corners = mesh.triangles[:, :9].reshape(-1, 3, 3)
    corners = corners[np.ptp(corners[..., 2], axis=1) <= _LEVEL]
    upward = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])[:, 2]
    corners = corners[upward > 0 if mesh.is_closed else upward != 0]
    heights = corners[..., 2].max(axis=1)
    while len(corners):
        is_level = heights >= heights.max() - _LEVEL
        plan = shapely.union_all(shapely.polygons(corners[is_level, :, :2]), grid_size=1)
        yield int(heights.max()), plan.simplify(1)
        corners, heights = corners[~is_level], heights[~is_level]


def _clipped(corners: Floats, bottom: float, top: float) -> Floats:
    """T × 6 × 2: in plan, the ends of each triangle's sides once they are cut to lie between two heights."""
    starts, ends = corners, np.roll(corners, -1, axis=1)
    low, high = np.minimum(starts[..., 2], ends[..., 2]), np.maximum(starts[..., 2], ends[..., 2])
    rises = np.where(low == high, 1.0, ends[..., 2] - starts[..., 2])
    points = []
    for own, other in ((starts, ends), (ends, starts)):
        shares = (np.clip(own[..., 2], bottom, top) - own[..., 2]) / (rises if own is starts else -rises)
        points.append((own + shares[..., None] * (other - own))[..., :2])
    cut = np.concatenate(points, axis=1)
    # A side that lies wholly above or below takes the place of one that does not.
    is_kept = np.tile((high >= bottom) & (low <= top), 2)
    stand_in = cut[np.arange(len(cut)), is_kept.argmax(axis=1)]
    return np.where(is_kept[..., None], cut, stand_in[:, None])


def _is_inside(mesh: Mesh, hollow: Shape, height: float) -> bool:
    """Whether a part of the plan that no face crosses is within the solid."""
    if hollow.is_empty:
        return False
    x, y = map(round, hollow.point_on_surface().coords[0])
    return any(near < 0 < far for near, far in mesh.spans(Line(x, y, round(height), 0, 0, 1)))
