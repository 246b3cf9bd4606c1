"""The pictures of questions about the whole table."""

import io

import pytest
import shapely
from pypdf import PdfReader

import crestline
from crestline.viewer.drawing import picture_bytes
from crestline.viewer.overlays.marks import Area, marks_of

TABLE = crestline.load(
    {
        "format": 1,
        "size": [30, 20],
        "building": [{"outline": {"centre": [12, 15], "size": [4, 4]}}],
        "wall": [{"path": [[20, 1], [20, 8]], "height": 1}],
        "unit": [
            {"name": "Able", "type": "sherman", "side": "US", "at": [3, 15]},
            {"name": "Anton", "type": "mk-iv", "side": "German", "at": [27, 15]},
        ],
    }
)
QUESTIONS = {
    "What Able sees": lambda: crestline.viewshed(TABLE, "Able", cell=0.5),
    "Dead ground to US": lambda: crestline.dead_ground(TABLE, "US", cell=0.5),
    "How tall to be seen by Able": lambda: crestline.least_height(TABLE, "Able", cell=0.5),
    "Where Anton is hull-down to Able": lambda: crestline.hull_down(TABLE, "Anton", "Able", cell=0.5),
}


@pytest.mark.parametrize("headline", QUESTIONS)
def test_each_has_its_own_page(headline):
    (page,) = PdfReader(io.BytesIO(picture_bytes(QUESTIONS[headline](), "pdf"))).pages
    assert headline in page.extract_text()


@pytest.mark.parametrize("headline", list(QUESTIONS)[:3])
def test_the_shade_falls_behind_the_house(headline):
    marks = marks_of(QUESTIONS[headline]())
    shade = shapely.union_all([mark.geometry for mark in marks if isinstance(mark, Area) and mark.tone == "shade"])
    assert shapely.contains_xy(shade, [(18, 15), (6, 5)]).tolist() == [True, False]


def test_a_matrix_of_bare_hexes_is_drawn():
    result = crestline.matrix(crestline.load("farmland"), ["I4", "Anvil"], ["I6", "Boar"])
    (page,) = PdfReader(io.BytesIO(picture_bytes(result, "pdf"))).pages
    assert "Who sees whom" in page.extract_text()
    assert len(marks_of(result)) == result.visible.sum() > 1
