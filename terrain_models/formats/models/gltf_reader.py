"""A glTF scene's triangles as a viewer shows them at rest: morphed by their default weights, skinned, and placed.

Trimesh is not used here: it ignores skins and morph targets, and drops what hangs from a camera.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.terrain_models.errors import FileError
from crestline.terrain_models.formats.common.foreign import damaged
from crestline.terrain_models.formats.models.gltf_buffers import GltfFile, Json
from crestline.terrain_models.formats.models.parts import Omission, check_copies, corners_of, gathered, transformed

_TRIANGLES, _STRIP, _FAN = 4, 5, 6
_INSTANCING, _VISIBILITY = "EXT_mesh_gpu_instancing", "KHR_node_visibility"
_UNDERSTOOD = (_INSTANCING, _VISIBILITY, "KHR_mesh_quantization")
_OF_LOOKS = ("material", "texture", "light", "image", "xmp", "animation")
"""An extension with one of these words in its name changes no shape."""


def read_gltf(path: Path, content: bytes) -> tuple[Floats, list[Omission]]:
    """The triangles, in metres, and what was left out."""
    scene = _GltfScene(path, GltfFile(path, content))
    return scene.triangles(), scene.left_out


class _GltfScene:
    def __init__(self, path: Path, file: GltfFile) -> None:
        self._path = path
        self._file = file
        self.left_out: list[Omission] = []
        self._check_extensions()

        nodes: list[Json] = file.header.get("nodes", [])
        children = [child for node in nodes for child in node.get("children", [])]
        if len(set(children)) < len(children):
            raise damaged(path, "a node has two parents")
        self._parents = {child: number for number, node in enumerate(nodes) for child in node.get("children", [])}
        self._matrices: dict[int, Floats] = {}

    def triangles(self) -> Floats:
        roots = self._roots()
        check_copies(self._path, roots, self._contents)
        if self._file.header.get("animations"):
            self.left_out.append(Omission("Animations", "the model is read at rest"))
        return gathered([part for root in roots for part in self._parts(root)])

    def _check_extensions(self) -> None:
        for name in self._file.header.get("extensionsRequired", []):
            if name not in _UNDERSTOOD and not any(word in name.lower() for word in _OF_LOOKS):
                raise self._unread(name)

    def _unread(self, extension: str) -> FileError:
        return FileError(
            f"{self._path}: the model uses {extension[:80]}, which is not read. Export it as a plain GLB or an STL."
        )

    def _roots(self) -> list[int]:
        header = self._file.header
        if not header.get("scenes"):
            return [number for number in range(len(header.get("nodes", []))) if number not in self._parents]
        shown = self._file.item("scenes", header.get("scene", 0))
        for number, scene in enumerate(header["scenes"]):
            if scene is not shown:
                self.left_out.append(Omission(scene.get("name") or f"Scene {number}", "not the file's default scene"))
        return list(shown.get("nodes", []))

    def _contents(self, number: int) -> tuple[int, list[int]]:
        node = self._file.item("nodes", number)
        count = 0
        for primitive in self._primitives(node):
            accessor = self._file.item("accessors", primitive.get("indices", primitive["attributes"]["POSITION"]))
            count += accessor["count"] // (3 if primitive.get("mode", _TRIANGLES) == _TRIANGLES else 1)
        instances = [self._file.item("accessors", each)["count"] for each in _instancing(node).values()]
        return max(count, 1) * max(instances, default=1), node.get("children", [])

    def _primitives(self, node: Json) -> list[Json]:
        primitives = self._file.item("meshes", node["mesh"])["primitives"] if "mesh" in node else []
        return [primitive for primitive in primitives if "POSITION" in primitive["attributes"]]

    def _parts(self, number: int) -> Iterator[Floats]:
        node = self._file.item("nodes", number)
        name = str(node.get("name") or f"Node {number}")
        if not node.get("extensions", {}).get(_VISIBILITY, {}).get("visible", True):
            self.left_out.append(Omission(name, "marked as invisible"))
            return
        for primitive in self._primitives(node):
            if primitive.get("mode", _TRIANGLES) < _TRIANGLES:
                self.left_out.append(Omission(name, "points and lines have no surface"))
                continue
            vertices = self._morphed(node, primitive)
            faces = self._faces(primitive, len(vertices))
            if "skin" in node and "JOINTS_0" in primitive["attributes"]:
                # The joints alone place a skinned mesh. Its own node's transform does not count.
                yield corners_of(self._skinned(vertices, node["skin"], primitive["attributes"]), faces)
                continue
            triangles = corners_of(vertices, faces)
            for instance in self._instances(node):
                yield transformed(triangles, self._world_matrix(number) @ instance)
        for child in node.get("children", []):
            yield from self._parts(child)

    def _morphed(self, node: Json, primitive: Json) -> Floats:
        positions = primitive["attributes"]["POSITION"]
        if primitive.get("extensions") and not self._file.item("accessors", positions).keys() & {
            "bufferView",
            "sparse",
        }:
            raise self._unread(next(iter(primitive["extensions"])))
        vertices = self._file.numbers(positions).astype(np.float64)
        weights = node.get("weights") or self._file.item("meshes", node["mesh"]).get("weights", [])
        for weight, target in zip(weights, primitive.get("targets", []), strict=False):
            if weight and "POSITION" in target:
                vertices += weight * self._file.numbers(target["POSITION"])
        return vertices

    def _faces(self, primitive: Json, vertices: int) -> Ints:
        listed = self._file.numbers(primitive["indices"]) if "indices" in primitive else np.arange(vertices)
        indices = listed.ravel().astype(np.int64)
        mode = primitive.get("mode", _TRIANGLES)
        if mode == _TRIANGLES:
            return indices[: len(indices) // 3 * 3].reshape(-1, 3)
        faces = np.column_stack([indices[:-2], indices[1:-1], indices[2:]])
        if mode == _FAN:
            faces[:, 0] = indices[:1]
        else:
            faces[1::2] = faces[1::2, ::-1]  # Every other triangle of a strip is wound the other way.
        return faces

    def _skinned(self, vertices: Floats, skin_number: int, attributes: Json) -> Floats:
        """Linear blend skinning."""
        skin = self._file.item("skins", skin_number)
        matrices = np.array([self._world_matrix(joint) for joint in skin["joints"]])
        if "inverseBindMatrices" in skin:
            by_columns = self._file.numbers(skin["inverseBindMatrices"]).reshape(-1, 4, 4)[: len(matrices)]
            matrices = matrices @ by_columns.transpose(0, 2, 1)
        sets = [name.removeprefix("JOINTS_") for name in attributes if name.startswith("JOINTS_")]
        joints = np.hstack([self._file.numbers(attributes[f"JOINTS_{each}"]) for each in sets]).astype(np.int64)
        weights = np.hstack([self._file.numbers(attributes[f"WEIGHTS_{each}"]) for each in sets]).astype(np.float64)
        joints[weights == 0] = 0
        totals = weights.sum(axis=1, keepdims=True)
        posed = np.zeros_like(vertices)
        for joint, weight in zip(joints.T, weights.T, strict=True):
            moved = np.einsum("vij,vj->vi", matrices[joint, :3, :3], vertices) + matrices[joint, :3, 3]
            posed += weight[:, None] * moved
        return np.asarray(np.divide(posed, totals, out=vertices, where=totals > 0))

    def _instances(self, node: Json) -> list[Floats]:
        columns = {key.lower(): self._file.numbers(accessor) for key, accessor in _instancing(node).items()}
        rows = zip(*columns.values(), strict=True)
        return [_local_matrix(dict(zip(columns, row, strict=True))) for row in rows] or [np.eye(4)]

    def _world_matrix(self, number: int) -> Floats:
        if number not in self._matrices:
            local = _local_matrix(self._file.item("nodes", number))
            is_root = number not in self._parents
            self._matrices[number] = local if is_root else self._world_matrix(self._parents[number]) @ local
        return self._matrices[number]


def _instancing(node: Json) -> dict[str, int]:
    return dict(node.get("extensions", {}).get(_INSTANCING, {}).get("attributes", {}))


def _local_matrix(node: Json) -> Floats:
    from trimesh.transformations import quaternion_matrix

    if "matrix" in node:
        return np.array(node["matrix"], np.float64).reshape(4, 4).T
    x, y, z, w = node.get("rotation", (0, 0, 0, 1))
    matrix: Floats = quaternion_matrix((w, x, y, z))  # type: ignore[no-untyped-call]
    matrix[:3, :3] *= node.get("scale", (1, 1, 1))
    matrix[:3, 3] = node.get("translation", (0, 0, 0))
    return matrix
