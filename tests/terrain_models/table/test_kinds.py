"""Every kind of terrain, against everything that must follow its entry. The last test repeats it all for new kinds.

Each table has one feature across its middle, a rifleman to the west and a tank to the east:

        +-------#-------+
        |  W    #    E  |
        +-------#-------+
"""

import json
import re
import subprocess
import sys
import zipfile
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import shapely
import trimesh
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from pypdf import PdfReader

import crestline
from crestline.geometry.index.regions import Role
from crestline.rules.movement.settings import MovementRules
from crestline.terrain_models.document.schema import TableFile
from crestline.terrain_models.formats.common.vocabulary import read_label
from crestline.terrain_models.formats.geojson.osm_tags import kinds_of
from crestline.terrain_models.formats.uvtt import writer as uvtt_writer
from crestline.terrain_models.table.kinds import KINDS, Form, Kind, Look
from crestline.viewer.plan.canvas import Canvas
from crestline.viewer.plan.whole import draw_plan
from crestline.viewer.profile.cut import profile_of
from crestline.viewer.profile.side_view import draw_profile
from crestline.viewer.scene.model import SceneModel
from crestline.viewer.scene.terrain import model_terrain
from crestline.viewer.style.lettering import house_style
from crestline.viewer.web.data.state import state_data

ROOT = Path(__file__).parents[3]
BARE = crestline.load(
    {
        "format": 1,
        "size": [20, 10],
        "unit": [
            {"name": "West", "type": "rifleman", "at": [3, 5]},
            {"name": "East", "type": "sherman", "at": [17, 5]},
        ],
    }
)
OUTLINE = [[8, 0], [12, 0], [12, 10], [8, 10]]
SHAPES = {
    Form.CONTOURS: {"contours": [OUTLINE] * 3, "crest": False},
    Form.AREA: {"outline": OUTLINE},
    Form.STRIP: {"path": [[10, 0], [10, 10]]},
}
SCHEMA = TableFile.model_json_schema()
EVERY_KIND = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)


def base_of(kind):
    return {"base": 0.1} if kind.is_bridge or kind.is_floor else {}


@cache
def table_of(kind):
    """Whatever has a height is tall enough to hide the tank, and a bridge or floor hangs across the line."""
    heights = {"height": 3} if kind.height else {}
    return BARE.add(kind.name, name="Trial", **SHAPES[kind.form], **heights, **base_of(kind))


def stands_up(kind):
    return kind.role not in (None, Role.CUT)


def exported(kind, folder, form):
    crestline.export(table_of(kind), folder / f"table.{form}")
    return folder / f"table.{form}"


def pixels_of(draw):
    """What `draw` puts on a pair of axes, at ten pixels to the inch of the table."""
    with house_style():
        figure = Figure(figsize=(2, 1), dpi=100)
        draw(figure.add_axes((0, 0, 1, 1)))
        canvas = FigureCanvasAgg(figure)
        canvas.draw()
    return np.array(canvas.buffer_rgba())


@cache
def plan_of(table):
    return pixels_of(lambda axes: draw_plan(axes, table, units=False, labels=False))


@EVERY_KIND
def test_the_file_and_its_schema_have_its_key(kind, tmp_path):
    entry = SCHEMA["properties"][kind.name]["items"]["$ref"]
    keys = SCHEMA["$defs"][entry.rsplit("/", 1)[1]]["properties"]
    assert ("height" in keys, "width" in keys) == (bool(kind.height), kind.is_strip)
    for form in ("toml", "json"):
        assert crestline.load(exported(kind, tmp_path, form)).fingerprint == table_of(kind).fingerprint


@EVERY_KIND
def test_sight_follows_its_role(kind):
    ruling = crestline.sight(table_of(kind), "West", "East")
    assert (ruling.blocker and ruling.blocker.kind) == (kind.name if stands_up(kind) else None)


@EVERY_KIND
def test_it_goes_as_its_entry_says(kind):
    move = crestline.move(table_of(kind), "East", [[6, 5]])
    if kind.goes_as:
        model = crestline.move(table_of(KINDS[kind.goes_as]), "East", [[6, 5]])
        assert (move.moves, move.barrier and move.barrier.kind) == (model.moves, model.barrier and kind.name)
        assert ("house rule" in move.text) == ("house rule" in model.text)
    rules = BARE.rules.section(MovementRules)
    if kind.can_hinder and kind.name not in rules.speed | rules.crossing:
        assert move.moves == pytest.approx(crestline.move(BARE, "East", [[6, 5]]).moves)
    if kind.goes_as in rules.water:
        bridged = table_of(kind).add("bridge", path=[[7, 5], [13, 5]])
        assert crestline.move(bridged, "East", [[6, 5]]).barrier is None


@pytest.mark.parametrize("kind", [kind for kind in KINDS.values() if kind.can_hinder], ids=lambda kind: kind.name)
def test_a_rule_set_can_give_it_a_speed(kind, tmp_path):
    for share in (0, 0.5):
        rules = tmp_path / f"club-{share}.toml"
        rules.write_text(f'extends = "grant"\n[movement.speed]\n{kind.name} = {{ vehicle = {share} }}\n')
        table = tmp_path / "table.json"
        table.write_text(json.dumps(table_of(kind).to_dict() | {"rules": rules.name}))
        barrier = crestline.move(crestline.load(table), "East", [[6, 5]]).barrier
        assert (barrier and barrier.kind) == (None if share else kind.name)


@EVERY_KIND
def test_the_plan_shows_it_in_its_place(kind):
    """A hill also tints the ground round it faintly, and casts a shadow to the east."""
    drawn, bare = plan_of(table_of(kind)), plan_of(BARE)
    faint = 20 if kind.name == "hill" else 0
    changed = np.flatnonzero((np.abs(drawn.astype(int) - bare) > faint).any(axis=2)[50])
    assert len(changed)
    assert 70 < changed.min() <= 100 <= changed.max() < (140 if kind.name == "hill" else 130)


@EVERY_KIND
def test_the_profile_shows_it(kind):
    ruling = crestline.sight(table_of(kind), "West", "East")
    profile = profile_of(ruling)
    sections = [section for section in profile.sections if section.kind == kind.name]
    assert max(section.top for section in sections) >= 3 * stands_up(kind)

    def draw(axes, shown):
        axes.set(xlim=(-2, 16), ylim=(-1, 4))
        draw_profile(Canvas(axes), ruling, shown)

    without = replace(profile, sections=[section for section in profile.sections if section not in sections])
    assert (pixels_of(lambda axes: draw(axes, profile)) != pixels_of(lambda axes: draw(axes, without))).any()


@EVERY_KIND
def test_the_3d_scene_models_it_to_its_height(kind):
    def surfaces(table):
        model_terrain(table, model := SceneModel(table))
        return model.surfaces

    bare = surfaces(BARE)
    own = {finish: parts for finish, parts in surfaces(table_of(kind)).items() if finish not in bare}
    tallest = max(part[..., 2].max() for parts in own.values() for part in parts if len(part))
    assert tallest == pytest.approx(3 * stands_up(kind), abs=0.2)
    if kind.look not in (Look.SLOPES, Look.HOUSE):
        assert kind.colour_in_3d in {finish.colour for finish in own}


@EVERY_KIND
def test_the_page_is_sent_it(kind):
    state = state_data(table_of(kind))
    assert state["kinds"][kind.name]["width"] == kind.width
    assert [(each["kind"], each["mesh"]) for each in state["scene"]["features"]] == [(kind.name, None)]


@pytest.fixture(scope="module")
def set_up_sheet(tmp_path_factory):
    """The words of one sheet for all the kinds, since a PDF is slow to make."""
    table = BARE
    for kind in KINDS.values():
        table = table.add(kind.name, name=f"Trial {kind.name}", **SHAPES[kind.form], **base_of(kind))
    file = tmp_path_factory.mktemp("sheet") / "table.pdf"
    crestline.export(table, file, patterns=False)
    return " ".join(page.extract_text() for page in PdfReader(file).pages)


@EVERY_KIND
def test_the_set_up_sheet_lists_it(kind, set_up_sheet):
    assert f"Trial {kind.name}" in set_up_sheet
    assert ("Contour" if kind.form is Form.CONTOURS else kind.label) in set_up_sheet


@EVERY_KIND
@pytest.mark.parametrize("form", ["svg", "geojson"])
def test_a_drawing_carries_it_there_and_back(kind, form, tmp_path):
    assert crestline.import_file(exported(kind, tmp_path, form)).table.fingerprint == table_of(kind).fingerprint


@EVERY_KIND
def test_a_vtt_map_walls_it_off_if_it_blocks_sight_from_the_ground_up(kind):
    found = json.loads(uvtt_writer.encode(table_of(kind), lambda *_: b""))
    lines = found["line_of_sight"] + found["objects_line_of_sight"]
    walls = shapely.MultiLineString([[(point["x"], point["y"]) for point in line] for line in lines])
    assert walls.intersects(shapely.LineString([(3, 5), (17, 5)])) == (stands_up(kind) and not base_of(kind))


@EVERY_KIND
def test_models_hold_it(kind, tmp_path):
    assert "Trial" in trimesh.load(exported(kind, tmp_path, "glb")).geometry
    is_printed = stands_up(kind) and not kind.is_cloud
    with zipfile.ZipFile(exported(kind, tmp_path, "3mf")) as package:
        assert (b'"Trial"' in package.read("3D/3dmodel.model")) == is_printed
    for form in ("stl", "obj"):
        assert (trimesh.load(exported(kind, tmp_path, form)).bounds[1, 2] > 2.9 * 25.4) == is_printed


@EVERY_KIND
def test_the_importers_know_its_words_and_tags(kind, tmp_path):
    for word in (kind.name, kind.plural, *(word for word in kind.words if word not in KINDS)):
        assert read_label(f"Old {word}").kind == kind.name
    for tag in kind.map_tags:
        assert kinds_of(dict([tag.split("=")])) == [kind.name]
    shape = '<path d="M 10,0 V 10" fill="none" stroke="red"/>' if kind.is_strip else '<path d="M 8,1 h 4 v 8 h -4 z"/>'
    drawing = tmp_path / "drawing.svg"
    drawing.write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="20in" height="10in" viewBox="0 0 20 10">'
        f'<g id="{kind.plural}{" base=1" * kind.is_floor}">{shape}</g></svg>'
    )
    assert [feature.kind for feature in crestline.import_file(drawing).table.features] == [kind.name]


@pytest.mark.parametrize(
    ("name", "form", "look", "keys", "fault"),
    [
        ("barbed wire", Form.AREA, Look.FIELD, {}, "one word"),
        ("wire", Form.STRIP, Look.FIELD, {}, "width"),
        ("dune", Form.CONTOURS, Look.SLOPES, {}, "an area or a strip"),
        ("crag", Form.AREA, Look.MASONRY, {"height": 1}, "a role"),
        ("crag", Form.AREA, Look.FIELD, {"height": 1, "role": Role.BLOCK}, "stands up"),
        ("crag", Form.AREA, Look.MASONRY, {"role": Role.BLOCK}, "a height"),
        ("crag", Form.AREA, Look.MASONRY, {"height": 1, "role": Role.BODY}, "does not suit"),
    ],
)
def test_an_entry_that_cannot_be_followed_is_refused(name, form, look, keys, fault):
    with pytest.raises(ValueError, match=fault):
        Kind(name, form, look, "#808080", **keys)


@EVERY_KIND
def test_the_kinds_that_it_names_can_stand_in_for_it(kind):
    assert kind.goes_as is None or (kind.can_hinder and KINDS[kind.goes_as].can_hinder)
    assert kind.as_area is None or KINDS[kind.as_area].form is Form.AREA
    assert kind.as_area is None or not kind.height or KINDS[kind.as_area].height


def test_colours_are_written_only_in_the_palette_and_the_kinds():
    sources = [path for folder in ("terrain_models", "viewer") for path in (ROOT / folder).rglob("*.py")]
    coloured = {path.name for path in sources if re.search(r'"#[0-9a-f]{6}"', path.read_text(encoding="utf-8"))}
    assert coloured == {"palette.py", "kinds.py"}


def test_new_entries_are_followed_with_no_other_edit():
    trial = ("fence", "crops", "thicket", "plough", "moat")
    command = [sys.executable, "-m", "pytest", __file__, "-p", "trial_kinds", "-v", "-k", " or ".join(trial)]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    assert all(f"test_models_hold_it[{name}] PASSED" in run.stdout for name in trial)
