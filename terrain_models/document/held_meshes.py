"""A caller's trimesh or pyvista mesh, as the `vertices` and `faces` that a table file holds in place of a `path`."""

import sys
from collections.abc import Mapping
from typing import Any

import numpy as np

from crestline.terrain_models.document.measures import MisreadError
from crestline.terrain_models.document.scale import Scale


def with_mesh_spelled_out(given: Any) -> Any:
    """A body's keys, from a mesh alone or from keys whose `path` or `mesh` is one. Anything else is left as it is."""
    if not isinstance(given, Mapping):
        return _keys_of(given) or given
    for key in ("mesh", "path"):
        if spelled_out := _keys_of(given.get(key)):
            return {other: value for other, value in given.items() if other not in (key, "path")} | spelled_out
    return given


def _keys_of(mesh: object) -> dict[str, Any] | None:
    """Both libraries are slow to import, and a caller who holds a mesh has imported its library already."""
    trimesh, pyvista = sys.modules.get("trimesh"), sys.modules.get("pyvista")
    if trimesh and isinstance(mesh, trimesh.Trimesh | trimesh.Scene):
        whole = mesh.to_mesh() if isinstance(mesh, trimesh.Scene) else mesh
        return {"vertices": whole.vertices, "faces": whole.faces}
    if pyvista and isinstance(mesh, pyvista.DataSet | pyvista.MultiBlock):
        surface = mesh.extract_surface(algorithm="dataset_surface").triangulate()
        return {"vertices": surface.points, "faces": surface.regular_faces}
    return None


def read_vertices(value: object, _: Scale) -> list[list[float]]:
    return _triples(value, "fiu", "points, such as [[0, 0, 0], [1, 0, 0], [0, 1, 2]]")


def read_faces(value: object, _: Scale) -> list[list[float]]:
    return _triples(value, "iu", "triangles, each three vertices counted from 0, such as [[0, 1, 2]]")


def _triples(value: object, kinds: str, wanted: str) -> list[list[float]]:
    """Rows of three numbers of one of NumPy's `kinds`. There may be millions, so they are checked all at once."""
    try:
        rows = np.asarray(value)
    except ValueError:  # The rows differ in length.
        rows = np.array(None)
    if rows.dtype.kind not in kinds or rows.shape[1:] != (3,) or not np.isfinite(rows).all():
        raise MisreadError(f"it is empty, or is not all rows of three numbers. Give a list of {wanted}.")
    triples: list[list[float]] = rows.tolist()
    return triples
