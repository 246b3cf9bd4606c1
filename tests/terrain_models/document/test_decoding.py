"""Text comes back as it was typed, even from a short file with one or two accents."""

import codecs
import random
from pathlib import Path

import pytest

from crestline.terrain_models.document.decoding import NOT_TEXT, decoded
from crestline.terrain_models.formats.common.foreign import identify, parse_json, parse_xml

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
WESTERN_CHARACTERS = bytes(range(128, 256)).decode("cp1252", "ignore")
OBJ = "# %s\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"
SHORT_FILES = ['format = 1\nsize = [72, 48]\nname = "%s"\n', '{"name":"%s"}', '<svg><g id="%s"/></svg>', OBJ]


def misread(names, encoding, mark=b""):
    texts = [file % name for name in names for file in SHORT_FILES]
    return [text for text in texts if decoded(mark + text.encode(encoding)) != text]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_every_western_character_alone_in_a_word_and_with_another(encoding):
    rng = random.Random(1)
    in_words = [f"Cr{character}te" for character in WESTERN_CHARACTERS]
    with_another = [f"{character}t{rng.choice(WESTERN_CHARACTERS)}" for character in WESTERN_CHARACTERS]
    assert misread(["Plain", *WESTERN_CHARACTERS, *in_words, *with_another], encoding) == []


@pytest.mark.parametrize("encoding", UNICODE)
def test_other_scripts(encoding):
    assert misread(["高地", "一", "Холм", "Łódź", "Λόφος", "تل", "🌲"], encoding) == []


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(codecs.BOM_UTF16_BE, "utf-16-be"), (codecs.BOM_UTF32_BE, "utf-32-be"), (codecs.BOM_UTF8, "cp1252")],
)
def test_rarer_byte_order_marks(mark, encoding):
    assert misread(["Crête", "3½ €"], encoding, mark) == []


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_at_the_end_of_a_long_file(encoding):
    text = "v 0 0 0\n" * 200_000 + "# Crête"
    assert decoded(text.encode(encoding)).endswith("\n# Crête")


@pytest.mark.parametrize("padding", ["", " "])
@pytest.mark.parametrize(("comment", "encoding"), [("モデル、戦車。", "sjis"), ("Ťažký", "cp1250"), ("Холм", "cp1251")])
def test_any_other_code_page_is_read_as_windows_1252(comment, encoding, padding):
    content = (OBJ % (comment + padding)).encode(encoding)
    assert decoded(content) == content.decode("cp1252", "replace")


@pytest.mark.parametrize("content", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(range(256)), OBJ.encode("utf-16")[:-1]])
def test_binary_and_broken_content_is_not_text(content):
    assert NOT_TEXT in decoded(content)


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_other_programs_files_are_recognised_and_read(encoding):
    drawing = '<svg id="Crête"/>'.encode(encoding)
    assert identify(drawing) == "XML"
    assert parse_xml(Path("a.svg"), drawing, "SVG").get("id") == "Crête"
    assert parse_json(Path("a.json"), '{"name": "Crête"}'.encode(encoding), "GeoJSON") == {"name": "Crête"}


def test_xml_is_read_in_the_code_page_that_it_declares():
    drawing = '<?xml version="1.0" encoding="windows-1251"?><svg id="Холм"/>'.encode("cp1251")
    assert parse_xml(Path("a.svg"), drawing, "SVG").get("id") == "Холм"
