"""Tables in a released format keep opening, whole, with the same rulings. The files in `format-1/` never change."""

import json
import shutil
from pathlib import Path

import pytest
from worked_cases import assert_matches

import crestline
from crestline.server.schemas.documents import schema_text

FOLDER = Path(__file__).with_name("format-1")
RULINGS = json.loads((FOLDER / "rulings.json").read_text(encoding="utf-8"))


def check(table, rulings):
    for (question, *arguments), expected in rulings:
        assert_matches(expected, getattr(crestline, question)(table, *arguments).to_dict(), 0.01, str(arguments))


@pytest.mark.parametrize("name", RULINGS)
def test_it_opens_with_the_same_rulings_and_again_when_saved(name, tmp_path):
    file = shutil.copytree(FOLDER, tmp_path / "copy") / name
    table = crestline.load(file)
    check(table, RULINGS[name])
    for saved in (file.with_name("saved.toml"), file.with_name("saved.json")):
        table.save(saved)
        assert crestline.load(saved).to_dict() == table.to_dict()
    check(crestline.load(saved), RULINGS[name])


def keys_in(value):
    if isinstance(value, dict):
        return set(value).union(*map(keys_in, value.values()))
    return set().union(*map(keys_in, value)) if isinstance(value, list) else set()


def test_they_use_every_key():
    """A key that is added to the format needs a further table here."""
    tables = [crestline.load(FOLDER / name).to_dict() for name in RULINGS]
    forms = json.loads(schema_text("table"))["$defs"]
    unused = {key for form in forms.values() for key in form.get("properties", ())} - keys_in(tables)
    for form in (forms["TableFile"], forms["BoardFile"]):
        for section, part in form["properties"].items():
            entry = forms.get(part.get("items", part).get("$ref", "").rpartition("/")[2], {})
            used = keys_in([table.get(section) for table in tables])
            unused |= {f"{section}.{key}" for key in entry.get("properties", {}).keys() - used}
    assert unused == set()
