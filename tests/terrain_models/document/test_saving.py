"""Saving changes only what was changed, and never loses a file."""

import os
import random
import subprocess
import sys

import map_files
import pytest

import crestline
from crestline.server.editing import edited
from crestline.terrain_models.document.writing import write_whole
from crestline.terrain_models.errors import FileError

TYPED = """\
# Tuesday's game
format = 1
size = ["6ft", "4ft"]   # the club's table
settings.Wood-Depth = 3

# The big hill
[[Hills]]
name = "Knoll"
contours = [  # lowest first
  [[10, 10], [40, 10], [40, 34], [10, 34]],  # foam
  { center = [25, 22], size = [16, 10] },  # cork
]

# Ours
[[unit]]
name = "Able"
type = "Mk IV"  # captured
at = [20, "5in"]  # by the road
facing = "NE"

[woods]
name = "Copse"
[woods.outline]
centre = [60, 20]
size = [8, 8]

# Theirs
[[unit]]
name = "Anton"
at = [30, 40]
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "t.toml").write_text(TYPED)
    return tmp_path / "t.toml"


def saved(table, path):
    table.save(path)
    assert crestline.load(path) == table
    return path.read_text()


def test_only_the_changed_value_changes(path):
    table = crestline.load(path)
    assert saved(table, path) == TYPED
    assert saved(table.change("Able", at=(21.5, 5)), path) == TYPED.replace('[20, "5in"]', '[21.5, "5in"]')


def test_keys_come_and_go(path):
    table = crestline.load(path).change("Able", facing=None, side="US").with_settings(crest="off")
    expected = TYPED.replace('facing = "NE"', 'side = "US"').replace("= 3\n", '= 3\nsettings.crest = "off"\n')
    assert saved(table, path) == expected


def test_an_entry_takes_its_own_comments_with_it(path):
    able = TYPED[TYPED.index("# Ours") : TYPED.index("[woods]")]
    assert saved(crestline.load(path).remove("Able"), path) == TYPED.replace(able, "")


def test_new_entries_go_last(path):
    table = crestline.load(path).add("unit", name="B", at=(1, 2)).add("road", path=[(0, 1), (9, 1)])
    assert saved(table, path) == TYPED + '\n[[unit]]\nname = "B"\nat = [1, 2]\n\n[[road]]\npath = [[0, 1], [9, 1]]\n'


def test_a_contour_is_added_among_comments(path):
    table = crestline.load(path)
    contours = [*table.to_dict()["hill"][0]["contours"], {"centre": [25, 22], "size": [2, 2]}]
    expected = TYPED.replace("# cork\n", "# cork\n  { centre = [25, 22], size = [2, 2] },\n")
    assert saved(table.change("Knoll", contours=contours), path) == expected


def test_windows_line_ends_stay(path):
    path.write_bytes(TYPED.replace("\n", "\r\n").encode("utf-16"))
    crestline.load(path).change("Anton", facing=9).save(path)
    assert path.read_bytes() == (TYPED + "facing = 9\n").replace("\n", "\r\n").encode()


def test_a_change_of_units_drops_spelled_lengths(path):
    table = crestline.load(path)
    assert "size = [72, 48]   # the club's table" in saved(
        edited(table, table.to_dict() | {"units": "cm"}, table), path
    )


@pytest.mark.parametrize("seed", range(25))
def test_any_run_of_changes_comes_back_with_the_comments(path, seed):
    rng, table = random.Random(seed), crestline.load(path)
    for step in range(rng.randint(1, 6)):
        name = rng.choice([thing.name for thing in (*table.units, *table.features)] or [None])
        square = {"centre": [rng.randint(5, 40), 20], "size": [4, 4]}
        match rng.randrange(6):
            case 0 if name:
                table = table.remove(name)
            case 1 if name:
                table = table.change(name, name=f'"{step}" é\\')
            case 2 if table.units:
                table = table.change(rng.choice(table.units).name, at=(rng.random(), 3), z=rng.choice([None, 1]))
            case 3:
                table = table.add("wood", outline=square)
            case 4:
                table = table.with_settings(wood_depth=rng.choice([None, 1]))
            case _:
                table = table.add("unit", name=f"U{step}", at=square["centre"])
    assert "# the club's table" in saved(table, path)


@pytest.mark.parametrize("name", ["t.toml", "t.JSON"])
def test_a_new_file_is_readable(tmp_path, name):
    table = crestline.load(crestline.load("abbey-ridge").to_dict())
    lines = saved(table, tmp_path / name).splitlines()
    assert max(map(len, lines)) <= 130
    assert len(lines) < 500


def test_a_rule_set_is_still_found_from_another_folder(tmp_path, monkeypatch):
    (tmp_path / "a").mkdir()
    (tmp_path / "b").mkdir()
    (tmp_path / "a/club.toml").write_text('extends = "grant"\nsight.wood_depth = 5')
    (tmp_path / "a/t.toml").write_text('format = 1\nsize = [9, 9]\nrules = "club.toml"  # ours\n')
    crestline.load(tmp_path / "a/t.toml").save(tmp_path / "b/t.toml")
    assert 'rules = "../a/club.toml"  # ours' in (tmp_path / "b/t.toml").read_text()
    assert crestline.load(tmp_path / "b/t.toml").rules.settings["wood_depth"] == 5
    monkeypatch.chdir(tmp_path)
    crestline.load({"format": 1, "size": [9, 9]}).with_rules("a/club.toml").save("c.toml")
    assert 'rules = "a/club.toml"' in (tmp_path / "c.toml").read_text()


def test_permissions_and_links_stay(path):
    path.chmod(0o640)
    link = path.with_name("link.toml")
    link.symlink_to(path)
    crestline.load(path).remove("Able").save(link)
    assert link.is_symlink()
    assert "Able" not in path.read_text()
    assert path.stat().st_mode & 0o777 == 0o640


def test_a_failed_save_leaves_the_old_file_and_nothing_else(path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="No space"):
        crestline.load(path).remove("Able").save(path)
    assert path.read_text() == TYPED
    assert list(path.parent.iterdir()) == [path]


def test_a_file_that_appears_meanwhile_is_not_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: (tmp_path / "x").write_text("theirs"))
    with pytest.raises(FileError, match="--force"):
        write_whole(tmp_path / "x", b"ours", force=False)
    assert (tmp_path / "x").read_text() == "theirs"


@pytest.mark.parametrize("name", ["missing/t.toml", "t.txt", "folder.toml", "x" * 300 + ".toml"], ids=range(4))
def test_bad_places_to_save(path, name):
    (path.parent / "folder.toml").mkdir()
    with pytest.raises(FileError):
        crestline.load(path).save(path.parent / name)


def test_the_next_save_clears_away_the_draft_of_one_that_was_killed(path):
    script = (
        "import os, sys, crestline; os.fsync = lambda _: os._exit(1); crestline.load(sys.argv[1]).save(sys.argv[1])"
    )
    subprocess.run([sys.executable, "-c", script, path], check=False)
    assert len(list(path.parent.glob(".*.tmp"))) == 1
    others = {path.with_name(f".t.toml.{os.getpid()}-0123abcd.tmp"), path.with_name(".t.toml.mine.tmp")}
    for other in others:
        other.touch()
    crestline.load(path).save(path)
    assert set(path.parent.glob(".*.tmp")) == others


def test_the_fingerprint_is_the_same_in_another_folder(tmp_path):
    (tmp_path / "club.toml").write_text('extends = "grant"')
    (tmp_path / "ruin.stl").write_bytes(map_files.model("stl"))
    keys = 'format = 1\nsize = [9, 9]\nrules = "club.toml"\nmesh = [{ path = "ruin.stl", at = [4, 4] }]\n'
    (tmp_path / "t.toml").write_text(keys + 'unit = [{ at = [1, 1], mesh = { path = "ruin.stl" } }]')
    table = crestline.load(tmp_path / "t.toml")
    (tmp_path / "copies").mkdir()
    table.save(tmp_path / "copies/t.toml")
    assert crestline.load(tmp_path / "copies/t.toml").fingerprint == table.fingerprint
