"""The faces of an OBJ file.

Trimesh is not used here: it counts a relative index from the end of the file, and it cuts a concave face into a fan,
which would brick up a doorway.
"""

from pathlib import Path

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats
from crestline.terrain_models.errors import FileError
from crestline.terrain_models.formats.common.foreign import damaged, decoded
from crestline.terrain_models.formats.models.parts import check_count


def read_obj(path: Path, content: bytes) -> Floats:
    """The file's triangles, as an N × 3 × 3 array."""
    text = decoded(content)
    if "\0" in text:
        raise FileError(f"{path}: the file is mislabelled: it is binary, and an OBJ model is text. It may be an STL.")
    check_count(path, max(text.count("\nf "), text.count("\nv ") // 3))  # Sooner than reading them.
    vertices: list[tuple[float, float, float]] = []
    by_corners: dict[int, list[list[int]]] = {}
    count = 0
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\\\n", " ").splitlines(), 1):
        keyword, *words = line.partition("#")[0].split() or [""]
        try:
            if keyword == "v":
                x, y, z = map(float, words[:3])
                vertices.append((x, y, z))
            elif keyword == "f":
                face = [int(word.partition("/")[0]) for word in words]
                face = [index - 1 if index >= 0 else len(vertices) + index for index in face]
                if len(face) < 3 or min(face) < 0:
                    raise ValueError
                by_corners.setdefault(len(face), []).append(face)
                check_count(path, count := count + len(face) - 2)
        except ValueError:
            raise damaged(path, f"line {number} is not a whole vertex or face: {line[:60]!r}") from None
    groups = [np.array(faces) for faces in by_corners.values()]
    if any(faces.max() >= len(vertices) for faces in groups):
        raise damaged(path, f"a face names a vertex beyond the {len(vertices):,} that are there")
    # The format has no end mark, but a file that was cut stops in mid-line, before its last vertices are used.
    used = max((int(faces.max()) + 1 for faces in groups), default=0)
    if used < len(vertices) and not text.rstrip(" \t").endswith(("\n", "\r")):
        raise damaged(path, "its last line has no end, and its last vertices are in no face")
    points = np.array(vertices)
    return np.concatenate([np.empty((0, 3, 3)), *(_triangles(points[faces]) for faces in groups)])


def _triangles(faces: Floats) -> Floats:
    """Faces with the same number of corners, cut into fans wherever a fan stays inside the face."""
    corners = faces.shape[1]
    fans = faces[:, np.array([(0, n, n + 1) for n in range(1, corners - 1)])]
    normals = np.cross(fans[:, :, 1] - fans[:, :, 0], fans[:, :, 2] - fans[:, :, 0])
    whole = normals.sum(axis=1)
    folded = (np.einsum("ftk,fk->ft", normals, whole) < 0).any(axis=1)
    concave = (_concave(face, normal) for face, normal in zip(faces[folded], whole[folded], strict=True))
    return np.concatenate([fans[~folded].reshape(-1, 3, 3), *concave])


def _concave(face: Floats, normal: Floats) -> Floats:
    """Triangulate a face as seen along the axis nearest its normal, which rides along as shapely's z."""
    axes = np.roll([0, 1, 2], -1 - int(np.abs(normal).argmax()))
    flat = shapely.make_valid(shapely.Polygon(face[:, axes]), method="structure")
    corners = shapely.get_coordinates(shapely.constrained_delaunay_triangles(flat), include_z=True)
    triangles = corners.reshape(-1, 4, 3)[:, :3][:, :, np.argsort(axes)]
    backwards = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]) @ normal < 0
    triangles[backwards] = triangles[backwards, ::-1]
    return np.asarray(triangles)
