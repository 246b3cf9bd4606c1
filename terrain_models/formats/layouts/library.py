"""The three files of the format. A record is checked only when it is used, so a fault in one spoils no other."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from crestline.terrain_models.document.spelling import folded, meant
from crestline.terrain_models.errors import FileError, QuestionError, nearest, shown
from crestline.terrain_models.formats.common.foreign import parse_json, read_bytes
from crestline.terrain_models.formats.common.job import as_name
from crestline.terrain_models.formats.layouts.records import LayoutRecord, Record

LAYOUTS = "terrain-layouts.json"
TEMPLATES = "terrain-templates.json"
PATTERNS = "deployment-patterns.json"

_TELLING_KEYS = {LAYOUTS: "pieces", TEMPLATES: "footprint", PATTERNS: "zones"}
"""For each file, a key that only its records have."""

AnyRecord = TypeVar("AnyRecord", bound=Record)


def usual_name(data: object) -> str | None:
    """Which of the three files some JSON is, if any. A file may also hold one record by itself.

    >>> usual_name([{"id": "a", "zones": []}]), usual_name({"type": "Feature"})
    ('deployment-patterns.json', None)
    """
    keys = {key for record in _as_list(data) if isinstance(record, dict) and "id" in record for key in record}
    return next((name for name, key in _TELLING_KEYS.items() if key in keys), None)


def _as_list(data: object) -> list[object]:
    return data if isinstance(data, list) else [data]


class RecordFile:
    """One file's records, by id."""

    def __init__(self, path: Path, data: object) -> None:
        self.path = path
        self.records: dict[str, dict[str, object]] = {}
        self._repeated: set[str] = set()
        for number, record in enumerate(_as_list(data), 1):
            if not isinstance(record, dict) or record.get("id") is None:
                raise FileError(f"{path}: record {number} has no `id`. Give it one, or fetch the file again.")
            record_id = str(record["id"]).strip()
            if self.records.setdefault(record_id, record) != record:
                self._repeated.add(record_id)

    def read(self, record_id: str, model: type[AnyRecord]) -> AnyRecord:
        if record_id in self._repeated:
            raise FileError(f"{self.path}: two records have the id {shown(record_id)}. Rename or remove one.")
        try:
            return model.model_validate(self.records[record_id])
        except ValidationError as faults:
            fault = faults.errors()[0]
        place = " ".join(f"{key + 1}," if isinstance(key, int) else as_name(key) for key in fault["loc"]).rstrip(",")
        wrong = "it is missing" if fault["type"] == "missing" else f"{shown(fault['input'])} will not do"
        raise FileError(
            f"{self.path}: {shown(record_id)}, {place}: {wrong} ({fault['msg']}). Correct it, or fetch the file again."
        )


@dataclass(frozen=True)
class LayoutLibrary:
    """The templates and the patterns are None if their file was not found."""

    layouts: RecordFile
    templates: RecordFile | None
    patterns: RecordFile | None

    def names(self) -> dict[str, str]:
        """The name of each layout, by its id."""
        return {key: as_name(record.get("name") or key) for key, record in self.layouts.records.items()}

    def layout(self, wanted: str | None) -> LayoutRecord:
        """The layout with this id or name. A file's only layout need not be named."""
        names = self.names()
        if wanted is None and len(names) > 1:
            width = max(len(as_name(key)) for key in names)
            listing = "".join(f"\n  {as_name(key):{width}}  {name}" for key, name in names.items())
            raise QuestionError(
                f"{self.layouts.path}: it holds {len(names)} layouts. Choose one with --layout ID:{listing}"
            )
        if wanted is None:
            return self.layouts.read(next(iter(names)), LayoutRecord)
        by_id = meant(wanted, names, (folded,))
        matches = [by_id] if by_id else [key for key, name in names.items() if folded(name) == folded(wanted)]
        if len(matches) != 1:
            raise QuestionError(
                f"{self.layouts.path}: no layout has the id {shown(wanted)}. {nearest(wanted, matches or names)} "
                "Leave out --layout to list them all."
            )
        return self.layouts.read(matches[0], LayoutRecord)


def library_of(contents: Mapping[Path, bytes]) -> LayoutLibrary:
    """Sort files by what they hold, whatever they are called. Nothing is read from the disk."""
    files: dict[str, RecordFile] = {}
    for path, content in contents.items():
        data = parse_json(path, content, "a JSON file")
        name = usual_name(data)
        if name is None:
            raise FileError(f"{path}: it holds no layouts, terrain templates or deployment patterns. Fetch it again.")
        if name in files:
            raise FileError(f"{files[name].path} and {path} both hold what {name} does. Give only one of them.")
        files[name] = RecordFile(path, data)
    if LAYOUTS not in files:
        given = ", ".join(map(str, contents)) or "No file was given"
        raise FileError(f"{given}: there are no layouts here. Import {LAYOUTS}, with {TEMPLATES} and {PATTERNS}.")
    return LayoutLibrary(files[LAYOUTS], files.get(TEMPLATES), files.get(PATTERNS))


def library_beside(path: Path, content: bytes) -> LayoutLibrary:
    """A file of layouts, with whichever of the other two files are in its folder."""
    others = [path.with_name(name) for name in (TEMPLATES, PATTERNS) if name != path.name]
    return library_of({path: content} | {other: read_bytes(other) for other in others if other.exists()})
