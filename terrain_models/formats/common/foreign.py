"""Opening other programs' files: what one really is, how large it may be, and who is blamed when it is broken."""

import json
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from crestline.terrain_models.document.decoding import decoded as decoded
from crestline.terrain_models.document.syntax_hints import explain
from crestline.terrain_models.errors import CrestlineError, FileError, LimitError, SetupError

LARGEST_BYTES = 250_000_000
"""Of a map or model, on disk and again when unpacked."""

XML_TAGS = 2_000_000
JSON_VALUES = 20_000_000

_SIGNATURES = {
    rb"\x89PNG": "a PNG picture",
    rb"\xff\xd8\xff": "a JPEG picture",
    rb"GIF8[79]a": "a GIF picture",
    rb"RIFF....WEBP": "a WebP picture",
    rb"II[*+]\x00|MM\x00[*+]": "a TIFF picture",
    rb"glTF": "a GLB model",
    rb"PK\x03\x04": "a zip archive",
    rb"\x1f\x8b\x08": "a gzip archive",
    rb"%PDF": "a PDF document",
    rb"version https://git-lfs": "a Git LFS pointer",
    rb"(?i)\s*<(!doctype html|html)": "a web page",
    rb"\s*<[?!a-zA-Z]": "XML",
    rb'\s*(\{\s*["}]|\[\s*[\[{])': "JSON",
    rb"\s*solid\b": "an STL model",
    rb"(?i)\s*(ncols|nrows)\s": "an ESRI ASCII grid",
}


def read_bytes(path: Path) -> bytes:
    """The content of an ordinary file that is neither empty nor too large."""
    try:
        if not path.is_file():
            raise FileError(f"{path}: there is no such file. Check the name.")
        if path.stat().st_size > LARGEST_BYTES:
            raise LimitError(f"{path}: a map or model may be {LARGEST_BYTES // 10**6} MB at most. Crop or simplify it.")
        content = path.read_bytes()
    except (OSError, ValueError) as error:
        raise FileError(f"{path}: cannot be read ({error}). Check the name and its permissions.") from None
    if not content or content.isspace():
        raise FileError(f"{path}: the file is empty. Copy or export it again.")
    return content


def identify(content: bytes) -> str | None:
    """What a file's first bytes say that it is.

    >>> identify(b"<!DOCTYPE html><title>Not found</title>")
    'a web page'
    """
    return _signed_as(content[:1000]) or _signed_as(decoded(content)[:1000].encode())


def _signed_as(head: bytes) -> str | None:
    return next((what for start, what in _SIGNATURES.items() if re.match(start, head, re.DOTALL)), None)


def expect(path: Path, content: bytes, wanted: str, *allowed: str | None) -> None:
    """Refuse a file that is not what its name says. `allowed` are what `identify` may call it."""
    if (found := identify(content)) not in (wanted, *allowed):
        truth = f"it is {found}, not {wanted}" if found else f"it does not start as {wanted} does"
        raise FileError(f"{path}: the file is mislabelled: {truth}. Correct its extension, or fetch it again.")


def damaged(path: Path, detail: object) -> FileError:
    said = " ".join(str(detail).split())[:200].rstrip(".") or "part of it cannot be read"
    return FileError(f"{path}: the file is truncated or damaged ({said}). Copy or export it again.")


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Report whatever a format's library raises as damage to the file. They raise anything from KeyError up."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    except CrestlineError:
        raise
    except (MemoryError, RecursionError):
        raise LimitError(f"{path}: it is too large or too deeply nested to read. Simplify it.") from None
    except Exception as error:
        raise damaged(path, f"{error} is missing" if isinstance(error, KeyError) else error) from None


def need(extra: str, purpose: str, *modules: str) -> None:
    """Say how to install an extra, unless its modules are there."""
    if missing := [module for module in modules if find_spec(module) is None]:
        raise SetupError(
            f"Reading {purpose} needs {' and '.join(missing)}. In Crestline's folder run: "
            f'pip install ".[{extra}]"  (with uv: uv sync --extra {extra})'
        )


def parse_json(path: Path, content: bytes, wanted: str) -> Any:
    expect(path, content, wanted, "JSON", None)
    if content.count(b",") >= JSON_VALUES:
        raise LimitError(f"{path}: it has over {JSON_VALUES:,} JSON values. Crop or simplify it.")
    text = decoded(content)
    with blaming(path):
        try:
            return json.loads(text)
        except json.JSONDecodeError as error:
            if not text.rstrip().endswith(("}", "]", "`")) or error.pos >= len(text.rstrip()):
                raise
            fault = explain(text, error.lineno, error.colno, error.msg, "JSON")
            raise FileError(f"{path}, line {error.lineno}: {fault}") from None


def is_on(switch: object) -> bool:
    """A switch in JSON or XML, which some programs write as a number or as text."""
    return str(switch).strip().lower() not in ("none", "false", "0", "")


def parse_xml(path: Path, content: bytes, wanted: str) -> Element:
    """An XML file's root. Entities may name short plain text, as Illustrator's do, but no file or other entity."""
    from defusedxml import ElementTree

    expect(path, content, wanted, "XML")
    if content.count(b"<") > XML_TAGS:
        raise LimitError(f"{path}: it has over {XML_TAGS:,} XML tags. Crop or simplify it.")
    declared = re.match(rb"<\?xml[^>]*encoding=[\"'](?!utf)([\w-]+)", content, re.IGNORECASE)
    with blaming(path):
        text = (content.decode(declared[1].decode()) if declared else decoded(content)).lstrip()
        parser = ElementTree.DefusedXMLParser(target=TreeBuilder())
        parser.parser.EntityDeclHandler = _EntityGuard(path, text.count("&"))
        try:
            parser.feed(text)
            root: Element = parser.close()
        except ParseError as error:
            raise damaged(path, error) from None
    return root


class _EntityGuard:
    def __init__(self, path: Path, uses: int) -> None:
        self.path, self.uses = path, uses

    def __call__(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        if is_parameter or value is None or re.search("[&<]", value) or len(value) * self.uses > 10**7:
            raise LimitError(
                f"{self.path}: the XML entity {name!r} swells or names another file. Save it again without entities."
            )
