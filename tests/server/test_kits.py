"""The page's routes for reading and writing a kit's file."""

import base64

import pytest
from serving import client_of

import crestline
from crestline.viewer.web.data.kit import COMMON_KIT

HEAD = 'format = 1\nunits = "cm"\nsize = [100, 100]\n'
BARN = '[[building]]\nname = "Barn"\noutline = { center = [10, 10], size = ["4in", 6] }\n'


@pytest.fixture(scope="module")
def client():
    return client_of()


def read(client, content):
    content = content.encode() if isinstance(content, str) else content
    return client.post("/page/kit/read", json={"name": "club.toml", "content": base64.b64encode(content).decode()})


def test_named_terrain_is_read_however_it_was_typed_and_the_rest_is_left_out(client):
    rest = '[[wood]]\noutline = [[0, 0], [5, 0], [5, 5]]\n[[unit]]\nname = "Able"\nat = [50, 50]\n'
    entry = {"name": "Barn", "outline": {"centre": [10, 10], "size": [10.16, 6]}}
    pieces = read(client, (HEAD + BARN + rest).encode("utf-16")).json()["pieces"]
    assert pieces == [{"name": "Barn", "kind": "building", "unit": "cm", "entry": entry}]


def test_the_common_kit_is_the_same_after_it_is_written_and_read(client):
    pieces = client.get("/page/kit").json()["pieces"]
    assert {piece["kind"] for piece in pieces} >= {"hill", "wood", "building", "ruin"}
    text = client.post("/page/kit/write", json={"document": crestline.load(COMMON_KIT).to_dict()}).json()["text"]
    assert read(client, text).json()["pieces"] == pieces


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "the file is empty"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not a text file"),
        (HEAD + "[[building]\n", "line 4"),
        (HEAD, "it has no pieces"),
        (HEAD + BARN + BARN, "name"),
        (HEAD + BARN + "height = -1\n", "line 7: building 'Barn', height"),
        (HEAD + '[[mesh]]\nname = "Tower"\npath = "tower.stl"\nat = [5, 5]\n', "file"),
        ("format = 1\n[board]\nrows = 3\ncolumns = 3\n", "hex board"),
        pytest.param("#" * 500_001, "500 kB at most", id="too large"),
    ],
)
def test_a_bad_file_is_refused_by_name(client, content, words):
    reply = read(client, content)
    assert reply.status_code in (413, 422)
    assert reply.json()["error"].startswith("club.toml")
    assert words in reply.json()["error"]
