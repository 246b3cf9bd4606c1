"""What the readers of models share: the limits, moving a part to its place, and the note of what was left out."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.terrain_models.errors import LimitError

TRIANGLES = 2_000_000
PARTS = 10_000

Key = TypeVar("Key", bound=Hashable)


class Omission(NamedTuple):
    what: str
    why: str


def check_count(path: Path, triangles: int) -> None:
    if triangles > TRIANGLES:
        raise LimitError(f"{path}: a model may have {TRIANGLES:,} triangles at most. Decimate it first.")


def check_copies(path: Path, roots: Sequence[Key], contents: Callable[[Key], tuple[int, Sequence[Key]]]) -> None:
    """Count every copy of every part before any is made. `contents` gives a part's own triangles and its parts.

    A part that holds itself ends in a RecursionError, which is reported as too deeply nested.
    """

    @cache
    def totals(key: Key) -> tuple[int, int]:
        triangles, held = contents(key)
        below = [totals(part) for part in held]
        return triangles + sum(total[0] for total in below), 1 + sum(total[1] for total in below)

    check_count(path, sum(totals(root)[0] for root in roots))
    if sum(totals(root)[1] for root in roots) > PARTS:
        raise LimitError(f"{path}: a model may have {PARTS:,} parts at most. Join them into one mesh first.")


def corners_of(vertices: Floats, faces: Ints) -> Floats:
    """Faces as an N × 3 × 3 array of triangles."""
    if len(faces) and not (faces.min() >= 0 and faces.max() < len(vertices)):
        raise ValueError("a face names a vertex that is not there")
    return vertices[faces]


def transformed(triangles: Floats, matrix: Floats) -> Floats:
    """Triangles moved by a 4 × 4 matrix. They still face outwards if it mirrors them."""
    moved = triangles @ matrix[:3, :3].T + matrix[:3, 3]
    return moved[:, ::-1] if np.linalg.det(matrix[:3, :3]) < 0 else moved


def gathered(parts: Sequence[Floats]) -> Floats:
    return np.concatenate([np.empty((0, 3, 3)), *parts])


def welded(triangles: Floats) -> tuple[Floats, Ints]:
    """Vertices and faces, with equal vertices merged, and without the triangles that have two corners in one place."""
    is_whole = (triangles != np.roll(triangles, 1, axis=1)).any(axis=2).all(axis=1)
    corners = triangles[is_whole].reshape(-1, 3)
    order = np.lexsort(corners.T)
    corners = corners[order]
    is_first = np.ones(len(corners), bool)
    is_first[1:] = (corners[1:] != corners[:-1]).any(axis=1)
    faces = np.empty(len(corners), np.int64)
    faces[order] = np.cumsum(is_first) - 1
    return corners[is_first], faces.reshape(-1, 3)
