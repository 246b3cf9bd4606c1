"""Sight between whole bodies.

In every question, `counts` says which obstacles are in play. If the two bodies are among the obstacles, it must leave
them out. A line with a `width` meets obstacles that are grown in plan by half of it.

A line is given only if it has passed `proof`. None is given only if there was no gap of `tolerances.GAP` or more. A
line that merely grazes an obstacle is not counted.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import in_parallel
from crestline.geometry.intervisibility.mesh_search import Segment, bound_of, line_between_meshes
from crestline.geometry.intervisibility.obstacles import Obstacles
from crestline.geometry.intervisibility.patches import search_surface
from crestline.geometry.intervisibility.pieces import PieceArrays, joined_pieces
from crestline.geometry.intervisibility.plan_search import NOTHING, search_pairs
from crestline.geometry.intervisibility.shafts import IGNORED, OPAQUE, new_shaft
from crestline.geometry.intervisibility.shapes import Point, Upright
from crestline.geometry.intervisibility.surfaces import spread_over_silhouette, surface_of
from crestline.geometry.primitives.lattice import Bools, Floats, Ints

_CHUNK = 64
_SPARE_POINT = Upright(0, 0, 0)


class Allowance(NamedTuple):
    """Screens that a line may cross for a length in plan, in all. They are prisms, and none is in two allowances."""

    screens: Bools
    length: float


class Sightline(NamedTuple):
    line: Segment | None
    """From the observer to the target. Each end is within a step of its body."""
    blocker: int | None
    """The obstacle that is most to blame, if there is no line."""

    @property
    def is_clear(self) -> bool:
        return self.line is not None


class _Terms(NamedTuple):
    """What is in the way. The arrays have a row for each pair of bodies, or one for all."""

    obstacles: Obstacles
    roles: Ints
    allowances: Floats
    width: int

    @classmethod
    def of(
        cls, obstacles: Obstacles, counts: Bools, width: int, allowances: Sequence[Sequence[Allowance]] | None
    ) -> "_Terms":
        roles = np.where(np.atleast_2d(counts), OPAQUE, IGNORED)
        if roles.shape[1] != len(obstacles):
            raise ValueError(f"There are {len(obstacles)} obstacles, but `counts` has {roles.shape[1]} columns.")
        if not allowances or not any(allowances):
            return cls(obstacles, roles, np.zeros((len(roles), 0)), width)
        roles = np.repeat(roles, len(allowances), axis=0) if len(roles) == 1 else roles
        lengths = np.zeros((len(roles), max(map(len, allowances))))
        for row, of_pair in enumerate(allowances):
            rows = slice(None) if len(allowances) == 1 else slice(row, row + 1)
            for role, (screens, length) in enumerate(of_pair):
                roles[rows][screens & (roles[rows] == OPAQUE)] = role
                lengths[rows, role] = length
        return cls(obstacles, roles, lengths, width)

    def of_pairs(self, start: int, stop: int) -> "_Terms":
        if len(self.roles) == 1:
            return self
        return _Terms(self.obstacles, self.roles[start:stop], self.allowances[start:stop], self.width)


def find_line(
    obstacles: Obstacles,
    observer: Upright,
    target: Upright,
    counts: Bools,
    width: int = 0,
    allowances: Sequence[Allowance] = (),
) -> Sightline:
    """A clear line from any part of one body to any part of another, or what is most to blame for there being none."""
    return find_lines(obstacles, [observer], [target], counts, width, [allowances])[0]


def find_lines(
    obstacles: Obstacles,
    observers: Sequence[Upright],
    targets: Sequence[Upright],
    counts: Bools,
    width: int = 0,
    allowances: Sequence[Sequence[Allowance]] | None = None,
) -> list[Sightline]:
    """`find_line` for each observer and the target in the same position, on all cores."""
    terms = _Terms.of(obstacles, counts, width, allowances)
    sightlines = _between_convex(terms, [*map(_convex, observers)], [*map(_convex, targets)])
    for row, (observer, target) in enumerate(zip(observers, targets, strict=True)):
        if sightlines[row].is_clear and (observer.mesh or target.mesh):
            sightlines[row] = _between_meshes(terms.of_pairs(row, row + 1), observer, target)
    return sightlines


def seen_places(
    obstacles: Obstacles,
    observer: Upright,
    target: Upright,
    places: Ints,
    counts: Bools,
    width: int = 0,
    allowances: Sequence[Allowance] = (),
) -> Bools:
    """Whether a clear line joins the observer to the target with the centre of its base at each place."""
    if observer.mesh or target.mesh:
        targets = [target.moved_to(x, y, z) for x, y, z in places.tolist()]
        sightlines = find_lines(obstacles, [observer] * len(places), targets, counts, width, [allowances])
        return np.array([sightline.is_clear for sightline in sightlines], bool)
    records, corners = _pieces_of([observer, target])
    records = np.repeat(records, [1, len(places)])
    moved = records[1:]
    moved["x"], moved["y"], moved["bottom"] = places.T
    moved["top"] = moved["bottom"] + target.height
    pairs = np.column_stack([np.zeros(len(places), np.int64), np.arange(1, len(records))])
    terms = _Terms.of(obstacles, counts, width, [allowances])
    return np.asarray(_search(terms, PieceArrays(records, corners), pairs, with_blame=False)[:, -1] == NOTHING)


def hidden_point(
    obstacles: Obstacles,
    observer: Upright,
    target: Upright,
    counts: Bools,
    width: int = 0,
    allowances: Sequence[Allowance] = (),
) -> Point | None:
    """A point of the target that faces the observer and is seen from no part of it. None means fully visible.

    A side faces the observer if it faces its centre, and the top or underside does if the observer reaches beyond it.
    The target does not hide itself. An observer that is a mesh looks from its base drawn up to its height.
    """
    return _hidden_point(_Terms.of(obstacles, counts, width, [allowances]), observer, target)


def hidden_points(
    obstacles: Obstacles,
    observers: Sequence[Upright],
    targets: Sequence[Upright],
    counts: Bools,
    width: int = 0,
    allowances: Sequence[Sequence[Allowance]] | None = None,
) -> list[Point | None]:
    """`hidden_point` for each observer and the target in the same position, on all cores."""
    terms = _Terms.of(obstacles, counts, width, allowances)
    points: list[Point | None] = [None] * len(observers)

    def work(start: int, stop: int) -> None:
        for row in range(start, stop):
            points[row] = _hidden_point(terms.of_pairs(row, row + 1), observers[row], targets[row])

    in_parallel(work, len(observers), _CHUNK)
    return points


def masking(
    obstacles: Obstacles,
    observer: Upright,
    target: Upright,
    counts: Bools,
    width: int = 0,
    allowances: Sequence[Allowance] = (),
) -> tuple[int, ...]:
    """The obstacles that each keep a target from being fully visible; or if none does alone, some that do together."""

    def is_masked_by(chosen: Sequence[int]) -> bool:
        only_these = np.zeros(len(obstacles), bool)
        only_these[list(chosen)] = True
        return hidden_point(obstacles, observer, target, only_these, width, allowances) is not None

    suspects = [owner for owner in obstacles.near(_convex(observer), _convex(target), width) if counts[owner]]
    if not is_masked_by(suspects):
        return ()
    if alone := tuple(owner for owner in suspects if is_masked_by([owner])):
        return alone
    for owner in tuple(suspects):
        others = [other for other in suspects if other != owner]
        if is_masked_by(others):
            suspects = others
    return tuple(suspects)


def share_hidden(
    obstacles: Obstacles,
    eye: Point,
    target: Upright,
    counts: Bools,
    width: int = 0,
    allowances: Sequence[Allowance] = (),
) -> float:
    """The share of a target's silhouette that an eye does not see. It is sampled, and good to about 0.01."""
    observer = Upright(*eye)
    if hidden_point(obstacles, observer, target, counts, width, allowances) is None:
        return 0.0
    centre = np.array([target.x, target.y, target.z])
    points = centre + spread_over_silhouette(surface_of(target, width), eye - centre.astype(float))
    points = points if len(points) else centre[None]
    return float(1 - seen_places(obstacles, observer, _SPARE_POINT, points, counts, width, allowances).mean())


def _convex(body: Upright) -> Upright:
    return bound_of(body) if body.mesh else body


def _pieces_of(bodies: Sequence[Upright]) -> PieceArrays:
    return joined_pieces([body.piece for body in bodies], range(len(bodies)))


def _search(terms: _Terms, bodies: PieceArrays, pairs: Ints, with_blame: bool) -> Ints:
    found = np.zeros((len(pairs), 7), np.int64)

    def work(start: int, stop: int) -> None:
        obstacles, roles, allowances, width = terms.of_pairs(start, stop)
        shaft = new_shaft(obstacles.pieces, width, len(obstacles), allowances.shape[1])
        search_pairs(shaft, bodies, pairs[start:stop], roles, allowances, with_blame, found[start:stop])

    in_parallel(work, len(pairs), _CHUNK)
    return found


def _between_convex(terms: _Terms, observers: Sequence[Upright], targets: Sequence[Upright]) -> list[Sightline]:
    pairs = np.arange(len(observers))[:, None] + (0, len(observers))
    found = _search(terms, _pieces_of([*observers, *targets]), pairs, with_blame=True)
    return [
        Sightline(((x, y, z), (end_x, end_y, end_z)), None) if blocker == NOTHING else Sightline(None, blocker)
        for x, y, z, end_x, end_y, end_z, blocker in found.tolist()
    ]


def _between_meshes(terms: _Terms, observer: Upright, target: Upright) -> Sightline:
    blockers = []

    def join(near: Upright, far: Upright) -> Segment | None:
        line, blocker = _between_convex(terms, [near], [far])[0]
        if blocker is not None:
            blockers.append(blocker)
        return line

    line = line_between_meshes(observer, target, join)
    return Sightline(line, None if line else int(np.bincount(blockers).argmax()))


def _hidden_point(terms: _Terms, observer: Upright, target: Upright) -> Point | None:
    if not (target.radius or target.corners or target.mesh):
        top = (target.x, target.y, target.z + target.height)
        foot = (target.x, target.y, target.z)
        ends = _between_convex(terms, [observer, observer], [Upright(*foot), Upright(*top)])
        return next((end for end, found in zip((foot, top), ends, strict=True) if not found.is_clear), None)
    shaft = new_shaft(terms.obstacles.pieces, terms.width, len(terms.obstacles), terms.allowances.shape[1])
    shaft.roles[:] = terms.roles[0]
    shaft.allowances[:] = terms.allowances[0]
    bodies = _pieces_of([observer, _convex(target), _SPARE_POINT])
    is_hidden, point = search_surface(shaft, bodies, surface_of(target, terms.width), (target.x, target.y, target.z))
    return point if is_hidden else None
