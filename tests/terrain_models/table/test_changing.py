"""A change gives a new table, and shares all that it did not touch."""

import copy
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import crestline
from crestline.rules.core.loading import load_untrusted
from crestline.server.editing import edited
from crestline.terrain_models.errors import QuestionError, TableError

KNOLL = [[10, 10], [30, 10], [30, 30], [10, 30]]


@pytest.fixture
def table():
    units = [{"name": "Able", "type": "sherman", "at": [5, 5]}, {"at": [20, 20]}, {"at": [40, 40]}]
    return crestline.load({"format": 1, "size": [48, 48], "hill": [{"contours": [KNOLL]}], "unit": units})


def test_moving_a_unit_keeps_the_terrain_rules_and_other_units(table):
    moved = table.change("able", at=("1ft", 12), Facing="E")
    assert (moved.unit("Able").at, moved.unit("Able").z, moved.unit("Able").facing) == ((12, 12), 1, 90)
    assert table.unit("Able").at == (5, 5)
    assert moved._terrain is table._terrain
    assert moved.rules is table.rules
    assert moved.units[1] is table.units[1]
    assert moved == crestline.load(moved.to_dict()) != table


def test_units_follow_a_change_of_terrain_or_rules(table):
    assert table.remove("hill 1").unit("unit 2").z == 0
    assert table.with_settings(contour_height=2).unit("unit 2").z == 2
    assert table.with_settings(model_scale=152).unit("Able").size[0] == 1.515
    assert table.with_settings(wood_depth=1)._terrain is table._terrain


def test_unnamed_units_are_numbered_again(table):
    assert [(unit.name, unit.at) for unit in table.remove("Able").units] == [("unit 1", (20, 20)), ("unit 2", (40, 40))]


def test_keys_are_replaced_and_removed_in_any_spelling(table):
    bridged = table.add("Bridges", name="B", path=[(1, 1), (4, 1)], class_=2)
    assert bridged.change("B", bridge_class=3).feature("B").bridge_class == 3
    assert bridged.change("B", class_=None).feature("B").bridge_class == 1
    assert bridged.remove("B") == table
    assert table.with_settings(wood_depth=1).with_settings(Wood_Depth=None) == table


def test_bad_changes_are_refused(table):
    with pytest.raises(TableError, match="Did you mean 'wood'"):
        table.add("wod", outline=KNOLL)
    with pytest.raises(TableError, match="cannot be added"):
        table.add("size")
    with pytest.raises(TableError, match="unit 'Able', at: NaN"):
        table.change("Able", at=(float("nan"), 1))
    with pytest.raises(QuestionError, match="Did you mean 'Able'"):
        table.remove("Abel")
    with pytest.raises(QuestionError, match="'C3' is a hex"):
        table.unit("C3")
    with pytest.raises(QuestionError, match="not a number"):
        table.ground_height(None, 1)
    with pytest.raises(AttributeError):
        table.name = "Other"


def test_a_table_shares_nothing_with_its_caller(table):
    at = [7, 7]
    moved = table.change("Able", at=at)
    at[0] = moved.to_dict()["unit"][0]["at"][0] = 9
    assert moved.to_dict()["unit"][0]["at"] == [7, 7]


def test_an_edited_document_keeps_what_is_equal(table):
    document = table.to_dict() | {"wood": [], "units": "in"}
    document["unit"][0]["at"] = [6.0, 6.0]
    changed = edited(table, document, table)
    assert changed.unit("Able").at == (6, 6)
    assert changed._terrain is table._terrain
    assert changed._origin is table._origin
    assert edited(table, document | {"units": "cm"}, table).unit("unit 2").z == 2.54


@pytest.mark.parametrize(
    "naming",
    [
        {"rules": "club.toml"},
        {"Rules": "..\\club"},
        {"meshes": [{"path": "ruin.stl", "at": [1, 1]}]},
        {"unit": [{"at": [1, 1], "mesh": {"path": "tank.stl"}}]},
    ],
)
def test_strangers_and_editors_may_name_no_file(table, naming):
    document = {"format": 1, "size": [48, 48]} | naming
    for read in (load_untrusted, lambda document: edited(table, document, table)):
        with pytest.raises(TableError, match="may not name"):
            read(document)


def test_pickles_and_copies(table):
    for twin in (pickle.loads(pickle.dumps(table)), copy.deepcopy(table)):
        assert twin == table
        assert twin.change("Able", at=(20, 20)).unit("Able").z == 1


def test_threads_share_a_table(table):
    def height(x):
        moved = table.change("Able", at=(x, 20))
        return moved.unit("Able").z, moved.ground_height(x, 20), table.feature("hill 1").mesh.volume

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(height, range(48))) == [(10 < x < 30, 10 < x < 30, 400) for x in range(48)]


def test_a_squad_is_changed_and_removed_by_its_name():
    town = crestline.load("ruined-town")
    ash = [unit.name for unit in town.units if unit.squad == "Ash"]
    assert [unit.name for unit in town.change("ash", tags=["fired"]).units if "fired" in unit.tags] == ash
    assert [unit.name for unit in town.remove("Ash").units] == [u.name for u in town.units if u.name not in ash]
    with pytest.raises(TableError, match="cannot share an `at`"):
        town.change("Ash", at=(5, 5))
    with pytest.raises(QuestionError, match=f"'Ash' is a squad, and one model is wanted here. Choose from: {ash[0]}"):
        town.unit("Ash")


def test_a_part_of_a_ruin_is_not_called_unknown(table):
    town = table.add("ruin", name="Chapel", outline={"centre": [40, 8], "size": [8, 6]})
    with pytest.raises(QuestionError, match=r"'Chapel wall' is part of a ruin.* Did you mean 'Chapel'"):
        town.change("Chapel wall", height=2)
