"""Writing files whole or not at all."""

import contextlib
import glob
import os
import re
import secrets
import shutil
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from crestline.terrain_models.document.edit_toml import respelled, revised
from crestline.terrain_models.document.lengths import spell_out
from crestline.terrain_models.document.reading import is_json, parse
from crestline.terrain_models.document.serialise import json_text, toml_text
from crestline.terrain_models.errors import FileError, shown

_LONGEST_SAVE_SECONDS = 600
_DRAFT = re.compile(r"\.(?:(?P<process>\d{1,9})-)?[0-9a-f]{8}\.tmp$")


def as_path(path: object) -> Path:
    """A caller's name for a file, as a path."""
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or not name or "\0" in name:
        raise FileError(f"{shown(path)} is not a file's name. Give a path.")
    return Path(name)


def refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise FileError(f"{path} exists already. Choose another name, or pass --force to replace it.")


def write_whole(path: Path, content: bytes, *, force: bool = True) -> None:
    """Write beside the file, then rename over it. Without `force`, an existing file is an error.

    A file that is replaced keeps its permissions, and a link to it stays a link.
    """
    if not force:
        refuse_existing(path)
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{target.name[:40]}.{os.getpid()}-{secrets.token_hex(4)}.tmp"
    try:
        replacing = target.exists()
        if replacing and not (target.is_file() and os.access(target, os.W_OK)):
            raise FileError(f"{path} is {'read-only' if target.is_file() else 'not a file'}. Choose another name.")
        with draft.open("xb") as file:
            if replacing:
                with contextlib.suppress(OSError):  # Some drives have no permissions.
                    shutil.copymode(target, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if force:
            draft.replace(target)
        else:
            _claim(draft, target)
    except OSError as error:
        raise FileError(f"{path}: cannot be written ({error.strerror}). Check the folder.") from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
    _sweep_drafts(target)


def _sweep_drafts(target: Path) -> None:
    """Remove the drafts that killed saves of this file left behind."""
    with contextlib.suppress(OSError):
        for draft in target.parent.glob(f".{glob.escape(target.name[:40])}.*.tmp"):
            if (found := _DRAFT.search(draft.name)) is None:
                continue
            is_old = time.time() - draft.stat().st_mtime > _LONGEST_SAVE_SECONDS
            if is_old or (found["process"] and _has_ended(int(found["process"]))):
                draft.unlink()


def _has_ended(process: int) -> bool:
    """Only POSIX can be asked without disturbing the process."""
    try:
        if os.name == "posix":
            os.kill(process, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


def _claim(draft: Path, target: Path) -> None:
    """Take a name only if it is still free. Linking does that in one step, on drives that can link."""
    try:
        target.hardlink_to(draft)
    except OSError:
        refuse_existing(target)
        draft.replace(target)


def table_text(document: dict[str, Any], as_json: bool, source: str | None, as_read: Mapping[str, Any]) -> str:
    """A clean document as a file. `source` is the text that it came from, which then held `as_read`."""
    if source is None or is_json(source) != as_json:
        spell_out(document)
        return json_text(document) if as_json else toml_text(document)
    if document == as_read:
        return source
    typed = parse(source, "table")
    # In other units, "6ft" would no longer be the number that it was.
    wanted = respelled(typed, as_read, document) if document.get("units") == as_read.get("units") else document
    spell_out(wanted)
    if as_json:
        return json_text(wanted)
    with contextlib.suppress(FileError):
        text = revised(source, typed, wanted)
        if parse(text, "table") == wanted:
            return text
    return toml_text(wanted)  # A layout that defeats revision costs its comments, and never a value.
