"""Each drawing paints a wood, which must lie where Chromium paints it."""

import base64
import io

import numpy as np
import pytest
import shapely
from machine import chromium
from map_files import svg
from PIL import Image
from player import CHROMIUM_FLAGS
from playwright.sync_api import sync_playwright

PAGE = 'width="48in" height="36in"'
VIEW = f'{PAGE} viewBox="0 0 48 36"'
BOX = '<rect x="10" y="8" width="12" height="6"/>'
SYMBOL = '<symbol id="s" viewBox="10 0 100 50" {}><circle cx="40" cy="30" r="45"/></symbol>'
DRAWINGS = {
    "units": ('<rect x="10%" y="2in" width="30em" height="50cm" rx="4in"/><circle cx="70%" cy="50%" r="9%"/>', PAGE),
    "a view box of another shape": (BOX, f'{PAGE} viewBox="5 -4 30 30"'),
    "one that is sliced": (BOX, f'{PAGE} viewBox="5 -4 30 30" preserveAspectRatio="xMaxYMin slice"'),
    "one that is stretched": (BOX, f'{PAGE} viewBox="0,0,30,20" preserveAspectRatio="none"'),
    "the root's own attributes": (
        '<path d="M5 5 25 25 45 5" stroke-linejoin="round"/>',
        f'{VIEW} x="9" y="9" fill="none" stroke="black" stroke-width="3" stroke-linecap="square"',
    ),
    "a nested viewport": (
        '<svg x="25%" y="4" width="20" height="50%" viewBox="0 0 4 4"><svg x="1" width="75%" viewBox="0 0 1 1">'
        '<ellipse cx="1" cy="0.5" rx="0.8" ry="0.3"/></svg></svg>',
        VIEW,
    ),
    "a viewport that does not clip": (f'<svg x="5" width="12" height="9" overflow="visible">{BOX}</svg>', VIEW),
    "a symbol": (SYMBOL.format("") + '<use href="#s" x="4" y="6" width="30" height="24"/>', VIEW),
    "a symbol's own size": (
        SYMBOL.format('width="20" height="20" preserveAspectRatio="xMinYMax"')
        + '<use xlink:href="#s" x="4" transform="rotate(15)"/>',
        VIEW,
    ),
    "a clone inherits from its use": (
        '<defs fill="none"><g id="g1" transform="skewX(20)"><polygon points="1,1 9,1 5-2e0 1 9"/></g></defs>'
        '<use href="#g1" x="9" y="9" transform="scale(1.5 2)"/><use href="#g1" fill="none"/>',
        VIEW,
    ),
    "the cascade": (
        '<style>#rect1 { fill: black } .off { fill: none !important }</style><g class="a b">'
        '<rect id="rect1" width="9" height="9"/><rect x="12" width="9" height="9" fill="black"/>'
        '<rect x="24" width="9" height="9" class="off" style="fill: black"/><circle cx="9" cy="20" r="2"/></g>'
        "<defs><style><![CDATA[ /* late */ g.b > rect { fill: none } @media screen { .a circle { r: 6px } } ]]></style>"
        "</defs>",
        VIEW,
    ),
    "CSS transforms": (
        '<rect x="4" y="4" width="12" height="4" transform="scale(9)" style="--turn: 0.1turn; '
        'transform: translate(10px, 50%) rotate(var(--turn)); transform-box: fill-box; transform-origin: center"/>'
        f'<g transform="rotate(170)" transform-origin="50% 20">{BOX}</g>',
        VIEW,
    ),
    "what is not painted": (
        f'{BOX}<g opacity="0"><rect width="48" height="9"/></g><rect width="9" height="36" fill="rgba(0,0,0,0)"/>'
        '<rect y="30" width="48" height="6" fill-opacity="0.0" stroke="black" stroke-width="0"/>'
        '<g visibility="hidden"><circle r="9"/><circle cx="30" cy="20" r="4" visibility="visible"/></g>'
        '<pattern id="p"><circle r="9"/></pattern><g style="display:none"><circle r="9" display="inline"/></g>',
        VIEW,
    ),
    "a switch": (
        '<switch><circle r="9" requiredExtensions="urn:other"/><circle r="9" systemLanguage="eu"/>'
        f'{BOX}<circle r="20"/></switch>',
        VIEW,
    ),
    "clips": (
        '<clipPath id="c" transform="translate(2)"><circle cx="10" cy="10" r="6"/></clipPath>'
        '<clipPath id="d" clipPathUnits="objectBoundingBox"><path d="M0 0H1V1z"/></clipPath>'
        f'<g clip-path="url(#c)" transform="translate(0 9)">{BOX}</g>'
        '<rect x="28" y="4" width="14" height="20" style="clip-path: url(\'#d\')"/>',
        VIEW,
    ),
    "a path": ('<path fill-rule="evenodd" d="m4 4h30q9 9 0 18t-9 9a12 8 20 01-20-9zl20 6-8 9z"/>', VIEW),
}


@pytest.fixture(scope="module")
def paint():
    """Gives which pixels of a drawing are inked, at ten to the inch."""
    program = chromium()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)
        tab = browser.new_page(viewport={"width": 480, "height": 360}, locale="en-GB")

        def inked(content):
            source = f"data:image/svg+xml;base64,{base64.b64encode(content).decode()}"
            style = "position: fixed; inset: 0; transform: scale(calc(10 / 96)); transform-origin: 0 0"
            tab.set_content(f'<img src="{source}" style="{style}">')
            return np.asarray(Image.open(io.BytesIO(tab.screenshot())).convert("L")) < 128

        yield inked


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_wood_lies_where_chromium_paints_it(bring, paint, name):
    body, root = DRAWINGS[name]
    content = svg(f'<g id="woods">{body}</g>', root)
    wood = shapely.union_all([feature.geometry for feature in bring("a.svg", content).table.features])
    inked = paint(content)
    rows, columns = np.indices(inked.shape) + 0.5
    xs, ys = columns / 10, 36 - rows / 10
    differs = shapely.intersects_xy(wood, xs, ys) != inked
    assert inked.sum() > 1000
    assert shapely.distance(wood.boundary, shapely.points(xs[differs], ys[differs])).max(initial=0) < 0.08
