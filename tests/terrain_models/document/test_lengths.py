"""A table in other units, and metric lengths in a file of inches."""

from itertools import permutations

import numpy as np
import pytest

import crestline
from crestline.terrain_models.document.lengths import in_units
from crestline.terrain_models.document.scale import SCALES
from crestline.terrain_models.document.schema import TableFile
from crestline.terrain_models.table.ruleset import length_settings

WEDGE = "v 0 0 0\nv 2 0 0\nv 0 2 0\nv 0 0 2\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n"


def converted(table, units):
    return crestline.load(in_units(table.to_dict(), TableFile, length_settings(table.rules), SCALES[units]))


@pytest.mark.parametrize(("units", "factor"), [("cm", 2.54), ("mm", 25.4)])
def test_other_units_change_every_length_and_nothing_else(units, factor, tmp_path):
    (tmp_path / "wedge.obj").write_text(WEDGE)
    own = {"unit_type": {"tall": {"extends": "sherman", "size": [3, 1.5, 2], "defence": 12}}}
    table = (
        crestline.load(crestline.load("abbey-ridge").to_dict() | own)
        .with_settings(wood_depth=3, cover_share=0.5)
        .change("Able", type="tall", data={"height": 3})
        .add("wall", path=[(1, 1), (9, 1)], height=3, openings=[{"from": 1, "to": 2, "sill": 1}])
        .add("mesh", path=str(tmp_path / "wedge.obj"), at=(4, 5), scale=1.5)
    )
    other = converted(table, units)

    assert other.rules.settings["wood_depth"] == pytest.approx(3 * factor)
    assert other.rules.settings["cover_share"] == 0.5
    assert other.unit("Able").size == pytest.approx(np.multiply((3, 1.5, 2), factor))
    assert other.to_dict()["unit"][0]["data"] == {"height": 3}
    for before, after in zip(table.features, other.features, strict=True):
        measures = np.multiply([*before.geometry.bounds, before.height], factor)
        assert [*after.geometry.bounds, after.height] == pytest.approx(measures, abs=1e-3)
    for pair in permutations([unit.name for unit in table.units], 2):
        assert crestline.sight(other, *pair).exposure == pytest.approx(crestline.sight(table, *pair).exposure)
    assert converted(other, "in").to_dict() == table.to_dict()


def test_a_metric_length_is_saved_as_one_and_the_rest_of_the_file_is_left_alone(tmp_path):
    file = tmp_path / "table.toml"
    head = 'format = 1\nsize = ["1800 mm", 48]  # the club\'s\n'
    file.write_text(f'{head}\n[[building]]\nname = "Barn"\noutline = [[1, 1], [9, 1], [9, 9]]\nheight = 3  # eaves\n')
    table = crestline.load(file).with_settings(wood_depth="32mm")
    table = table.change("Barn", height="20cm", outline=[(1, 1), ("25cm", 1), (9, 9)], data={"span": 20 / 2.54})
    table.save(file)

    text = file.read_text()
    assert text.startswith(head)
    for words in ['height = "20cm"  # eaves', '["25cm", 1]', 'wood_depth = "32mm"', f"span = {20 / 2.54}"]:
        assert words in text
    assert crestline.load(file) == table
