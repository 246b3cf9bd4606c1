"""Broken, mislabelled and swelling files; options; and the output."""

import io
import json
import zipfile
import zlib

import fuzz_imports
import map_files as files
import numpy as np
import pytest

import crestline
from crestline.cli.app import main
from crestline.terrain_models.errors import FileError, LimitError, QuestionError, SetupError
from crestline.terrain_models.formats.common import foreign

READERS = fuzz_imports.SEEDS


@pytest.mark.parametrize("reader", READERS)
def test_a_truncated_file_is_named_as_such(bring, reader):
    for suffix, content in READERS[reader]():
        cut = content.rindex(b" ") - 3 if suffix == ".obj" else len(content) * 2 // 3
        with pytest.raises(FileError, match=rf"cut\{suffix}: .*truncated"):
            bring(f"cut{suffix}", content[:cut] + (b"\nf 1" if suffix == ".obj" else b""))


@pytest.mark.parametrize("reader", READERS)
def test_a_mislabelled_or_empty_file_is_named_as_such(bring, reader):
    name = f"a{READERS[reader]()[0][0]}"
    for content, words in {
        b"<!DOCTYPE html><p>Not found": "a web page",
        b"%PDF-1.7\n\0": "a PDF",
        b"": "empty",
    }.items():
        with pytest.raises(FileError, match=words):
            bring(name, content)


@pytest.mark.parametrize("reader", READERS)
def test_mutants_raise_only_our_errors(tmp_path, reader):
    seeds = READERS[reader]()
    assert not all([fuzz_imports.attempt(reader, seeds, number, tmp_path) for number in range(8)])  # noqa: C419


LAUGHS = b'<!DOCTYPE a [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;&a;">]>'


def in_3mf(change):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(files.model("3mf"))) as old, zipfile.ZipFile(out, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.endswith(".model") else old.read(name))
    return out.getvalue()


def doubling_3mf(_):
    parts = (
        f'<object id="{n}"><components>' + f'<component objectid="{n + 1}"/>' * 2 + "</components></object>"
        for n in range(40)
    )
    return f'<model><resources>{"".join(parts)}<object id="40"/></resources><build><item objectid="0"/></build></model>'


def vast_png():
    content = bytearray(files.picture(np.zeros((2, 2), np.uint16)))
    content[16:24] = (10_001).to_bytes(4) + (10_000).to_bytes(4)
    content[29:33] = zlib.crc32(content[12:29]).to_bytes(4)
    return bytes(content)


def vast_tiff():
    import rasterio

    with rasterio.MemoryFile() as memory:
        place = rasterio.Affine(2, 0, 0, 0, -2, 0)
        memory.open("GTiff", 50_000, 50_000, 1, dtype="uint8", transform=place, tiled=True, sparse_ok=True).close()
        return memory.read()


def glb_with(change):
    content = files.model("glb")
    end = 20 + int.from_bytes(content[12:16], "little")
    header = json.loads(content[20:end])
    change(header)
    text = json.dumps(header).encode()
    sizes = np.array([20 + len(text) + len(content) - end, len(text)], "<u4").tobytes()
    return content[:8] + sizes + content[16:20] + text + content[end:]


SWELLING = {
    "entities.svg": lambda: LAUGHS + files.svg("<title>&b;</title>"),
    "outside.svg": lambda: b'<!DOCTYPE a [<!ENTITY a SYSTEM "notes.txt">]>' + files.svg("<title>&a;</title>"),
    "long.svg": lambda: b'<!DOCTYPE a [<!ENTITY a "' + b"a" * 9999 + b'">]>' + files.svg("&a;" * 9999),
    "clones.svg": lambda: files.svg(
        "".join(f'<g id="g{n}">' + f'<use href="#g{n + 1}"/>' * 2 + "</g>" for n in range(40))
    ),
    "loop.svg": lambda: files.svg('<g id="a"><use href="#a"/></g>'),
    "entities.tmx": lambda: LAUGHS + b"<map>&b;</map>",
    "layer.tmx": lambda: files.tmx(
        [[1]], data=f'<data encoding="base64" compression="zlib">{files.packed(np.zeros(10**6))}</data>'
    ),
    "vast.tmx": lambda: files.tmx([[1]]).replace(b'="1" height="1"', b'="99999" height="99999"'),
    "vast.asc": lambda: b"ncols 10001\nnrows 10000\n1 2 3",
    "vast.png": vast_png,
    "vast.tif": vast_tiff,
    "deep.geojson": lambda: b"[" * 100_000,
    "values.uvtt": lambda: b"[" + b"," * foreign.JSON_VALUES,
    "unparsed.geojson": lambda: b"[" + b"[1,1]," * 1_000_002,
    "unparsed.svg": lambda: files.svg('<path d="M' + "1 1 " * 1_000_001 + 'x"/>'),
    "unparsed.obj": lambda: b"\nf 1" * 2_000_001,
    "entities.3mf": lambda: in_3mf(lambda _: LAUGHS + b"<model>&b;</model>"),
    "copies.3mf": lambda: in_3mf(doubling_3mf),
    "zeros.glb": lambda: glb_with(lambda header: header["accessors"].append({"count": 10**10})),
}


@pytest.mark.parametrize("name", SWELLING)
def test_what_would_swell_is_refused(bring, name):
    with pytest.raises(LimitError, match=name):
        bring(name, SWELLING[name]())


def test_the_limit_of_size_holds_on_disk_and_unpacked(bring, monkeypatch):
    monkeypatch.setattr(foreign, "LARGEST_BYTES", len(files.uvtt()))
    assert bring("a.uvtt", files.uvtt()).table.size == (10, 8)
    with pytest.raises(LimitError, match="at most"):
        bring("a.uvtt", files.uvtt() + b" ")
    monkeypatch.undo()
    monkeypatch.setattr("crestline.terrain_models.formats.models.threemf_package.LARGEST_BYTES", 500)
    with pytest.raises(LimitError, match="unpacks"):
        bring("a.3mf", files.model("3mf"))


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.obj", lambda: files.DOORWAY.replace(b"v 0 3", b"v nan 3"), "not a number"),
        ("a.obj", lambda: b"v 0 0 0\nv 1 0 0\n", "no triangles"),
        ("a.glb", lambda: glb_with(lambda header: header["buffers"][0].update(uri="other.bin")), "another file"),
        ("a.glb", lambda: glb_with(lambda h: h.update(extensionsRequired=["KHR_draco_mesh_compression"])), "draco"),
        ("a.asc", lambda: files.esri(files.knoll()).replace(b".", b","), "has a comma"),
        ("a.asc", lambda: files.esri(np.zeros((3, 3)), nodata=0), "no data"),
        ("a.geojson", files.uvtt, "not GeoJSON"),
        ("a.asc", lambda: files.esri(files.knoll()).replace(b"NODATA", b"NO_DATA"), "line 6 has 'NO_DATA_value'"),
        ("a.asc", lambda: files.esri(files.knoll()) + b"*", "line 47 has '.', which is neither"),
        ("a.geojson", lambda: b'{"type": "FeatureCollection",\n"features": [],}', "line 2: .*no comma before"),
        ("a.uvtt", lambda: b"// Mine\n" + files.uvtt(), "line 1: .*comment"),
        ("a.tmx", lambda: files.tmx([[1]], index="Odd"), "its stagger is 'y' and 'Odd'"),
        ("a.glb", lambda: glb_with(lambda header: header["buffers"][0].update(uri="../a.bin")), "outside its own"),
        ("a.geojson", lambda: files.geojson(crestline={"question": "reach"}), "the answer to a question"),
        ("a.obj", lambda: b"v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nf 1 2 3", "truncated"),
        ("a.kml", lambda: b"<kml/>", "Convert it to GeoJSON"),
        ("a.dwg", lambda: b"AC1032", "Give one of"),
    ],
)
def test_what_cannot_be_read_rightly_is_refused(bring, name, content, words):
    with pytest.raises(FileError, match=words):
        bring(name, content())


def test_a_missing_extra_gives_the_install_line(bring, monkeypatch):
    monkeypatch.setattr(foreign, "find_spec", lambda name: None)
    with pytest.raises(SetupError, match=r'pip install "\.\[svg\]"'):
        bring("a.svg", files.DRAWING)


@pytest.mark.parametrize(
    "options", [{"step": 50}, {"scale": float("nan")}, {"size": (4,)}, {"size": ("4 ells", 3)}, {"units": "ells"}]
)
def test_an_option_that_is_wrong_or_does_not_apply_is_refused(bring, options):
    with pytest.raises(QuestionError, match=f"--{next(iter(options))}"):
        bring("a.uvtt", files.uvtt(), **options)


def test_the_command_writes_the_account_and_never_overwrites(tmp_path, monkeypatch, capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(["import", *arguments])
        return stop.value.code

    monkeypatch.chdir(tmp_path)
    (tmp_path / "knoll.asc").write_bytes(files.esri(files.knoll()))
    (tmp_path / "cut.asc").write_bytes(files.esri(files.knoll())[:500])
    assert run("knoll.asc", "-o", "table.toml", "--size", "48x36", "--step", "10m") == 0
    written = (tmp_path / "table.toml").read_text(encoding="utf-8")
    assert written.startswith("# From knoll.asc (ESRI ASCII): a table of 48 × 36 in")
    assert (run("knoll.asc", "-o", "table.toml"), run("cut.asc", "-o", "table.toml", "--force")) == (2, 2)
    assert (tmp_path / "table.toml").read_text(encoding="utf-8") == written
    assert run("knoll.asc", "-o", "other.toml", "--picture", "cut.asc") == 2
    capsys.readouterr()
    assert run("knoll.asc", "-o", "table.toml", "--force", "--json") == 0
    assert json.loads(capsys.readouterr().out)["table"] == crestline.load("table.toml").to_dict()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cut.asc", "knoll.asc", "table.toml"]
