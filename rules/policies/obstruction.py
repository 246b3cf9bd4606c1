"""What keeps a target from being seen under a policy: the thing, the place, and the rule."""

from typing import NamedTuple, cast

import shapely

from crestline.geometry.intervisibility import sight
from crestline.geometry.intervisibility.shapes import Upright
from crestline.geometry.primitives.lattice import Shape
from crestline.rules.policies.encounters import Encounter
from crestline.rules.policies.lineup import Lineup
from crestline.rules.policies.phrasing import spoken
from crestline.rules.policies.scenery import PlacedScreen
from crestline.rules.policies.vocabulary import RangeLimit
from crestline.rules.sight.result import XYZ, Blocker


class Hindrance(NamedTuple):
    """`screen` or `limit` is given if one of those decided. `piece` is the number of the feature to blame, if any."""

    blocker: Blocker
    piece: int | None = None
    screen: PlacedScreen | None = None
    limit: RangeLimit | None = None


def direct_line(encounter: Encounter) -> tuple[XYZ, XYZ]:
    """From the eye to the target's top, in the table's units."""
    steps, eye, body = encounter.lineup.scale.steps, encounter.observer.eye, encounter.target.body
    return (eye.x / steps, eye.y / steps, eye.z / steps), (
        body.x / steps,
        body.y / steps,
        (body.z + body.height) / steps,
    )


def hindrance_to(encounter: Encounter) -> Hindrance:
    """For a pair with no sight. Terrain is named before a range limit, since coming nearer would not be enough."""
    lineup, obstacle = encounter.lineup, encounter.sightline.blocker
    if encounter.crest is not None:
        hill = lineup.scenery.pieces[encounter.crest]
        return Hindrance(Blocker(hill.feature.name, "crest", _nearest_to(encounter, hill.outline.centroid)))
    if encounter.sightline.is_clear:
        assert encounter.exceeded_limit is not None
        limit = cast(RangeLimit, encounter.exceeded_limit.clause)
        excess = encounter.distance - lineup.length(limit.seen_within)
        at = _along(encounter, max(1 - excess / max(encounter.range, 1), 0))
        return Hindrance(Blocker(spoken(encounter.exceeded_limit.name), "range", at), limit=limit)
    if obstacle is None:
        return Hindrance(Blocker("the table top", "table", _along(encounter, 0)))
    if obstacle >= lineup.first_model:
        model = lineup.models[obstacle - lineup.first_model]
        return Hindrance(Blocker(model.name, "unit", _nearest_to(encounter, model.body.footprint)))
    number = lineup.scenery.owners[obstacle]
    piece = lineup.scenery.pieces[number]
    screen = next((screen for screen in lineup.scenery.screens if screen.obstacles.get(number) == obstacle), None)
    return Hindrance(
        Blocker(piece.feature.name, piece.feature.kind, _nearest_to(encounter, piece.outline)), number, screen
    )


def also_in_the_way(encounter: Encounter, hindrance: Hindrance) -> list[str]:
    """The names of what stops the direct line before it comes to the thing that is blamed."""
    lineup, start = encounter.lineup, encounter.observer.eye
    if hindrance.blocker.kind in ("crest", "range", "table") or encounter.allowances:
        return []
    x, y, z = map(lineup.scale.snap, hindrance.blocker.at)
    end = Upright(x, y, z)
    obstacles = sight.masking(lineup.obstacles, start, end, encounter.counts, lineup.width, [])
    names = (name_of(lineup, obstacle) for obstacle in obstacles)
    return [name for name in names if name != hindrance.blocker.name]


def name_of(lineup: Lineup, obstacle: int) -> str:
    if obstacle >= lineup.first_model:
        return lineup.models[obstacle - lineup.first_model].name
    return lineup.scenery.pieces[lineup.scenery.owners[obstacle]].feature.name


def plan_line(encounter: Encounter) -> Shape:
    """From centre to centre, in lattice steps."""
    return shapely.linestrings([(end.body.x, end.body.y) for end in (encounter.observer, encounter.target)])


def _nearest_to(encounter: Encounter, outline: Shape) -> XYZ:
    """Where the direct line first meets an outline in plan, or else comes nearest to it."""
    if encounter.range == 0:
        return _along(encounter, 0)
    line = plan_line(encounter)
    met = line.intersection(outline)
    points = shapely.get_coordinates(shapely.shortest_line(line, outline) if met.is_empty else met)
    return _along(encounter, float(shapely.line_locate_point(line, shapely.points(points), normalized=True).min()))


def _along(encounter: Encounter, share: float) -> XYZ:
    steps = encounter.lineup.scale.steps
    x, y, z = (round((a + share * (b - a)) * steps) / steps for a, b in zip(*direct_line(encounter), strict=True))
    return x, y, z
