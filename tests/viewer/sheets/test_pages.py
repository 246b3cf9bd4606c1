"""The one-page pictures."""

import io
import shlex
import subprocess
import sys
import xml.etree.ElementTree as ET
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest
import shapely
from PIL import Image
from pypdf import PdfReader

import crestline
from crestline.cli.app import main
from crestline.viewer.drawing import picture_bytes
from crestline.viewer.sheets.command_line import repeat_command
from crestline.viewer.style.labels import Wish, arrange
from crestline.viewer.style.lettering import width_of, wrapped

AWKWARD = r"$\nope$ <b>&'é 戦車"


def small_table(units="in", per_inch=1, name="Able"):
    def times(*lengths):
        return [length * per_inch for length in lengths]

    return crestline.load(
        {
            "format": 1,
            "name": name,
            "units": units,
            "size": times(30, 20),
            "hill": [{"name": f"{name} hill", "contours": [{"centre": times(15, 10), "size": times(10, 10)}]}],
            "unit": [{"name": name, "type": "sherman", "at": times(3, 10)}, {"name": "Anton", "at": times(27, 10)}],
        }
    )


def words_on(subject):
    root = ET.fromstring(picture_bytes(subject, "svg"))
    return [element.text for element in root.iter("{http://www.w3.org/2000/svg}text")]


def test_the_page_gives_the_verdict_the_blocker_the_contours_and_the_way_to_repeat_it():
    table = crestline.load("abbey-ridge")
    words = words_on(crestline.sight(table, "Able", "Anton", suggest=True))
    assert {"Able cannot see Anton", "Crest of Hill 60", "150 ft", "crestline sight abbey-ridge Able Anton"} <= {*words}
    assert any(table.fingerprint in line for line in words)
    assert any(line.startswith("Step 3") for line in words)


def test_each_form_is_what_its_name_says_and_one_page(tmp_path):
    ruling = crestline.sight(small_table(), "Able", "Anton")
    crestline.picture(ruling, tmp_path / "a.PNG")
    crestline.picture(ruling, str(tmp_path / "a.pdf"))
    assert Image.open(tmp_path / "a.PNG").format == "PNG"
    (page,) = PdfReader(tmp_path / "a.pdf").pages
    assert "Able cannot see Anton" in page.extract_text()


def test_names_stay_text():
    assert AWKWARD in words_on(crestline.sight(small_table(name=AWKWARD), AWKWARD, "Anton"))


@pytest.mark.parametrize(
    "ends",
    [
        ((100, 100, 20), (100, 100, 200)),
        ((100, 100, 20), (100, 100, 20)),
        ((0, 0), {"at": (750, 500), "height": 10}),
        ((375, 250, 5), "Anton"),
    ],
    ids=["vertical", "no length", "rifleman to post", "buried"],
)
def test_odd_lines_are_drawn_in_the_table_s_units(ends):
    words = words_on(crestline.sight(small_table("mm", 25), *ends))
    assert "50 ft" in words or "100 ft" in words
    assert "25.4 mm" in words or "50.8 mm" in words


def test_bad_requests_are_named_and_write_nothing(tmp_path):
    with pytest.raises(crestline.CrestlineError, match=r"\.png or \.svg or \.pdf"):
        crestline.picture(small_table(), tmp_path / "a.jpg")
    with pytest.raises(crestline.CrestlineError, match="Give a table"):
        crestline.picture("abbey-ridge", tmp_path / "a.png")
    assert not list(tmp_path.iterdir())


def test_threads_draw_the_same_page():
    table = small_table()
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: picture_bytes(table, "svg"), range(2))
    assert first == second


def test_jupyter_gets_a_picture():
    assert Image.open(io.BytesIO(crestline.load({"format": 1, "size": [48, 6]})._repr_png_())).format == "PNG"


def test_importing_loads_no_drawing_library():
    script = "import sys, crestline; sys.exit(bool({'matplotlib', 'vtkmodules', 'pyvista'} & sys.modules.keys()))"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize("target", ["Anton", (27.5, 3), (27, 10, 1.25), {"at": (27, 10), "height": 2}])
def test_the_footer_s_command_repeats_the_ruling(tmp_path, capsys, target):
    small_table(name="It's $HOME").save(tmp_path / "my table.toml")
    table = crestline.load(tmp_path / "my table.toml").with_settings(crest="off", units_block=True)
    ruling = crestline.sight(table, "It's $HOME", target, suggest=True)
    with pytest.raises(SystemExit, match="0"):
        main(shlex.split(repeat_command(ruling))[1:])
    assert capsys.readouterr().out == ruling.text + "\n"


def test_the_command_does_not_name_a_file_that_holds_another_table():
    moved = crestline.load("abbey-ridge").change("Able", at=[5, 5])
    assert repeat_command(crestline.sight(moved, "Able", "Anton")) == "crestline sight table.toml Able Anton"


def test_crowded_labels_miss_each_other_and_stay_in_the_frame():
    frame, line = shapely.box(0, 0, 300, 200), shapely.LineString([(0, 190), (300, 190)])
    choices = arrange([Wish([(150 + n, 190)], 50, 14, 6, needed=n < 4) for n in range(12)], [line], frame)
    boxes = [shapely.box(x - 25, y - 7, x + 25, y + 7) for (x, y), _ in filter(None, choices)]
    assert all(choices[:4])
    assert all(frame.contains(box) and not box.intersects(line) for box in boxes)
    assert not any(a.intersects(b) for a, b in combinations(boxes, 2))


def test_wrapping_keeps_every_word_within_the_room():
    text = "The crest of Hill 60 is between them. " * 3 + "W" * 40
    lines = wrapped(text, 10, 150, 20)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(width_of(line, 10) for line in lines) <= 150
    assert wrapped(text, 10, 150, 2)[1].endswith("…")


def test_one_side_s_page_gives_away_no_hidden_unit():
    table = small_table().change("Able", side="US").change("Anton", side="German")
    words = words_on(crestline.matrix(table.add("unit", side="German", at=[3, 18]), side="US"))
    assert {"Able", "unit 3"} <= set(words)
    assert not any("Anton" in line for line in words)
