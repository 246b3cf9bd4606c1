"""The page's source against the data that Python sends it."""

import re
from pathlib import Path

import crestline
from crestline.terrain_models.boards.schema import HEX_KINDS, SIDE_KINDS
from crestline.terrain_models.palette import PAGE
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.kinds import KINDS, Form, Look
from crestline.viewer.web.data.kinds import kinds_data

SOURCE = Path(__file__).parents[4] / "viewer/web/page/src"


def text_of(pattern):
    files = [file for file in SOURCE.rglob(pattern) if ".test." not in file.name]
    assert files
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def quoted_in(declaration):
    """The quoted words of the one TypeScript declaration that starts so."""
    (body,) = re.findall(rf"\b{declaration}\b[^=;\n]*=([^;]*);", text_of("*.ts"))
    return set(re.findall(r'"(\w+)"', body))


def test_the_page_can_draw_every_form_and_look():
    sent = kinds_data(scale_of(crestline.load({"format": 1, "size": [12, 12]}))).values()
    looks = {look.value for look in Look} | {kind["look"] for kind in sent}
    assert quoted_in("type Form") == {form.value for form in Form} | {kind["form"] for kind in sent}
    assert quoted_in("type Look") == quoted_in("const LAYING_ORDER") == quoted_in("const PICKING_ORDER") == looks
    drawn_in_batches = quoted_in("const FLAT_LOOKS") | quoted_in("const BUILT_LOOKS")
    assert drawn_in_batches == {look.value for look in Look} - {Look.SLOPES.value}


def test_the_page_names_no_kind_of_terrain():
    quoted = set(re.findall(r'"(\w+)"', text_of("*.ts*")))
    assert quoted & {*KINDS, *HEX_KINDS} <= {word.value for word in (*Look, *Form)}


def test_the_palette_has_every_colour_that_the_page_reads():
    assert quoted_in("type Tone") == set(PAGE["tones"])
    assert quoted_in("type SceneryColour") <= set(PAGE["scenery"])
    assert {*HEX_KINDS, "clear"} == set(PAGE["hexes"])
    assert set(SIDE_KINDS) == set(PAGE["hexsides"])

    style = text_of("*.css")
    sent = {f"--{group}-{name}" for group, colours in PAGE.items() for name in colours}
    declared = set(re.findall(r"(--[\w-]+):", style))
    assert set(re.findall(r"var\((--[\w-]+)\)", style)) <= sent | declared
