"""Reading a 3D model as bare triangles. Nothing that it names, such as a material or a texture, is opened."""

import io
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import numpy as np

from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.terrain_models.errors import FileError
from crestline.terrain_models.formats.common.foreign import (
    blaming,
    damaged,
    decoded,
    expect,
    identify,
    need,
    read_bytes,
)
from crestline.terrain_models.formats.models import checks as model_checks
from crestline.terrain_models.formats.models.wavefront import read_obj

SUFFIXES = (".stl", ".obj", ".glb", ".3mf")

SIGNATURE = "Exported by Crestline"
"""In the header of our own OBJ and GLB files, so that they come back upright and at their own size."""

_MILLIMETRES = {"micron": 0.001, "millimeter": 1.0, "centimeter": 10.0, "inch": 25.4, "foot": 304.8, "meter": 1000.0}
_FARTHEST = 1e12


@dataclass(frozen=True, eq=False)
class ModelFile:
    """Triangles in the model's own units and axes, with its format's `up` axis and `millimetres` to a unit."""

    vertices: Floats = field(repr=False)
    faces: Ints = field(repr=False)
    up: Literal["y", "z"]
    millimetres: float
    is_ours: bool = False


def read_model(path: Path) -> ModelFile:
    """An STL, OBJ, GLB or 3MF file, with its parts in their places and equal vertices merged."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise FileError(f"{path}: a model must be an STL, OBJ, GLB or 3MF file. Export it as one of those.")
    content = read_bytes(path)
    with blaming(path):
        if suffix == ".obj":
            expect(path, content, "an OBJ model", None)
            is_ours = SIGNATURE.encode() in content[:100]
            return ModelFile(*_merged(path, read_obj(path, content)), "z" if is_ours else "y", 1.0, is_ours)
        if suffix == ".stl":
            return ModelFile(*_merged(path, _stl(path, content)), "z", 1.0)
        if suffix == ".glb":
            return ModelFile(
                *_merged(path, _glb(path, content)), "y", _MILLIMETRES["meter"], SIGNATURE.encode() in content
            )
        triangles, unit = _3mf(path, content)
        return ModelFile(*_merged(path, triangles), "z", _MILLIMETRES[unit.removesuffix("s")])


def _stl(path: Path, content: bytes) -> Floats:
    from trimesh.exchange import stl

    count = int.from_bytes(content[80:84], "little")
    spare = len(content) - (84 + 50 * count)
    # A binary file's header may say anything, "solid" included, and some exporters pad its end.
    if spare == 0 or (0 < spare < 50 and count):
        model_checks.check_count(path, count)
        loaded = stl.load_stl_binary(io.BytesIO(content[: 84 + 50 * count]))
    else:
        text = decoded(content).lower().replace("\r", "\n")
        expect(path, content, "an STL model", None if "\0" in text or identify(text[:99].encode()) else "")
        if "\0" in text:
            raise damaged(path, f"it declares {count:,} triangles and holds {max(len(content) - 84, 0) // 50:,}")
        # The solids' names go, because trimesh would take a "vertex" or "solid" in one for a keyword.
        lines = [line for line in map(str.strip, text.split("\n")) if line]
        corners = [line for line in lines if line.startswith("vertex")]
        if not lines[-1].startswith("endsolid") or len(corners) != 3 * sum(s.startswith("facet") for s in lines):
            raise damaged(path, "a facet or the closing `endsolid` is cut short")
        model_checks.check_count(path, len(corners) // 3)
        loaded = stl.load_stl_ascii(io.BytesIO("\n".join(["solid", *corners, "endsolid"]).encode()))
    return np.asarray(loaded.get("vertices", []), np.float64).reshape(-1, 3, 3)


def _glb(path: Path, content: bytes) -> Floats:
    from trimesh.exchange import gltf

    expect(path, content, "a GLB model")
    model_checks.check_glb(path, content)
    return _placed(gltf.load_glb(io.BytesIO(content), skip_materials=True))


def _3mf(path: Path, content: bytes) -> tuple[Floats, str]:
    expect(path, content, "a 3MF model", "a zip archive")
    need("models", "3MF", "lxml", "networkx")
    from trimesh.exchange import threemf

    model_checks.check_3mf(path, content)
    loaded = threemf.load_3MF(io.BytesIO(content), postprocess=False)  # type: ignore[no-untyped-call]
    return _placed(loaded), loaded["metadata"]["units"]


def _placed(loaded: dict[str, Any]) -> Floats:
    """Every triangle of a scene that trimesh has read, moved by its node's transform."""
    from trimesh.scene.transforms import SceneGraph

    graph = SceneGraph(base_frame=loaded["base_frame"], repair_rigid=None)
    for edge in loaded["graph"]:
        graph.update(**edge)
    triangles = [np.empty((0, 3, 3))]
    for node in graph.nodes_geometry:
        matrix, name = graph[node]
        part = loaded["geometry"][name]
        if len(faces := np.asarray(part.get("faces", []), np.int64)):
            if faces.min() < 0:
                raise ValueError("a face names a vertex that is not there")
            moved = np.asarray(part["vertices"], np.float64) @ matrix[:3, :3].T + matrix[:3, 3]
            triangles.append(moved[faces[:, ::-1] if np.linalg.det(matrix[:3, :3]) < 0 else faces])
    return np.concatenate(triangles)


def _merged(path: Path, triangles: Floats) -> tuple[Floats, Ints]:
    """Vertices and faces, without the triangles that have two corners in one place."""
    model_checks.check_count(path, len(triangles))
    corners = triangles.reshape(-1, 3)
    if not (np.abs(corners) < _FARTHEST).all():
        raise damaged(path, "a vertex is not a number, or is absurdly far away")
    distinct = (triangles != np.roll(triangles, 1, axis=1)).any(axis=2).all(axis=1)
    corners = triangles[distinct].reshape(-1, 3)
    if not len(corners):
        raise FileError(f"{path}: the model has no triangles. Export it as a mesh, not as points or curves.")
    order = np.lexsort(corners.T)
    corners = corners[order]
    first = np.concatenate([[True], (corners[1:] != corners[:-1]).any(axis=1)])
    faces = np.empty(len(corners), np.int64)
    faces[order] = np.cumsum(first) - 1
    return corners[first], faces.reshape(-1, 3)
