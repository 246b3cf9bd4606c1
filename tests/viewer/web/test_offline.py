"""The page as one file."""

import json
import tomllib
from html.parser import HTMLParser

import pytest
from serving import DUEL

import crestline
from crestline.viewer.web import offline

HOSTILE = "</script><!--<script><img src=x onerror=alert(1)>\\1</body>"


class Page(HTMLParser):
    def __init__(self, table):
        super().__init__()
        self.tags, self.texts = [], {}
        self.feed(offline.offline_page(table).decode())
        self.data = json.loads(self.texts["crestline-data"])

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        tag, attributes = self.tags[-1] if self.tags else ("", {})
        key = attributes.get("id", tag)
        self.texts[key] = self.texts.get(key, "") + text


def test_it_holds_every_ruling_and_fetches_nothing(tmp_path):
    duel = tmp_path / "duel.toml"
    duel.write_text(DUEL)
    table = crestline.load(duel)
    page = Page(table)
    assert all(value.startswith("data:") for _, a in page.tags for key, value in a.items() if key in ("src", "href"))
    assert (len(page.data["rulings"]), page.data["note"]) == (6, None)
    for ruling in page.data["rulings"]:
        sighting = crestline.sight(table, ruling["observer"], ruling["target"], suggest=True)
        assert ruling["sight"]["result"] == sighting.to_dict()
        assert ruling["shot"]["result"]["text"] == crestline.shot(table, ruling["observer"], ruling["target"]).text
    assert duel.parent.name not in page.texts["crestline-data"]


@pytest.mark.parametrize(("rules", "limit"), [("grant", "MOST_STEPS"), ("40k-10", "MOST_SEARCHED_STEPS")])
def test_the_first_blocked_pairs_have_a_step(rules, limit, monkeypatch):
    monkeypatch.setattr(offline, limit, 1)
    barn = {"outline": {"centre": (12, 6), "size": (2, 2)}, "height": 5}
    units = [{"at": (x, 6), "type": "scout"} for x in (4, 20)]
    scout = {"size": (1, 1, 1), "category": "infantry", "cross_country": 6}
    keys = {"rules": rules, "building": [barn], "unit": units, "unit_type": {"scout": scout}}
    table = crestline.load({"format": 1, "size": (24, 12), **keys})
    results = [ruling["sight"]["result"] for ruling in Page(table).data["rulings"]]
    first, *others = [result["step"] for result in results if not result["visible"]]
    assert first is not None
    assert set(others) == {None}


def test_users_text_stays_text():
    plain = crestline.load(tomllib.loads(DUEL))
    page = Page(crestline.load(plain.change("Able", name=HOSTILE, side=HOSTILE).to_dict() | {"name": HOSTILE}))
    assert page.tags == Page(plain).tags
    assert page.texts["title"].startswith(HOSTILE)
    assert page.data["state"]["scene"]["units"][0]["name"] == HOSTILE


def test_with_too_many_units_it_keeps_the_opposing_pairs_and_says_so(monkeypatch):
    monkeypatch.setattr(offline, "MOST_PAIRS", 5)
    board = crestline.load("farmland")
    data = Page(board).data
    assert [board.unit(r["observer"]).side != board.unit(r["target"]).side for r in data["rulings"]] == [True] * 5
    assert "first 5 pairs" in data["note"]
