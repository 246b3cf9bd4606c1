"""A squad's name asks for as much work as all its models' names."""

import pytest
from serving import client_of

import crestline
from crestline.server import bounds
from crestline.terrain_models.errors import LimitError


@pytest.mark.parametrize(
    ("question", "ends"),
    [
        ("matrix", {"observers": ["Ash"], "targets": ["rook"]}),
        ("matrix", {"observers": "Ash", "targets": ["Tern", "Shrike"]}),
        ("sight", {"observer": "Ash", "target": "Rook"}),
    ],
)
def test_a_squad_counts_for_all_its_models(monkeypatch, question, ends):
    town = crestline.load("ruined-town")
    monkeypatch.setattr(bounds, "MATRIX_PAIRS", 100)
    bounds.check_work(question, town, (), ends)
    monkeypatch.setattr(bounds, "MATRIX_PAIRS", 99)
    with pytest.raises(LimitError, match="99 pairs"):
        bounds.check_work(question, town, (), ends)


@pytest.mark.parametrize(
    ("table", "arguments"), [("ruined-town", {"side": "Ash"}), ("abbey-ridge", {"observer": "Able", "model": "jeep"})]
)
def test_a_grid_for_models_has_fewer_cells(table, arguments):
    opened, takes = crestline.load(table), ("cell", "model")
    bounds.check_work("viewshed", opened, takes, arguments)
    with pytest.raises(LimitError, match="a grid for models may have 100,000 cells"):
        bounds.check_work("viewshed", opened, takes, arguments | {"cell": 0.1})


def test_a_squad_that_moves_is_bounded(monkeypatch):
    monkeypatch.setattr(bounds, "MOVERS", 9)
    with pytest.raises(LimitError, match="9 models"):
        bounds.check_work("route", crestline.load("ruined-town"), (), {"unit": "Ash"})


def test_a_squad_is_routed_to_a_floor_over_http(tmp_path):
    crestline.load("ruined-town").save(tmp_path / "town.toml")
    with client_of(tmp_path / "town.toml") as client:
        way = client.post("/api/v1/route", json={"unit": "Cedar", "to": [20.5, 10, 3]}).json()
    assert [model["heights"][-1] for model in way["models"]] == [3, 3, 3]
