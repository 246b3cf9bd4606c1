"""Whole bodies on a slope."""

import pytest
from sight_tables import box, table, unit

import crestline
from crestline.geometry.intervisibility import patches, sight

HILL = [{"profile": "sloped", "contours": [box(10, 4, 34, 44), box(14, 8, 30, 40)]}]


def ruling(rules, observer, target):
    models = [unit("A", "round-32", observer, side="Red"), unit("B", "round-32", target, side="Blue")]
    return crestline.sight(table(rules=rules, hill=HILL, unit=models), "A", "B")


@pytest.mark.parametrize("rules", ["40k-10", "40k-11", "kill-team", "one-page-rules"])
@pytest.mark.parametrize("observer", [(2, 24), (12, 12), (13, 32), (2, 6)])
def test_an_open_hillside_gives_no_cover(rules, observer):
    seen = ruling(rules, observer, (12, 24))
    assert (seen.visible, seen.fully_visible, seen.effects["cover"]) == (True, True, False)


def test_the_ridge_masks_a_model_just_behind_it_and_hides_one_at_its_foot():
    behind, at_foot = ruling("40k-10", (4, 24), (24, 24)), ruling("40k-10", (4, 24), (35, 24))
    assert (behind.visible, behind.fully_visible, at_foot.visible) == (True, False, False)


def test_a_model_seen_from_a_pitched_roof_is_not_searched_speck_by_speck(monkeypatch):
    """The lines cross the planes of faces that they clear."""
    halvings = []

    def halve(*patch, halve=patches._halve):
        halvings.append(patch)
        assert len(halvings) < 500
        return halve(*patch)

    monkeypatch.setattr(sight, "search_surface", sight.search_surface.__wrapped__)
    monkeypatch.setattr(patches, "_halve", halve)
    barn = {"outline": box(40, 4, 46, 8), "height": 2, "roof": "gable", "roof_height": 1.5}
    models = [unit("A", "infantry", (43, 5), z=2.75), unit("B", "infantry", (30, 6))]
    ground = table(rules="one-page-rules", hill=HILL, building=[barn], unit=models)
    assert crestline.sight(ground, "A", "B").fully_visible
