"""What a 3MF file would print: every build item, less its negative parts, and without modifiers or supports.

The core format marks only supports. Slicers keep each part's purpose in a member of their own. Bambu Studio and
OrcaSlicer name an object's components there, and PrusaSlicer names runs of its triangles.
"""

from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from crestline.geometry.primitives.lattice import Floats
from crestline.terrain_models.errors import FileError
from crestline.terrain_models.formats.common.foreign import damaged, is_on
from crestline.terrain_models.formats.models.parts import Omission, check_copies, gathered, transformed, welded
from crestline.terrain_models.formats.models.threemf_package import ObjectKey, Placement, ThreeMfPackage

if TYPE_CHECKING:
    from manifold3d import Manifold


class Purpose(Enum):
    SOLID = "solid"
    NEGATIVE = "a negative part, which is cut out of its object"
    MODIFIER = "a modifier, or a support blocker or enforcer, which is not printed"
    SUPPORT = "a support, which is removed after printing"
    UNPRINTED = "marked as not to be printed"


_PURPOSES = {
    Purpose.SOLID: ("model", "surface", "normal_part", "ModelPart"),
    Purpose.NEGATIVE: ("negative_part", "NegativeVolume"),
    Purpose.MODIFIER: (
        *("modifier", "modifier_part", "support_blocker", "support_enforcer"),
        *("ParameterModifier", "SupportBlocker", "SupportEnforcer"),
    ),
    Purpose.SUPPORT: ("support", "solidsupport"),
    Purpose.UNPRINTED: ("other",),
}
_PURPOSE_OF = {word: purpose for purpose, words in _PURPOSES.items() for word in words}


class Volume(NamedTuple):
    name: str
    purpose: Purpose
    triangles: Floats


def read_3mf(path: Path, content: bytes) -> tuple[Floats, float, list[Omission]]:
    """The triangles, the millimetres in one of their units, and what was left out."""
    package = ThreeMfPackage(path, content)
    root = package.part(package.root)

    def contents(key: ObjectKey) -> tuple[int, list[ObjectKey]]:
        thing = package.object(key)
        return len(thing.indices) // 3, [component.key for component in thing.components]

    check_copies(path, [item.key for item in root.build], contents)
    build = _PrintJob(path, package)
    volumes = [build.placed(item, package.root, None) for item in root.build]
    return build.printed(volumes), root.millimetres, build.left_out


class _PrintJob:
    def __init__(self, path: Path, package: ThreeMfPackage) -> None:
        self._path = path
        self._package = package
        self._bambu = package.slicer_settings("metadata/model_settings.config")
        self._prusa = package.slicer_settings("metadata/slic3r_pe_model.config")
        self._shapes: dict[ObjectKey, Floats] = {}
        self.left_out: list[Omission] = []

    def placed(self, placement: Placement, holder: str, record: Element | None) -> Volume:
        """An object as the member `holder` places it. `record` is what a slicer says of it."""
        thing = self._package.object(placement.key)
        name, purpose = thing.name, self._purpose(thing.type)
        if record is not None:
            name = _value(record, "name") or name
            purpose = self._purpose(record.get("subtype", "normal_part"))
        if not placement.is_printed:
            purpose = Purpose.UNPRINTED
        ratio = self._package.part(placement.key.member).millimetres / self._package.part(holder).millimetres
        return Volume(name, purpose, transformed(self._shape(placement.key) * ratio, placement.matrix))

    def printed(self, volumes: list[Volume]) -> Floats:
        """The solid volumes, less the negative ones."""
        self.left_out += [Omission(each.name, each.purpose.value) for each in volumes if each.purpose != Purpose.SOLID]
        cutters = [each for each in volumes if each.purpose == Purpose.NEGATIVE and len(each.triangles)]
        solids = [each for each in volumes if each.purpose == Purpose.SOLID and len(each.triangles)]
        return gathered([self._cut(solid, cutters) for solid in solids])

    def _shape(self, key: ObjectKey) -> Floats:
        if key not in self._shapes:
            self._shapes[key] = self.printed([*self._own_volumes(key), *self._components(key)])
        return self._shapes[key]

    def _own_volumes(self, key: ObjectKey) -> Iterator[Volume]:
        thing = self._package.object(key)
        triangles = thing.triangles()
        is_unclaimed = np.ones(len(triangles), bool)
        records = [*_records(self._prusa, key), *_records(self._bambu, key)]
        for record in records if len(triangles) else ():
            if "firstid" not in record.attrib:
                continue
            run = slice(int(record.attrib["firstid"]), int(record.attrib["lastid"]) + 1)
            if not 0 <= run.start <= run.stop <= len(triangles):
                raise damaged(self._path, f"a part of {thing.name} names triangles that are not there")
            older_word = "modifier" if is_on(_value(record, "modifier")) else "model"
            purpose = self._purpose(_value(record, "volume_type") or record.get("subtype") or older_word)
            is_unclaimed[run] = False
            yield Volume(_value(record, "name") or f"A part of {thing.name}", purpose, triangles[run])
        yield Volume(thing.name, Purpose.SOLID, triangles[is_unclaimed])

    def _components(self, key: ObjectKey) -> Iterator[Volume]:
        """Records are matched in order, since one mesh may serve as both a part and a cutter."""
        records = _records(self._bambu, key)
        for component in self._package.object(key).components:
            matching = [record for record in records if record.get("id") == component.key.id]
            if len(matching) > 1:
                records.remove(matching[0])
            yield self.placed(component, key.member, matching[0] if matching else None)

    def _purpose(self, word: str) -> Purpose:
        if word not in _PURPOSE_OF:
            raise FileError(f"{self._path}: it has a part of the unknown type {word[:40]!r}. Export it as an STL.")
        return _PURPOSE_OF[word]

    def _cut(self, solid: Volume, cutters: list[Volume]) -> Floats:
        meeting = [cutter for cutter in cutters if _boxes_overlap(solid.triangles, cutter.triangles)]
        if not meeting:
            return solid.triangles
        remains = self._closed(solid)
        for cutter in meeting:
            remains -= self._closed(cutter)
        mesh = remains.to_mesh64()
        return np.asarray(mesh.vert_properties)[np.asarray(mesh.tri_verts, np.int64), :3]

    def _closed(self, volume: Volume) -> "Manifold":
        from manifold3d import Error, Manifold, Mesh64

        vertices, faces = welded(volume.triangles)
        solid = Manifold(Mesh64(vertices, faces.astype(np.uint64)))
        if solid.status() != Error.NoError:
            raise FileError(
                f"{self._path}: a negative part cannot be cut out, because {volume.name[:80]} is not a closed solid. "
                "Repair it in the slicer, or export the object as an STL."
            )
        return solid if solid.volume() >= 0 else Manifold(Mesh64(vertices, faces[:, ::-1].astype(np.uint64, order="C")))


def _records(settings: dict[ObjectKey, Element], key: ObjectKey) -> list[Element]:
    return [child for child in settings.get(key, ()) if child.tag in ("part", "volume")]


def _value(record: Element, key: str) -> str | None:
    return next((each.get("value") for each in record.findall("metadata") if each.get("key") == key), None)


def _boxes_overlap(first: Floats, second: Floats) -> bool:
    lowest = np.maximum(first.min(axis=(0, 1)), second.min(axis=(0, 1)))
    highest = np.minimum(first.max(axis=(0, 1)), second.max(axis=(0, 1)))
    return bool((lowest <= highest).all())
