"""From a model, in a file or in the table, to a mesh of the right size and way round."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np

from crestline.geometry.primitives.lattice import INCH, Floats
from crestline.geometry.primitives.meshes import Mesh
from crestline.geometry.primitives.outlines import heading
from crestline.terrain_models import limits
from crestline.terrain_models.document.scale import SCALES, Scale
from crestline.terrain_models.document.schema import Body, UnitBody
from crestline.terrain_models.errors import CrestlineError, LimitError, TableError
from crestline.terrain_models.formats.models.triangles import ModelFile, model_from_triangles, read_model

LARGEST_INCHES = 500
"""No body or model is longer or stands higher, which keeps its corners within the lattice's bounds."""

_FRONTS = {"y": 180, "z": 0}
"""The way that a model points as drawn, by its up axis. The front in glTF is +z, which lies south."""


def shaped(body: Body, facing: float, folder: Path | None, scale: Scale, label: str) -> tuple[Mesh, list[float]]:
    """A model with the middle of its base at the origin; and its length, width and height when it faces north."""
    model = _held(body, scale, label) if body.path is None else _filed(body.path, folder, label)
    up = body.up or model.up
    corners = model.vertices[:, [0, 2, 1]] * (1, -1, 1) if up == "y" else model.vertices
    if isinstance(body, UnitBody):
        corners = _turned(corners, -(_FRONTS[up] if body.front is None else body.front))
    low, high = corners.min(axis=0), corners.max(axis=0)
    steps = body.scale * scale.steps if body.scale else model.millimetres * SCALES["mm"].steps
    if not (high - low).max() * steps <= LARGEST_INCHES * INCH:
        raise LimitError(f"{label}: the model comes out over {LARGEST_INCHES} in across. Give a smaller `scale`.")
    centred = (corners - ((low[0] + high[0]) / 2, (low[1] + high[1]) / 2, low[2])) * steps
    mesh = Mesh(np.rint(_turned(centred, facing)).astype(np.int64), model.faces)
    if not len(mesh.triangles):
        raise TableError(f"{label}: the model comes out too small to have any faces. Give a larger `scale`.")
    return mesh, [max(round(side * steps), 2) / scale.steps for side in (high - low)[[1, 0, 2]]]


def _filed(name: str, folder: Path | None, label: str) -> ModelFile:
    if folder is None:
        raise TableError(f"{label}: this table may not name a file. Leave the mesh out.")
    path = folder / name
    try:
        return _read(path, _version(path))
    except CrestlineError as error:
        raise type(error)(f"{label}: {error}") from None


def _held(body: Body, scale: Scale, label: str) -> ModelFile:
    """A model that the table holds itself. It is drawn as the table is: in its units, with z up."""
    vertices, faces = np.array(body.vertices, np.float64), np.array(body.faces)
    if faces.min() < 0 or faces.max() >= len(vertices):
        raise TableError(f"{label}, faces: one names a vertex that is not there. Count from 0 to {len(vertices) - 1}.")
    return model_from_triangles(label, vertices[faces], scale.steps / SCALES["mm"].steps)


def check_triangles(paths: Iterable[Path], held: int) -> None:
    """Refuse more copies of models than a table can hold, before any is made. `shaped` reports a bad file.

    `held` counts the triangles that are in no file.
    """
    total = held
    for path, copies in Counter(paths).items():
        with suppress(CrestlineError):
            total += copies * len(_read(path, _version(path)).faces)
        if total > limits.TABLE_TRIANGLES:
            break
    if total > limits.TABLE_TRIANGLES:
        raise LimitError(
            f"its models, counting each copy, are over the limit of {limits.TABLE_TRIANGLES:,} triangles. "
            "Decimate them, or use fewer."
        )


def _turned(corners: Floats, degrees: float) -> Floats:
    """Clockwise about the z axis."""
    (x, y, z), (east, north) = corners.T, heading(degrees)
    return np.column_stack([x * north + y * east, y * north - x * east, z])


def _version(path: Path) -> tuple[int, int] | None:
    try:
        facts = path.stat()
    except (OSError, ValueError):
        return None
    return facts.st_mtime_ns, facts.st_size


@lru_cache(maxsize=64)
def _read(path: Path, _version: object) -> ModelFile:
    """Moving a unit must not read its model again."""
    return read_model(path)
