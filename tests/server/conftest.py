import pytest
from serving import DUEL, Host, client_of


@pytest.fixture
def duel(tmp_path):
    file = tmp_path / "duel.toml"
    file.write_text(DUEL)
    return file


@pytest.fixture
def client(duel):
    with client_of(duel) as opened:
        yield opened


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    """One host for all the tests, since its worker processes take a while to start."""
    opened = Host(tmp_path_factory.mktemp("club"))
    yield opened
    opened.club.close()
