"""The marks and pages of rulings in the skirmish games."""

import io

import pytest
import shapely
from pypdf import PdfReader

import crestline
from crestline.viewer.drawing import picture_bytes
from crestline.viewer.overlays.marks import Area, Pin, Polyline, marks_of
from crestline.viewer.profile.cut import profile_of
from crestline.viewer.web.data.ruling import ruling_data

TOWN = crestline.load("ruined-town")


def lines_of(result):
    return [mark for mark in marks_of(result) if isinstance(mark, Polyline) and not mark.is_ring]


def ring_tones(result):
    """The tone of each ring, by the name of the model that it is round."""
    rings = [mark for mark in marks_of(result) if isinstance(mark, Polyline) and mark.is_ring]
    return {
        unit.name: ring.tone
        for ring in rings
        for unit in TOWN.units
        if shapely.Polygon(ring.points).contains(unit.geometry) and ring.points[0][2] - unit.z < 1
    }


def words_on(result):
    (page,) = PdfReader(io.BytesIO(picture_bytes(result, "pdf"))).pages
    return page.extract_text()


def test_each_line_between_squads_is_the_one_that_proves_its_pair():
    ruling = crestline.sight(TOWN, "Cedar", "Rook")
    seen = [(pair.observer, pair.target) for pair in ruling.pairs if pair.visible]
    proofs = {crestline.sight(TOWN, *pair).line: pair for pair in seen}
    drawn = [proofs[tuple(line.points)] for line in lines_of(ruling)]
    assert ruling.nearest_pair in drawn
    assert {name for pair in drawn for name in pair} == {name for pair in seen for name in pair}
    assert {tuple(line.points) for line in lines_of(crestline.matrix(TOWN, "Cedar", "Rook"))} == proofs.keys()


def test_rings_say_who_is_in_the_open_in_cover_and_out_of_sight():
    tones = ring_tones(crestline.sight(TOWN, "Ash", "Rook"))
    assert tones == {f"Rook {n}": "shade" for n in range(1, 9)} | {"Rook 9": "clear", "Rook 10": "warning"}


def test_the_profile_between_squads_is_that_of_the_nearest_pair():
    ruling = crestline.sight(TOWN, "cedar", "rook")
    assert profile_of(ruling) == profile_of(crestline.sight(TOWN, *ruling.nearest_pair))


@pytest.mark.parametrize("rules", ["40k-10", "40k-11", "kill-team", "one-page-rules", "grant"])
@pytest.mark.parametrize("target", ["Second", (20, 9), (20, 9, 1), {"at": (20, 9), "height": 2}])
def test_the_web_page_has_a_squads_ruling_on_any_end(rules, target):
    man = "rifleman" if rules == "grant" else "infantry"
    places = {"First": [(2, 2), (2, 4)], "Second": [(20, 2), (20, 4)]}
    units = [{"type": man, "squad": squad, "at": at} for squad in places for at in places[squad]]
    table = crestline.load({"format": 1, "size": [24, 12], "rules": rules, "unit": units})
    data = ruling_data(crestline.sight(table, "First", target))
    assert sum(mark["type"] == "line" and len(mark["points"]) == 2 for mark in data["marks"]) == 2
    assert data["profile"]["length"] > 16


def test_a_fan_runs_from_the_picked_point_to_the_target():
    yard = crestline.load("pump-yard")
    ruling = crestline.sight(yard, "Garnet", "Boa")
    (fan,) = (mark for mark in marks_of(ruling) if isinstance(mark, Area))
    assert fan.geometry.dwithin(shapely.Point(ruling.picked_point), 1e-6)
    assert fan.geometry.dwithin(yard.unit("Boa").geometry, 1e-6)


def test_a_fan_from_upstairs_is_drawn_in_the_air():
    ruling = crestline.sight(crestline.load("pump-yard"), "Flint", "Boa")
    (edges,) = (line for line in lines_of(ruling) if line.tone == "info")
    assert [point[2] for point in edges.points] == [0, 3, 0]
    assert edges.points[1][:2] == ruling.picked_point


def test_the_page_between_squads_has_the_games_figures_and_a_grid():
    words = words_on(crestline.sight(TOWN, "Ash", "Rook"))
    assert all(part in words for part in ("Ash can see Rook", "PLUNGING FIRE", "WHO SEES WHOM", "20.1", "in cover"))
    assert " ft" not in words


def test_coherency_shows_the_gap_to_close():
    ruling = crestline.coherency(TOWN.change("Tern 5", at=(39, 26), z=0), "Tern")
    assert "3.1 in too far" in [line.label for line in lines_of(ruling) if line.tone == "blocked"]
    assert "Tern is out of coherency" in words_on(ruling)


def test_crossings_are_red_only_inside_something():
    ruling = crestline.crossings(TOWN, (14, 22, 0.5), (20, 22, 0.5))
    (red,) = (line for line in lines_of(ruling) if line.tone == "blocked")
    assert [point[0] for point in red.points] == pytest.approx([16.8, 17.2])
    assert "West sandbags" in [mark.label for mark in marks_of(ruling) if isinstance(mark, Pin)]


def test_where_a_model_has_no_room_is_not_shaded_as_unseen():
    yard = crestline.load("pump-yard")
    view = crestline.viewshed(yard, "Jasper", cell=1, model="round-50")
    (unseen,) = (mark.geometry for mark in marks_of(view) if mark.label == "Unseen")
    assert unseen.area == pytest.approx((view.has_room & ~view.visible).sum(), rel=0.15)
    assert not unseen.intersects(yard.unit("Krait").geometry)
    assert "No room for its base" in words_on(view)
