"""The sentences of rulings in the skirmish games say what is so, of the models that it is so of."""

import pytest

import crestline

TOWN, YARD = crestline.load("ruined-town"), crestline.load("pump-yard")


@pytest.mark.parametrize(
    ("table", "observer", "target", "sentence"),
    [
        (TOWN, "Cedar 3", "Rook 7", "Guildhall does not block the line, as Cedar 3 is within it."),
        (TOWN, "Cedar 3", "Rook 7", "Chapel does not block the line, as Rook 7 is within it."),
        (TOWN, "Cedar 3", "Rook 7", "Plunging fire: yes, as Rook 7 is on the ground and Cedar 3 is 3 in or more up."),
        (TOWN, "Ash 1", "Rook 9", "cannot see Ash 1, which is seen only from within 15 in (hidden)."),
        (TOWN, "Ash", "Rook", "Cover: no (all but Rook 9 qualify, and it takes all)."),
        (TOWN, "Ox", "Heron", "The direct line is also stopped by Chapel wall, West barricade and Chapel."),
        (YARD, "Cobra", "Boa", "Valid target: no, as Boa is tagged conceal and cover applies."),
        (YARD, "Flint", "Boa", "the fan of lines crosses no heavy terrain within 1 in of Boa."),
    ],
)
def test_a_ruling_gives_its_reason(table, observer, target, sentence):
    assert sentence in crestline.sight(table, observer, target).text


def test_heavy_cover_is_named_when_it_spoils_a_shot_from_a_vantage():
    text = crestline.sight(YARD.change("Pipes", tags=["heavy"]), "Flint", "Boa").text
    assert "Valid target: no" in text
    assert "and the fan of lines crosses Pipes within 1 in of Boa." in text


def test_a_ruling_says_that_it_found_no_step_only_if_it_looked():
    assert "No step was found" in crestline.sight(TOWN, "Ash 5", "Tern 5", suggest=True).text
    assert "step" not in crestline.sight(TOWN, "Ash 5", "Tern 5").text


def test_a_group_that_is_cut_off_is_told_which_gap_to_close():
    models = [{"name": f"M{x}", "type": "round-25", "squad": "S", "at": [x, 2]} for x in (2, 4, 6, 10, 12)]
    table = crestline.load({"format": 1, "size": [20, 4], "rules": "40k-10", "unit": models})
    text = crestline.coherency(table, "S").text
    assert "M10 and M12 are cut off from the rest: M10 and M6 are 1 in too far apart." in text
