"""A squad's name asks for as much work as all its models' names."""

import pytest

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
