"""Reading a 3D model as bare triangles. No material or texture that it names is opened."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import numpy as np

from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.terrain_models.errors import FileError
from crestline.terrain_models.formats.common.foreign import (
    blaming,
    damaged,
    decoded,
    expect,
    identify,
    read_bytes,
)
from crestline.terrain_models.formats.models.parts import Omission, check_count, welded

SUFFIXES = (".stl", ".obj", ".glb", ".gltf", ".3mf")

SIGNATURE = "Exported by Crestline"
"""In the header of our own OBJ and GLB files, so that they come back upright and at their own size."""

_FARTHEST = 1e12


@dataclass(frozen=True, eq=False)
class ModelFile:
    """Triangles in the model's own units and axes, with its format's `up` axis and `millimetres` to a unit."""

    vertices: Floats = field(repr=False)
    faces: Ints = field(repr=False)
    up: Literal["y", "z"]
    millimetres: float
    is_ours: bool = False
    left_out: Sequence[Omission] = ()


def read_model(path: Path) -> ModelFile:
    """An STL, OBJ, glTF, GLB or 3MF file, with its parts in their places and equal vertices merged."""
    # Every table imports this module, and few name a model.
    from crestline.terrain_models.formats.models.gltf_reader import read_gltf
    from crestline.terrain_models.formats.models.threemf_reader import read_3mf
    from crestline.terrain_models.formats.models.wavefront import read_obj

    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise FileError(f"{path}: a model must be an STL, OBJ, glTF, GLB or 3MF file. Export it as one of those.")
    content = read_bytes(path)
    with blaming(path):
        if suffix == ".obj":
            expect(path, content, "an OBJ model", None)
            is_ours = SIGNATURE.encode() in content[:100]
            return ModelFile(*_merged(path, read_obj(path, content)), "z" if is_ours else "y", 1.0, is_ours)
        if suffix == ".stl":
            return ModelFile(*_merged(path, _stl(path, content)), "z", 1.0)
        if suffix == ".3mf":
            expect(path, content, "a 3MF model", "a zip archive")
            triangles, millimetres, left_out = read_3mf(path, content)
            return ModelFile(*_merged(path, triangles, left_out), "z", millimetres, left_out=left_out)
        triangles, left_out = read_gltf(path, content)
        return ModelFile(*_merged(path, triangles, left_out), "y", 1000.0, SIGNATURE.encode() in content, left_out)


def model_from_triangles(label: str, triangles: Floats, millimetres: float) -> ModelFile:
    """The same for N × 3 × 3 corners that are in no file, with z up. `label` names them in errors."""
    return ModelFile(*_merged(Path(label), triangles), "z", millimetres)


def _stl(path: Path, content: bytes) -> Floats:
    from trimesh.exchange import stl

    count = int.from_bytes(content[80:84], "little")
    spare = len(content) - (84 + 50 * count)
    # A binary file's header may say anything, "solid" included, and some exporters pad its end.
    if spare == 0 or (0 < spare < 50 and count):
        check_count(path, count)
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
        check_count(path, len(corners) // 3)
        loaded = stl.load_stl_ascii(io.BytesIO("\n".join(["solid", *corners, "endsolid"]).encode()))
    return np.asarray(loaded.get("vertices", []), np.float64).reshape(-1, 3, 3)


def _merged(path: Path, triangles: Floats, left_out: Sequence[Omission] = ()) -> tuple[Floats, Ints]:
    check_count(path, len(triangles))
    if not (np.abs(triangles) < _FARTHEST).all():
        raise damaged(path, "a vertex is not a number, or is absurdly far away")
    vertices, faces = welded(triangles)
    if not len(faces):
        why = "".join(f" {what[:80]} is left out: {reason}." for what, reason in left_out[:1])
        raise FileError(f"{path}: the model has no triangles.{why} Export it as a solid mesh, not as points or curves.")
    return vertices, faces
