"""The laws of cover, buildings and woods, on seeded tables."""

import numpy as np
import pytest
from ray_casting import corners
from sight_tables import box, table, turned, unit

import crestline
from crestline.rules.core.rulesets import built_in_text

TYPES = ("rifleman", "rifleman", "sherman", "truck")


def crowd(rng, count, low, high, types=TYPES):
    return [
        unit(f"U{number}", str(rng.choice(types)), rng.uniform(low, high, 2).round(3).tolist(), facing=facing)
        for number, facing in enumerate(rng.integers(0, 360, count).tolist())
    ]


@pytest.mark.parametrize("kind", ["building", "wood"])
@pytest.mark.parametrize("seed", range(4))
def test_a_unit_that_is_seen_in_it_sees_back(kind, seed):
    bent = [[20, 20], [28, 20], [28, 24], [24, 24], [24, 28], [20, 28]]
    units = crowd(np.random.default_rng(seed), 24, 17, 31)
    ground = table(**{kind: [{"outline": bent, "height": 3}]}, unit=units)
    places = np.array([entry["at"] for entry in units])
    is_inside = (places > 20).all(1) & (places < 28).all(1) & (places < 24).any(1)
    sees = crestline.matrix(ground).visible
    is_seen_by = sees.T[is_inside]
    assert is_seen_by.sum() > 10
    assert sees[is_inside][is_seen_by].all()


@pytest.mark.parametrize("seed", range(3))
def test_units_in_a_terrace_see_just_those_in_their_own_house(seed):
    units = crowd(np.random.default_rng(seed), 20, 20.3, 22.7, types=["rifleman"])
    houses = [{"outline": box(20, 20, 21.5, 23)}, {"outline": box(21.5, 20, 23, 23)}]
    is_west = np.array([entry["at"][0] < 21.5 for entry in units])
    expected = (is_west[:, None] == is_west) & ~np.eye(len(units), dtype=bool)
    assert (crestline.matrix(table(building=houses, unit=units)).visible == expected).all()


@pytest.mark.parametrize("seed", range(3))
def test_nothing_shows_through_a_high_wall(seed):
    units = [entry for entry in crowd(np.random.default_rng(seed), 20, 22, 26) if abs(entry["at"][0] - 24) > 0.1]
    is_west = np.array([entry["at"][0] < 24 for entry in units])
    sees = crestline.matrix(table(wall=[{"path": [[24, 0], [24, 48]], "height": 3}], unit=units)).visible
    assert (sees == (is_west[:, None] == is_west) & ~np.eye(len(units), dtype=bool)).all()


@pytest.mark.parametrize("seed", range(3))
def test_a_wall_covers_all_that_it_hides_unless_it_is_the_observers(seed):
    rng = np.random.default_rng(seed)
    gaps = rng.uniform(0.05, 2.5, 20).round(3)
    sides = np.resize([-1, 1], len(gaps))
    places = np.column_stack([24 + sides * (gaps + 0.35), rng.uniform(20, 28, len(gaps))])
    units = [unit(f"U{number}", "rifleman", at) for number, at in enumerate(places.tolist())]
    found = crestline.matrix(table(wall=[{"path": [[24, 0], [24, 48]], "height": 0.8}], unit=units))
    is_observers = (gaps[:, None] <= 1) & (gaps[:, None] < gaps)
    is_well_hidden = found.visible & (found.exposure < 0.74)
    assert (is_well_hidden & is_observers).sum() > 10
    assert (found.cover == np.where(is_observers, "open", "hard"))[is_well_hidden].all()


@pytest.mark.parametrize("seed", range(4))
def test_a_village_is_ruled_alike_from_every_table_edge(seed):
    rng = np.random.default_rng(seed)

    def plot():
        return corners(rng.uniform(18, 30, 2), *rng.uniform(2, 5, 2), rng.uniform(0, 360)).round(3).tolist()

    village = {"format": 1, "size": [48, 48], "unit": crowd(rng, 14, 17, 31), "hill": [{"contours": [plot()]}]}
    village |= {kind: [{"outline": plot()}, {"outline": plot()}] for kind in ("building", "wood")}
    village |= {kind: [{"path": plot()[:3]}] for kind in ("wall", "hedge")}
    first = crestline.matrix(crestline.load(village))
    for degrees in (90, 180, 270):
        other = crestline.matrix(crestline.load(turned({"table": village, "ask": ["matrix"]}, degrees)["table"]))
        assert (other.visible == first.visible).all()
        assert (other.cover == first.cover).all()


def test_the_ruling_says_what_was_set_aside():
    ground = table(
        building=[{"name": "Inn", "outline": box(33, 22, 39, 26)}, {"name": "Shop", "outline": box(30, 22, 33, 26)}],
        unit=[unit("Abe", "rifleman", (36, 25.5)), unit("Ben", "rifleman", (38.5, 27))],
    )
    assert "Inn shelters Abe, not Ben, so it gives Ben no cover." in crestline.sight(ground, "Abe", "Ben").text
    assert "Abe is seen in Inn, and so can see back" in crestline.sight(ground, "Abe", (41, 27.2)).text
    assert "Both are in Inn." in crestline.sight(ground, "Abe", (34, 23)).text
    assert "The party wall of Shop is between them" in crestline.sight(ground, (33.4, 24), (32.6, 24)).text


def test_a_rule_set_copied_without_the_reach_takes_an_inch(tmp_path):
    lines = [line for line in built_in_text("grant").splitlines() if not line.startswith("own_cover_reach")]
    (tmp_path / "club.toml").write_text("\n".join(lines).replace('"own_cover_reach",', ""))
    (tmp_path / "table.toml").write_text('format = 1\nunits = "cm"\nsize = [90, 90]\nrules = "club.toml"\n')
    assert crestline.load(tmp_path / "table.toml").rules.settings["own_cover_reach"] == 2.54
