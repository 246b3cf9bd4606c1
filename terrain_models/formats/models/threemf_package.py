"""The members of a 3MF archive: its objects, its build, and what slicers record of each part's purpose."""

import io
import zipfile
from array import array
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element
from xml.parsers import expat

import numpy as np

from crestline.geometry.primitives.lattice import Floats
from crestline.terrain_models.errors import FileError, LimitError
from crestline.terrain_models.formats.common.foreign import LARGEST_BYTES, damaged, is_on, parse_xml
from crestline.terrain_models.formats.models.parts import PARTS, corners_of

MILLIMETRES = {"micron": 0.001, "millimeter": 1.0, "centimeter": 10.0, "inch": 25.4, "foot": 304.8, "meter": 1000.0}

_UNDERSTOOD = ("/core/", "/production/", "/material/", "/trianglesets/")
"""Parts of the namespaces of the extensions that are read, or that change no shape."""

_SHAPING = {"beamlattice", "booleanshape", "displacementmesh", "levelset", "mirrormesh"}
"""Other extensions' elements that give an object a shape."""

_CURA_MODIFIERS = {"cura:anti_overhang_mesh", "cura:cutting_mesh", "cura:infill_mesh", "cura:support_mesh"}


class ObjectKey(NamedTuple):
    """An id is unique only within its member of the archive."""

    member: str
    id: str


class Placement(NamedTuple):
    """A build item or a component. Its matrix is in the unit of the member that holds it."""

    key: ObjectKey
    matrix: Floats
    is_printed: bool


@dataclass
class PrintObject:
    name: str
    type: str
    components: list[Placement] = field(default_factory=list)
    coordinates: "array[float]" = field(default_factory=lambda: array("d"))
    indices: "array[int]" = field(default_factory=lambda: array("q"))

    def triangles(self) -> Floats:
        return corners_of(np.array(self.coordinates).reshape(-1, 3), np.array(self.indices).reshape(-1, 3))


class ModelPart:
    """One `.model` member. It is read as a stream, since a tree of a million triangles would take gigabytes."""

    def __init__(self, path: Path, member: str, content: bytes) -> None:
        self._path = path
        self._member = member
        self._current = PrintObject("", "")
        self._setting = ""
        self.millimetres = 1.0
        self.objects: dict[str, PrintObject] = {}
        self.build: list[Placement] = []
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = self._text
        parser.StartDoctypeDeclHandler = self._refuse_entities
        parser.Parse(content, True)

    def _start(self, full_tag: str, keys: dict[str, str]) -> None:
        tag = full_tag.rpartition(":")[2]
        if tag == "vertex":
            self._current.coordinates.extend((float(keys["x"]), float(keys["y"]), float(keys["z"])))
        elif tag == "triangle":
            self._current.indices.extend((int(keys["v1"]), int(keys["v2"]), int(keys["v3"])))
        elif tag == "object":
            self._current = PrintObject(keys.get("name") or f"Object {keys['id']}", keys.get("type", "model"))
            self.objects[keys["id"].strip()] = self._current
        elif tag == "component":
            self._current.components.append(self._placement(keys))
        elif tag == "item":
            self.build.append(self._placement(keys))
        elif tag == "metadata":
            self._setting = keys.get("name", "")
        elif tag == "model":
            self.millimetres = MILLIMETRES[keys.get("unit", "millimeter").removesuffix("s")]
            for prefix in keys.get("requiredextensions", "").split():
                namespace = keys.get(f"xmlns:{prefix}", prefix)
                if not any(name in namespace for name in _UNDERSTOOD):
                    raise self._unread(f"needs the extension {namespace[:100]}")
        elif tag in _SHAPING:
            raise self._unread(f"has a `{tag}`")

    def _text(self, text: str) -> None:
        if self._setting in _CURA_MODIFIERS and text.strip().lower() == "true":
            self._current.type = "modifier"

    def _placement(self, keys: dict[str, str]) -> Placement:
        member = next((value for key, value in keys.items() if key.endswith(":path")), self._member)
        matrix = np.eye(4)
        if numbers := keys.get("transform", "").split():
            matrix[:3] = np.array(numbers, float).reshape(4, 3).T
        key = ObjectKey(member_name(member), keys["objectid"].strip())
        return Placement(key, matrix, is_on(keys.get("printable", True)))

    def _unread(self, fault: str) -> FileError:
        return FileError(f"{self._path}: the model {fault}, which is not read. Export it as a plain mesh or an STL.")

    def _refuse_entities(self, *_: object) -> None:
        raise LimitError(f"{self._path}: it declares XML entities, which 3MF forbids. Export it again.")


def member_name(target: str) -> str:
    """Names in a package are URLs, and ignore letter case."""
    return unquote(target).replace("\\", "/").strip("/").lower()


class ThreeMfPackage:
    def __init__(self, path: Path, content: bytes) -> None:
        self._path = path
        self._archive = zipfile.ZipFile(io.BytesIO(content))
        self._members = {member_name(member.filename): member for member in self._archive.infolist()}
        self._parts: dict[str, ModelPart] = {}
        self._check()
        self.root = self._root()

    def part(self, member: str) -> ModelPart:
        if member not in self._parts:
            self._parts[member] = ModelPart(self._path, member, self._content(member))
        return self._parts[member]

    def object(self, key: ObjectKey) -> PrintObject:
        found = self.part(key.member).objects.get(key.id)
        if found is None:
            raise damaged(self._path, f"its object {key.id} is missing from {key.member}")
        return found

    def slicer_settings(self, member: str) -> dict[ObjectKey, Element]:
        """Each `object` element in a slicer's own member, if the archive has it."""
        objects = self._tree(member).findall("{*}object")
        return {ObjectKey(self.root, element.get("id", "").strip()): element for element in objects}

    def _tree(self, member: str) -> Element:
        content = self._content(member) if member in self._members else b""
        return parse_xml(self._path, content, "a 3MF model") if content.strip() else Element("none")

    def _content(self, member: str) -> bytes:
        if member not in self._members:
            raise damaged(self._path, f"its part {member} is missing")
        return self._archive.read(self._members[member])

    def _root(self) -> str:
        """The member that the package's relationships name as its model."""
        links = self._tree("_rels/.rels").findall("{*}Relationship")
        named = [member_name(link.get("Target", "")) for link in links if link.get("Type", "").endswith("/3dmodel")]
        models = [name for name in (*named, "3d/3dmodel.model") if name in self._members]
        models += [name for name in self._members if name.endswith(".model")]
        if not models:
            raise FileError(
                f"{self._path}: the file is mislabelled: it is a zip archive with no 3MF model in it. Unpack it."
            )
        return models[0]

    def _check(self) -> None:
        members = self._archive.infolist()
        if sum(member.file_size for member in members) > LARGEST_BYTES or len(members) > PARTS:
            raise LimitError(f"{self._path}: the model unpacks to over {LARGEST_BYTES // 10**6} MB. Decimate it first.")
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
            raise damaged(self._path, "it is packed by a method that 3MF does not allow")
