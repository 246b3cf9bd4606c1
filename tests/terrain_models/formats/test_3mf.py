"""Only what a 3MF file would print is solid."""

import pytest
from model_files import WALL, WALL_VOLUME, WINDOW, WINDOW_VOLUME, bambu, mesh_xml, model_xml, package, prusa

import crestline

PIERCED = WALL_VOLUME - WINDOW_VOLUME
BLOCK = f'<object id="1">{mesh_xml(WALL)}</object>'


def volume(imported):
    """In cubic millimetres."""
    return pytest.approx(imported.table.features[0].mesh.volume * 25.4**3, rel=0.002)


def moved(x):
    return f'transform="1 0 0 0 1 0 0 0 1 {x} 0 0"'


@pytest.mark.parametrize("content", [prusa, bambu])
def test_a_negative_part_is_a_window_that_can_be_seen_through(bring, content):
    imported = bring("wall.3mf", content())
    assert volume(imported) == PIERCED
    assert crestline.clear_lines(imported.table, [(6, 1, 1), (5, 1, 1)], [(6, 11, 1), (5, 11, 1)]).tolist() == [1, 0]
    assert "cut out" in imported.left_out[1]


@pytest.mark.parametrize(
    "content",
    [
        *(bambu(word) for word in ("modifier_part", "support_blocker", "support_enforcer")),
        *(prusa(f'key="volume_type" value="{word}"') for word in ("ParameterModifier", "SupportBlocker")),
        prusa('key="modifier" value="1"'),
        *(
            package(model_xml(f'{BLOCK}<object id="2" {keys}>{inside}{mesh_xml(WINDOW)}</object>', items))
            for keys, inside, items in [
                ('type="solidsupport"', "", '<item objectid="1"/><item objectid="2"/>'),
                ("", "", '<item objectid="1"/><item objectid="2" printable="0"/>'),
                ("", '<metadata name="cura:infill_mesh">True</metadata>', '<item objectid="1"/><item objectid="2"/>'),
            ]
        ),
    ],
    ids=lambda _: "",
)
def test_what_is_not_printed_is_left_out_and_named(bring, content):
    imported = bring("wall.3mf", content)
    assert (volume(imported), len(imported.left_out)) == (WALL_VOLUME, 2)


def test_every_copy_is_kept_and_cut_but_a_cutter_spares_other_objects(bring):
    copy = '<object id="2"><components><component objectid="1"/></components></object>'
    plug = f'<object id="3">{mesh_xml(((40, 10, 20), (50, 20, 30)))}</object>'
    items = "".join(
        f'<item objectid="{n}" partnumber="A" {moved(x)}/>' for n, x in [(1, 0), (1, 110), (2, 220), (3, 0)]
    )
    assert volume(bring("walls.3mf", prusa(items=items, more=copy + plug))) == 3 * PIERCED + 1000


def test_members_have_their_own_ids_and_units_and_the_root_may_have_any_name(bring):
    other = model_xml(f'<object id="1">{mesh_xml(((0, 1, 0), (1, 2, 1)))}</object>', "", 'unit="centimeter"')
    items = '<item objectid="1"/><item objectid="1" p:path="/3D/the%20tower.MODEL"/>'
    content = package(model_xml(BLOCK, items), {"3D/The tower.model": other}, root="3D/main.model")
    assert volume(bring("two.3mf", content)) == WALL_VOLUME + 1000


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (package(model_xml(BLOCK, keys='xmlns:z="urn:foam" requiredextensions="p z"')), "needs the extension urn:foam"),
        (package(model_xml(BLOCK.replace("</mesh>", "<beamlattice/></mesh>"))), "has a `beamlattice`"),
        (bambu("glitter"), "unknown type 'glitter'"),
        (package(model_xml(BLOCK.replace('id="1"', 'id="1" type="support"'))), "no triangles. Object 1 is left out"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_understood_is_refused_and_not_called_damaged(bring, content, words):
    with pytest.raises(crestline.FileError, match=words):
        bring("a.3mf", content)
