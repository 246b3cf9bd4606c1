import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import crestline
from crestline.cli.app import main
from crestline.rules.core.loading import example_names
from crestline.server.schemas.documents import schema_names, schema_text

PUBLISHED = Path(__file__).parents[2] / "docs" / "schemas"
TABLE = Draft202012Validator(json.loads(schema_text("table")))


def test_the_published_schemas_are_current():
    published = {file.stem: json.loads(file.read_text()) for file in PUBLISHED.glob("*.json")}
    current = {name: json.loads(schema_text(name)) for name in schema_names()}
    stale = sorted(name for name in published | current if published.get(name) != current.get(name))
    assert not stale, "Run: crestline schema --folder docs/schemas --force"


@pytest.mark.parametrize("name", example_names())
def test_the_examples_fit_the_table_s_schema(name):
    TABLE.validate(crestline.load(name).to_dict())


@pytest.mark.parametrize(
    "keys", [{"size": [0, 1]}, {"size": [1]}, {"format": 2}, {"forest": []}, {"wood": [{"height": 1}]}], ids=str
)
def test_faults_do_not_fit_the_table_s_schema(keys):
    assert TABLE.is_valid({"format": 1, "size": [9, 9]})
    assert not TABLE.is_valid({"format": 1, "size": [9, 9]} | keys)


def test_the_command_prints_a_schema_and_overwrites_nothing(capsys, tmp_path):
    def status(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(["schema", *map(str, arguments)])
        return stop.value.code

    assert status("close-assault") == 0
    Draft202012Validator.check_schema(json.loads(capsys.readouterr().out))
    assert [status("sight", "--folder", tmp_path) for _ in range(2)] == [0, 2]
    assert (status("sigt"), "'sight'" in capsys.readouterr().err) == (2, True)
