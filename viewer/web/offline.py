"""The page as one file that needs no server: the table, and the rulings between its units."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Iterator
from itertools import islice, permutations
from pathlib import Path
from typing import NamedTuple

from crestline.rules.core.questions import ask
from crestline.terrain_models.errors import QuestionError, RulesError
from crestline.terrain_models.table.internals import squads_of
from crestline.terrain_models.table.table import Table
from crestline.viewer.web.data.ruling import ruling_data
from crestline.viewer.web.data.shapes import Data
from crestline.viewer.web.data.state import state_data

STATIC = Path(__file__).parent / "static"

MOST_PAIRS = 2_000
"""Every pair of 45 units, in some 10 MB."""

MOST_STEPS = 300
"""The search for a step is far slower than the ruling, so only this many blocked pairs are given one."""

MOST_SEARCHED_STEPS = 20
"""The same where sight is a search between bodies, which makes a step some thirty times slower again."""


class _Party(NamedTuple):
    """A unit, or a squad, which is its own `squad`."""

    name: str
    side: str | None
    squad: str | None

    @property
    def is_in_squad(self) -> bool:
        return self.squad not in (None, self.name)


def offline_page(table: Table) -> bytes:
    """One HTML file. It holds its own style, script and data, and is allowed to fetch nothing."""
    page, style, script = ((STATIC / name).read_text("utf-8") for name in ("index.html", "app.css", "app.js"))
    script = re.sub(r"<(?=/script|!--)", r"\\x3C", script, flags=re.IGNORECASE)
    # With no "<" in it, nothing that a user wrote can end the element.
    data = json.dumps(offline_data(table), allow_nan=False, separators=(",", ":")).replace("<", r"\u003c")
    pieces = {
        r"<title>.*?</title>": f"{_policy(script)}<title>{html.escape(table.name)} · Crestline</title>",
        r'<link [^>]*"static/app\.css"[^>]*>': f"<style>{style}</style>",
        r'<script [^>]*"static/app\.js"[^>]*></script>': "",
        r"(?=</body>)": f'<script type="application/json" id="crestline-data">{data}</script><script>{script}</script>',
    }
    places = "|".join(f"({pattern})" for pattern in pieces)
    return re.sub(places, lambda found: list(pieces.values())[(found.lastindex or 0) - 1], page).encode()


def offline_data(table: Table) -> Data:
    pairs = list(islice(_pairs(table), MOST_PAIRS + 1))
    file = _cited_file(table)
    standing = {"session": "", "revision": 1, "saved": True, "file": file, "questions": []}
    state = state_data(table)
    squads = squads_of(table) if state["policy"]["has_coherency"] else {}
    steps = MOST_STEPS if state["policy"]["is_eye_line"] else MOST_SEARCHED_STEPS
    note = f"Only the first {MOST_PAIRS:,} pairs of units are worked out, opposing sides first."
    return {
        "state": state | standing,
        "coherency": {squad: ruling_data(ask("coherency", table, squad), file) for squad in squads},
        "rulings": list(_rulings(table, file, pairs[:MOST_PAIRS], steps)),
        "note": note if len(pairs) > MOST_PAIRS else None,
    }


def _pairs(table: Table) -> Iterator[tuple[str, str]]:
    """Opposing sides first, since those are the rulings that are argued over, and squads before their models."""
    squads = [_Party(name, units[0].side, name) for name, units in squads_of(table).items()]
    ends = [*squads, *(_Party(unit.name, unit.side, unit.squad) for unit in table.units)]
    pairs = [(a, b) for a, b in permutations(ends, 2) if a.squad is None or a.squad != b.squad]
    pairs.sort(key=lambda pair: (pair[0].side == pair[1].side, sum(end.is_in_squad for end in pair)))
    return ((a.name, b.name) for a, b in pairs)


def _cited_file(table: Table) -> str:
    """What the commands call the table. The page offers the table for download under this name.

    It is named by its fingerprint, so that no file which was saved earlier or later can be taken for it.
    """
    stem = re.sub(r"\W+", "-", table.name.lower())[:40].strip("-") or "table"
    return f"{stem}-{table.fingerprint}.json"


def _rulings(table: Table, file: str, pairs: list[tuple[str, str]], most_steps: int) -> Iterator[Data]:
    blocked = 0
    for observer, target in pairs:
        rulings = _rulings_on_pair(table, file, observer, target, suggest=blocked < most_steps)
        blocked += not rulings["sight"]["result"]["visible"]
        yield rulings


def _rulings_on_pair(table: Table, file: str, observer: str, target: str, *, suggest: bool) -> Data:
    extra = {"revision": 1, "moved": []}
    sight = ruling_data(ask("sight", table, observer, target, suggest=suggest), file) | extra
    try:
        shot = ruling_data(ask("shot", table, observer, target), file) | extra
    except (RulesError, QuestionError):  # The rule set has no fire, or a counter lacks a factor.
        shot = None
    return {"observer": observer, "target": target, "sight": sight, "shot": shot}


def _policy(script: str) -> str:
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    allowed = f"script-src 'sha256-{digest}'; style-src 'unsafe-inline'; img-src data: blob:; font-src data:"
    return f"""<meta http-equiv="Content-Security-Policy" content="default-src 'none'; {allowed}">"""
