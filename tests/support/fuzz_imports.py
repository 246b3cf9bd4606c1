"""A seeded mutation fuzzer for the importers. Only Crestline's own errors may come out, and quickly.

python tests/support/fuzz_imports.py SECONDS [READER ...]
"""

import gzip
import io
import itertools
import json
import random
import re
import sys
import tempfile
import time
import traceback
import zipfile
import zlib
from pathlib import Path

import layout_files
import map_files as files
import model_files
import numpy as np

import crestline

SLOW_SECONDS = 10

_NUMBERS = (b"0", b"-1", b"1", b"0.001", b"1e9", b"1e308", b"-1e30", b"1e-300", b"NaN", b"4294967296", b"65535", b"")
_VALUES = (None, True, 0, -1, 1e308, 10**30, float("nan"), "", "x", "\ud800", [], [[]], {}, [0, 0], {"x": 1})
_NUMBER = re.compile(rb"-?\d+(\.\d+)?")
_TABLE = {
    "format": 1,
    "size": [36, 24],
    "hill": [{"contours": [files.square(9, 9, 6), {"centre": [9, 9], "size": [4, 4]}], "summit": [9, 10]}],
    "wood": [{"outline": {"outer": files.square(24, 9, 4), "holes": [files.square(24, 9, 1)]}, "height": 4}],
    "bridge": [{"path": [[20, 18], [20, 22]], "class": 2}],
    "unit": [{"name": "Able", "type": "sherman", "at": [30, 20], "facing": 30}],
}


def _exported(form):
    from crestline.terrain_models.formats.geojson import writer as geojson
    from crestline.terrain_models.formats.svg import writer as svg

    return {"svg": svg, "geojson": geojson}[form].encode(crestline.load(_TABLE))


def _tiled():
    numbers = [[1, 2, 3], [4, 4, 0x8000_0002]]
    zipped = f'<data encoding="base64" compression="gzip">{files.packed(numbers, gzip.compress)}</data>'
    forms = [None, zipped, '<data encoding="csv">1,2,3,\n4,4,2</data>']
    return [*((".tmx", files.tmx(numbers, data=data)) for data in forms), (".tmj", files.infinite_tmj())]


_SCENE = {
    "name": "Keep",
    "width": 1000,
    "height": 800,
    "padding": 0.25,
    "grid": {"size": 100, "type": 1},
    "walls": [{"c": [300, 200, 900, 500], "move": 20, "sight": 0}, {"c": [400, 200, 400, 500], "door": 1, "ds": 0}],
}
_GROUND = files.knoll(8, 12)
SEEDS = {
    "esri": lambda: [(".asc", files.esri(_GROUND))],
    "geotiff": lambda: [(".tif", files.geotiff(_GROUND)), (".tif", files.geotiff(_GROUND, compress="none", nodata=0))],
    "srtm": lambda: [(".N46E007.hgt", files.knoll(12, 12).astype(">i2").tobytes())],
    "picture": lambda: [(".png", files.picture(_GROUND.astype(np.uint16))), (".png", files.tile(_GROUND, "terrarium"))],
    "svg": lambda: [(".svg", files.DRAWING), (".svg", _exported("svg"))],
    "geojson": lambda: [(".geojson", content) for content in (files.VILLAGE, files.ISOLINES, _exported("geojson"))],
    "osm": lambda: [(".osm", files.HAMLET)],
    "uvtt": lambda: [(".dd2vtt", files.uvtt([[(1, 1), (5, 1), (5, 12)]], [([(1, 1), (1, 2)], True)]))],
    "foundry": lambda: [(".json", json.dumps(_SCENE).encode())],
    "tiled": _tiled,
    "layout": lambda: [(".json", json.dumps(layout_files.LAYOUTS[:1]).encode())],
    "stl": lambda: [(".stl", files.model("stl")), (".stl", files.model("stl_ascii"))],
    "obj": lambda: [(".obj", files.model("obj")), (".obj", files.DOORWAY)],
    "glb": lambda: [(".glb", files.model("glb"))],
    "3mf": lambda: [(".3mf", content) for content in (files.model("3mf"), model_files.prusa(), model_files.bambu())],
    "gltf": lambda: [(".gltf", model_files.rigged_gltf())],
}


def mutated(content, dice):
    """Mostly a change that keeps the container whole, so that it reaches what lies behind the checksums."""
    if dice.random() < 0.75:
        if content.startswith(b"PK"):
            return _in_zip(content, dice)
        if content.startswith(b"glTF"):
            return _in_glb(content, dice)
        if content.startswith(b"\x89PNG"):
            return _with_checksums(_bytes_changed(content, dice))
        if content.startswith((b"{", b"[{")) and dice.random() < 0.6:
            return _in_json(content, dice)
    for _ in range(dice.choice((1, 1, 2, 4))):
        content = _bytes_changed(content, dice)
    return content


def _bytes_changed(content, dice):
    start = dice.randrange(len(content) + 1)
    end = start + dice.choice((1, 1, 2, 4, 16, 100))
    numbers = list(_NUMBER.finditer(content))
    if numbers and b"\0" not in content and dice.random() < 0.7:
        number = dice.choice(numbers)
        return (
            content[: number.start()]
            + dice.choice((*_NUMBERS, *(n[0] for n in dice.choices(numbers, k=12))))
            + content[number.end() :]
        )
    return dice.choice(
        (
            content[:start],
            content[:start] + content[end:],
            content[:end] + content[start:],
            content[:start] + dice.randbytes(end - start) + content[end:],
            content[:start] + dice.randbytes(1) + content[start + 1 :],
            content[:start] + dice.choice((b"\0", b"\xff", b"\x7f")) * (end - start) + content[end:],
        )
    )


def _in_json(content, dice):
    data = node = json.loads(content)
    while True:
        key = dice.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (isinstance(node[key], list | dict) and node[key]) or dice.random() < 0.15:
            break
        node = node[key]
    if dice.random() < 0.3:
        del node[key]
    else:
        node[key] = dice.choice(_VALUES)
    return json.dumps(data).encode()


def _in_glb(content, dice):
    end = 20 + int.from_bytes(content[12:16], "little")
    header = mutated(content[20:end], dice)
    lengths = [(20 + len(header) + len(content) - end).to_bytes(4, "little"), len(header).to_bytes(4, "little")]
    return b"".join([content[:8], *lengths, content[16:20], header, content[end:]])


def _in_zip(content, dice):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(out, "w") as new:
        for name in old.namelist():
            change = dice.random() < (0.9 if name.endswith(".model") else 0.1)
            new.writestr(name, _bytes_changed(old.read(name), dice) if change else old.read(name))
    return out.getvalue()


def _with_checksums(content):
    fixed, at = bytearray(content), 8
    while (end := at + 8 + int.from_bytes(fixed[at : at + 4])) + 4 <= len(fixed):
        fixed[end : end + 4] = zlib.crc32(fixed[at + 4 : end]).to_bytes(4)
        at = end + 4
    return bytes(fixed)


def attempt(reader, seeds, number, folder):
    """Import one mutant. Gives whether it was accepted, in which case the file that was written must open."""
    dice = random.Random(f"{reader} {number}")
    suffix, content = dice.choice(seeds)
    path, output = folder / f"mutant{suffix}", folder / "mutant.toml"
    written = {path.name: content} | (layout_files.contents(layouts=None) if reader == "layout" else {})
    changed = dice.choice(list(written)) if len(written) > 1 else path.name
    for name, whole in written.items():
        (folder / name).write_bytes(mutated(whole, dice) if name == changed else whole)
    try:
        table = crestline.import_file(path, output, force=True).table
    except crestline.CrestlineError as error:
        if not any(name in str(error) for name in written):
            raise AssertionError("the error does not name the file") from error
        return False
    assert crestline.load(output).to_dict() == table.to_dict()
    return True


def fuzz(reader, seconds):
    """Run for so many seconds, and give the number of faults. Each is printed with the number that repeats it."""
    seeds, deadline, accepted, faults = SEEDS[reader](), time.monotonic() + seconds, 0, 0
    with tempfile.TemporaryDirectory() as folder:
        for number in itertools.takewhile(lambda _: time.monotonic() < deadline, itertools.count()):
            started = time.process_time()
            try:
                accepted += attempt(reader, seeds, number, Path(folder))
                assert time.process_time() - started < SLOW_SECONDS, "it was slow"
            except Exception:
                faults += 1
                print(f"{reader} {number}: {traceback.format_exc(limit=-2)}", flush=True)
    print(f"{reader}: {number + 1:,} mutants, {accepted:,} accepted, {faults} faults", flush=True)
    return faults


if __name__ == "__main__":
    sys.exit(any([fuzz(reader, float(sys.argv[1])) for reader in sys.argv[2:] or SEEDS]))  # noqa: C419
