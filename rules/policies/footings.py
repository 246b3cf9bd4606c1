"""The part of a model that stands clear of the slope under it.

A model stands level at the height under its centre, so the uphill side of its base is sunk. A real one would lean and
show it all. The sunk part must not count as hidden, or every model on a hillside would be in cover.
"""

from dataclasses import replace
from functools import lru_cache

from crestline.geometry.intervisibility.shapes import Upright
from crestline.geometry.intervisibility.tolerances import GAP
from crestline.terrain_models.table.slopes import Slopes

_BODIES_KEPT = 2048


def clear_of_slopes(body: Upright, slopes: Slopes | None, line_width: int) -> Upright:
    """A body from just above the highest ground under it, or from its middle if that is lower. A mesh is lifted."""
    if slopes is None or not (body.radius or body.corners):
        return body
    return _trimmed(body, slopes, line_width)


@lru_cache(maxsize=_BODIES_KEPT)
def _trimmed(body: Upright, slopes: Slopes, line_width: int) -> Upright:
    heights = slopes.over(body.footprint.buffer(line_width + GAP))[..., 2]
    if not heights.size or heights.min() == heights.max() or heights.max() <= body.z:
        return body
    lift = min(int(heights.max() + GAP) - body.z, body.height // 2)
    return replace(body, z=body.z + lift, height=body.height if body.mesh else body.height - lift)
