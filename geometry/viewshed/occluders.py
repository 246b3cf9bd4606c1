"""Occluders: the caller's own rule for hiding posts, stated exactly. A screen of `shadows` only bounds such a rule.

An occluder stands on a straight foot, or on part of a circle through the eye. It hides the posts beyond it that
are under the line from the height `origin` at the eye to the height `top` at its foot.

Each occluder belongs to a region. A post in that region goes by its feet and not by its top. It is spared if it
is within `reach` of the occluder's foot along its ray, or if it stands in one of the region's exempt areas.
"""

from crestline.geometry.backend.compiling import inlined
from crestline.geometry.viewshed.records import Record, record_type

STRAIGHT, ROUND, EXEMPT_EDGE = range(3)

OCCLUDER = record_type(
    first_tan_azimuth=float,
    last_tan_azimuth=float,
    form=int,
    ahead=float,
    growth=float,
    limit_ahead=float,
    limit_growth=float,
    origin=float,
    top=float,
    region=int,
    reach=float,
    first_exemption=int,
    end_exemption=int,
)
"""A straight foot, or an edge of an exempt area, is at the inverse depth `ahead + growth × tan_azimuth`.

For a round foot, `ahead` and `growth` are the depth and offset of the far end of the diameter from the eye.
Only posts beyond the straight line of the `limit` are hidden.
"""

EXEMPTION = record_type(start_x=float, start_y=float, end_x=float, end_y=float, radius=float)
"""Part of an exempt area: the places within `radius` of a segment. An occluder names its region's rows of these.

The sweep for least heights asks about one place at a time, and so uses these. That for outlines needs the areas' edges.
"""

_LEAST_DEPTH = 100.0
"""Steps. A round foot is kept this far from the eye, so that its inverse depth does not swamp the others."""


@inlined
def foot_of(occluder: Record, tan_azimuth: float) -> float:
    """The inverse depth at which a ray meets an occluder."""
    linear = float(occluder.ahead + occluder.growth * tan_azimuth)
    if occluder.form == ROUND:
        return (1 + tan_azimuth * tan_azimuth) / max(linear, _LEAST_DEPTH)
    return linear
