"""Fixtures for the tests of any folder."""

import os

import pytest

# Test machine code, which is what users mostly run. This also keeps any test from starting a background compiler.
os.environ.setdefault("CRESTLINE_COMPILE", "wait")

from crestline.cli.app import main


@pytest.fixture(scope="session", autouse=True)
def _own_store(tmp_path_factory):
    """Servers that tests start keep their tables out of the user's store."""
    os.environ["CRESTLINE_STATE"] = str(tmp_path_factory.mktemp("state"))


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run_(*words, status=0):
        with pytest.raises(SystemExit) as ended:
            main(words)
        printed = capsys.readouterr()
        assert ended.value.code == status, printed.err
        return printed.err if status else printed.out

    return run_


def pytest_collection_modifyitems(items):
    """Start the long uncompiled run first, so that on a new machine it goes on while another worker compiles."""
    items.sort(key=lambda item: item.path.name != "test_uncompiled.py")
