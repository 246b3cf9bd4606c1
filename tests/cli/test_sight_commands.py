"""The commands of sight give what the library gives, and read files of pairs as people save them."""

import io
import json
import shlex

import pytest

import crestline
from crestline.cli.pairs import read_pairs

ABBEY = crestline.load("abbey-ridge")


@pytest.fixture
def run(run):
    return lambda command, words, status=0: run(command, "abbey-ridge", *shlex.split(words), status=status)


@pytest.mark.parametrize(
    ("command", "words", "arguments", "options"),
    [
        ("sight", "Able Anton", ("Able", "Anton"), {"suggest": True}),
        ("sight", "Able Anton --no-suggest", ("Able", "Anton"), {}),
        ("sight", "40,22 50,30,1.5", ((40, 22), (50, 30, 1.5)), {"suggest": True}),
        ("sight", "Baker 40,22+1.5", ("Baker", {"at": (40, 22), "height": 1.5}), {"suggest": True}),
        ("viewshed", "Able --cell 2 --target-height 1.4", ("Able", 1.4, 2), {}),
        ("dead-ground", "US --cell 2", ("US",), {"cell": 2}),
        ("least-height", "Anton --cell 2", ("Anton", 2), {}),
        ("hull-down", "Baker Bruno --cell 1", ("Baker", "Bruno", 1), {}),
        ("matrix", "--side German", (), {"side": "German"}),
        ("matrix", "--observers Able --targets Anton --targets Baker", (["Able"], ["Anton", "Baker"]), {}),
    ],
)
def test_a_command_gives_the_library_s_answer(run, command, words, arguments, options):
    result = getattr(crestline, command.replace("-", "_"))(ABBEY, *arguments, **options)
    assert json.loads(run(command, f"{words} --json")) == json.loads(json.dumps(result.to_dict()))
    assert command == "matrix" or run(command, words) == f"{result.text}\n"


def test_the_batch_commands(run, monkeypatch):
    assert run("clear-lines", "10,10,1 60,40,1 10,10,1 12,4,1") == "blocked\nclear\n"
    assert run("can-see", "10,10 60,40 10,10 12,4 --json") == "[false, true]\n"
    assert run("can-see", "10,10 30,25 --eye 90 --height 9 --set crest=off") == "visible\n"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("10,10,60,40\r\n10,10,12,4".encode("utf-16"))))
    assert run("can-see", "--file -") == "hidden\nvisible\n"


def test_the_matrix_as_a_listing_and_as_csv(run, tmp_path):
    view = crestline.matrix(ABBEY, side="US")
    assert len(run("matrix", "--side US --csv seen.csv").splitlines()) == 1 + view.visible.sum(1).clip(1).sum()
    assert (tmp_path / "seen.csv").read_bytes() == view.to_csv().encode("utf-8-sig")
    assert run("matrix", "--side US --csv -").splitlines() == view.to_csv().splitlines()


@pytest.mark.parametrize(
    ("command", "words", "message"),
    [
        ("sight", "Able Antn", "Did you mean 'Anton'"),
        ("sight", "Able -4,5", "off the table"),
        ("sight", "Able 4,north", "Write a point as"),
        ("sight", "Able nan,5", "not a place"),
        ("viewshed", "Able --cell 0.001", "100,000,000"),
        ("dead-ground", "French", "no unit is on the side"),
        ("least-height", "Able --cell -1", "cell"),
        ("hull-down", "Jeep Anton", "no turret"),
        ("matrix", "--side US --observers Anton", "not on the side"),
        ("matrix", "--csv nowhere/at/all/", "nowhere"),
        ("clear-lines", "1,1,1", "two by two"),
        ("clear-lines", "1,1 2,2,2,2", "'1,1' is not a point"),
        ("can-see", "--file absent.csv", "no such file"),
        ("can-see", "1,1 500,2", "off the table"),
    ],
)
def test_bad_input_exits_with_2(run, command, words, message):
    assert message in run(command, words, status=2)


@pytest.mark.parametrize(
    "text",
    [
        "1.5,2,3,4",
        "\ufeff1.5,2 3,4\r\n\r\n",
        "(1.5, 2) (3, 4e0)",
        "# Exported 2024\nLines of fire\nx1;y1;x2;y2\n1.5;2;3;4\n;;;",
        'Name,Y2,X2,Y1,X1\n"Able, 2nd",4,3,2,"1.5"',
        "x1\tnote\ty1\tx2\ty2\n1.5\t\t2\t3\t4",
        "y1 x1 y2 x2\n2  1.5  4  3",
        'name,x1,y1,x2,y2,,\r"first\r\n1,1,1,1",1.5,2,3,4,,\r',
    ],
)
def test_files_of_pairs_as_people_save_them(text, tmp_path):
    (tmp_path / "pairs.csv").write_bytes(text.encode())
    assert [points.tolist() for points in read_pairs(None, tmp_path / "pairs.csv", 2)] == [[[1.5, 2]], [[3, 4]]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no pairs"),
        ("1,2,3,4\n1,5;2;3;4", "line 2: .* a point for decimals"),
        ("1,2,3,4\n#N/A,2,3,4", "line 2"),
        ("1,2,nan,4", "line 1"),
        ("x1,y1,x2,y2,note\n1,,3,4,5", "line 2"),
        ("ay,ax,by,bx\n1,2,3,4", "line 1: .* Name the columns x1,y1,x2,y2"),
        ("x1,y1,z1,x2,y2,z2\n1,2,3,4", "line 2"),
        ('n,x1,y1,x2,y2,\n"a\nb",1,2,3,4\nc,10,5,1,2,3', "line 4: it has more cells than the header's 5"),
        ('n,x1,y1,x2,y2\n"a,1,2,3,4\nb,1,2,3,4', "line 2: .* Check its quotes"),
        ("x1,y1,x2,y2,x1\n1,2,3,4,5", "line 1: .* one column each"),
    ],
)
def test_a_doubtful_file_of_pairs_is_refused(text, message, tmp_path):
    (tmp_path / "pairs.csv").write_text(text)
    with pytest.raises(crestline.FileError, match=message):
        read_pairs(None, tmp_path / "pairs.csv", 2)


def test_sees_takes_its_placings_from_points_or_a_file(run, tmp_path):
    at = [[unit.at for unit in ABBEY.units], [(5 + number, 10) for number in range(len(ABBEY.units))]]
    points = " ".join(f"{x},{y}" for placing in at for x, y in placing)
    assert json.loads(run("sees", f"{points} --json")) == crestline.sees(ABBEY, at).tolist()
    present = [[unit.name != "Baker" for unit in ABBEY.units]] * 2
    (tmp_path / "placings.json").write_text(json.dumps({"at": at, "present": present}))
    printed = run("sees", f"--file {tmp_path / 'placings.json'} --observers Able --targets Baker --targets Captain")
    assert printed.splitlines()[1] == "Placing 2: Able sees Captain."
    assert "has 14 units, and there are 1 points" in run("sees", "1,1", status=2)
