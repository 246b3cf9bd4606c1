"""The numbered things that may be in the way of a line, cut into convex pieces."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from crestline.geometry.intervisibility.pieces import FACE, PIECE, SLOPE, PieceArrays, joined_pieces, prism_piece
from crestline.geometry.intervisibility.shapes import Upright
from crestline.geometry.intervisibility.tolerances import MARGIN
from crestline.geometry.primitives.convex import convex_cover
from crestline.geometry.primitives.lattice import HIGHEST, LOWEST, Ints
from crestline.geometry.primitives.meshes import Mesh
from crestline.geometry.primitives.prisms import Prism

Obstacle: TypeAlias = Sequence[Prism | Mesh | Upright]
"""The parts of one thing, which counts or not as a whole. A prism's bottom and top may be infinite."""


@dataclass(frozen=True, eq=False)
class Obstacles:
    """Cutting up terrain is slow and adding is quick, so keep what is fixed, and add what moves to it."""

    pieces: PieceArrays
    count: int

    @classmethod
    def of(cls, obstacles: Sequence[Obstacle]) -> "Obstacles":
        parts, owners = [], []
        for owner, obstacle in enumerate(obstacles):
            for pieces in _pieces_of(obstacle):
                parts.append(pieces)
                owners.append(owner)
        return cls(joined_pieces(parts, owners), len(obstacles))

    @classmethod
    def of_bodies(cls, bodies: Sequence[Upright]) -> "Obstacles":
        return cls.of([[body] for body in bodies])

    def __add__(self, other: "Obstacles") -> "Obstacles":
        """The other's numbers follow on from these."""
        return Obstacles(joined_pieces([self.pieces, other.pieces], [0, self.count]), self.count + other.count)

    def __len__(self) -> int:
        return self.count

    def near(self, first: Upright, second: Upright, width: int) -> list[int]:
        """The obstacles that may meet a line between two convex bodies. It is a quick test, which lists too many."""
        pieces = self.pieces.records
        way = np.array([second.x - first.x, second.y - first.y], float)
        offsets = np.column_stack([pieces["x"] - first.x, pieces["y"] - first.y])
        shares = np.clip(offsets @ way / max(way @ way, 1), 0, 1)
        distances = np.linalg.norm(offsets - shares[:, None] * way, axis=1)
        reach = max(first.reach, second.reach) + width + MARGIN
        return [int(owner) for owner in np.unique(pieces["owner"][distances <= pieces["reach"] + reach])]


def corners_of_faces(mesh: Mesh) -> Ints:
    """An array of triangles, corners and coordinates. Those of a closed mesh run anticlockwise seen from outside."""
    return mesh.triangles[:, :9].reshape(-1, 3, 3)


def _pieces_of(obstacle: Obstacle) -> Iterator[PieceArrays]:
    first_edge = 0
    for part in obstacle:
        if isinstance(part, Prism):
            yield from _prism_pieces(part)
            continue
        if isinstance(part, Mesh):
            faces = corners_of_faces(part)
        elif part.mesh is not None:
            faces = corners_of_faces(part.mesh) + np.array([part.x, part.y, part.z])
        else:
            yield part.piece
            continue
        yield _face_pieces(faces, first_edge)
        first_edge += 3 * len(faces)


def _prism_pieces(prism: Prism) -> Iterator[PieceArrays]:
    bottom, top = round(max(prism.bottom, LOWEST)), round(min(prism.top, HIGHEST))
    for corners in convex_cover(prism.geometry):
        x, y = (corners.min(axis=0) + corners.max(axis=0)) // 2
        yield prism_piece(x, y, corners - (x, y), 0, bottom, top)


def _face_pieces(faces: Ints, first_edge: int) -> PieceArrays:
    centres = faces[:, :, :2].sum(axis=1) // 3
    offsets = faces[:, :, :2] - centres[:, None]
    heights = faces[:, :, 2]
    records = np.zeros(len(faces), PIECE)
    records["x"], records["y"] = centres.T
    records["reach"] = np.ceil(np.linalg.norm(offsets, axis=2).max(axis=1))
    records["bottom"] = heights.min(axis=1)
    records["top"] = heights.max(axis=1)
    records["first"] = 3 * np.arange(len(faces))
    records["end"] = records["first"] + 3
    records["kind"] = FACE

    # A base on a slope is partly buried. Unless the slope is solid, two buried parts would see each other.
    upwardness = np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0])[:, 2]
    undersides = heights[upwardness < 0]
    if undersides.size and undersides.max() == heights.min():
        records["kind"][upwardness > 0] = SLOPE
        records["bottom"][upwardness > 0] = heights.min()
    return PieceArrays(records, np.dstack([offsets, heights, first_edge + _edge_numbers(faces)]).reshape(-1, 4))


def _edge_numbers(faces: Ints) -> Ints:
    """For each corner, a number for the edge that starts there, which is the same in each triangle that has it."""
    starts = np.unique(faces.reshape(-1, 3), axis=0, return_inverse=True)[1].reshape(-1, 3)
    ends = np.roll(starts, -1, axis=1)
    keys = np.minimum(starts, ends) * starts.size + np.maximum(starts, ends)
    return np.unique(keys, return_inverse=True)[1].reshape(-1, 3)
