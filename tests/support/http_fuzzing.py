"""A seeded fuzzer for every route, run against the application in this process.

    python tests/support/http_fuzzing.py --seconds 600 --seed 1

A find is an exception, a refusal that is not ours, a result that breaks its schema, or a request that takes too long.
"""

import argparse
import copy
import json
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from pydantic import TypeAdapter
from serving import DUEL, Host, client_of

import crestline
from crestline.rules.core.questions import ANSWERS
from crestline.server.hosting import limits
from crestline.server.schemas.documents import schema_text
from crestline.server.schemas.signatures import parameters
from crestline.terrain_models.boards.board import Board

ODD_NUMBERS = [0, -0.0, -1, 1, 2, 7, 0.5, 1e-7, 1e-320, 1999, 1e6, 2**31, 2**63, 10**400, 1e18, 1e308, -1e308]
ODD_TEXTS = [
    "",
    " ",
    "a" * 5000,
    "\x00",
    "\ud800",
    "<img src=x>",
    "$x^{$",
    "../x.toml",
    "x.stl",
    "NE",
    "6ft",
    "²",
    "C3",
]
ODD_VALUES = [
    *ODD_NUMBERS, *ODD_TEXTS, None, True, False, float("nan"), float("inf"),
    [], {}, [[]], [None], [1], [1, 2], [1, 2, 3], [1, 2, 3, 4], ["a", "b"], [[1, 2], [3]], [[1, 2]] * 3, [{}],
    {"at": [1, 2]}, {"at": [1, 2], "height": -1}, {"at": "Able", "height": 1}, {"": 1}, {"path": "x.stl"},
]  # fmt: skip
CHECKED_BYTES = 30_000


class Questioner:
    """Makes up questions from their signatures."""

    def __init__(self, source):
        self.random = source

    def question(self, table):
        """A question with arguments that are likely to make sense."""
        question = self.random.choice(sorted(name for name, kinds in ANSWERS.items() if type(table) in kinds))
        return question, self.arguments(table, question)

    def arguments(self, table, question):
        arguments = {}
        for name, parameter in parameters(ANSWERS[question][type(table)]).items():
            if parameter.default is parameter.empty or name == "cell" or self.random.random() < 0.2:
                arguments[name] = self.likely(table, name, form_schema(parameter.annotation))
        return arguments

    def likely(self, table, name, schema):
        pick, unit = self.random.choice, self.random.choice(table.units)
        schema = pick(schema.get("anyOf", [schema]))
        items = schema.get("items", {})
        if name in ("kind", "side", "cell", "edge"):
            kinds, edges = ["mortar", "shell-burst", "grenade", "machine-gun"], ["north", "west"]
            return {"kind": pick(kinds), "side": unit.side, "cell": pick([0.7, 2]), "edge": pick(edges)}[name]
        if name == "squad":
            return unit.squad
        if "enum" in schema:
            return pick(schema["enum"])
        match schema.get("type"):
            case "string":
                hexes = isinstance(table, Board) and (name in ("to", "path", "at") or self.random.random() < 0.3)
                return self.place(table) if hexes else unit.name
            case "array" if "prefixItems" in schema or items.get("type") == "number":
                return [*self.place(table), 1.5] if name in ("starts", "ends") else self.place(table)
            case "array":
                return [self.likely(table, name, items) for _ in range(2)]
            case "object":
                return {"at": self.place(table), "height": pick([0, 1, 9])}
            case "boolean":
                return pick([True, False])
            case "integer" | "number":
                return pick([1, 1, 2, 3])
        return None if schema else unit.name

    def place(self, table):
        if isinstance(table, Board):
            return self.random.choice(table.hexes).name
        if self.random.random() < 0.3:
            return list(self.random.choice(self.random.choice(table.features).geometry.envelope.exterior.coords))
        return [round(self.random.uniform(0, side), self.random.choice([0, 3])) for side in table.size]


class Fuzzer(Questioner):
    def __init__(self, seed, folder, sources=("duel", "abbey-ridge", "farmland", "steppe"), patience=None, host=None):
        """`patience` is the CPU seconds beyond which a request is a find. With a `host`, the tables are hidden ones."""
        super().__init__(random.Random(seed))
        self.patience = patience
        self.operations = 0
        self.statuses, self.finds, self.subjects = Counter(), {}, []
        Path(folder, "duel.toml").write_text(DUEL)
        for source in sources:
            file = Path(folder, f"{source}.toml")
            if not file.exists():
                crestline.load(source).save(file)
            clients = host.start(text=file.read_text(), hidden=True).values() if host else [client_of(file)]
            self.subjects += [(client, crestline.load(file)) for client in clients]
        self.makers = {self.asked: 4, self.drawn: 2, self.changed: 3, self.hosted if host else self.posted: 3}

    def step(self):
        client, table = self.random.choice(self.subjects)
        make = self.random.choices(list(self.makers), self.makers.values())[0]
        address, body = make(client, table)
        content = json.dumps(body).encode()
        if self.random.random() < 0.04:
            at = self.random.randrange(len(content))
            content = content[:at] + self.random.randbytes(2) + content[at + self.random.choice([0, 1, 10**6]) :]
        if fault := self.fault(client, address, content):
            self.finds.setdefault(fault.splitlines()[0], f"{fault}\non {table.name}: POST {address} {content!r}")
        if make in (self.changed, self.hosted):
            client.post(f"{client.page}/edit", json={"revision": revision(client), "document": table.to_dict()})

    def fault(self, client, address, content):
        start = time.process_time()
        try:
            response = client.post(address, content=content, headers={"Content-Type": "application/json"})
        except Exception as error:
            ours = [frame for frame in traceback.extract_tb(error.__traceback__) if "crestline" in frame.filename]
            return f"{type(error).__name__} at {Path(ours[-1].filename).name}:{ours[-1].lineno}\n{error!a:.300}"
        self.statuses[response.status_code] += 1
        if self.patience and time.process_time() - start > self.patience:
            return f"{address} is slow\n{time.process_time() - start:.0f} s"
        if response.status_code != 200:
            ours = 400 <= response.status_code < 500 and response.json().keys() == {"error", "kind"}
            return None if ours else f"{address} gives {response.status_code}"
        if address.removeprefix("/api/v1/") in ANSWERS and len(response.content) < CHECKED_BYTES:
            for error in validator(address.rpartition("/")[2]).iter_errors(response.json()):
                return f"{address} breaks its schema\n{error.message[-300:]}"
        return None

    def asked(self, _client, table):
        question, arguments = self.question(table)
        return f"/api/v1/{question}", self.spoilt(arguments, self.random.choice([0, 0, 1, 1, 2]))

    def posted(self, _client, table):
        question, arguments = self.question(table)
        return f"/api/v1/{question}", arguments | {"table": self.document(table)}

    def drawn(self, client, table):
        question, arguments = self.question(table)
        moved = {self.random.choice(table.units).name: {"at": self.place(table), "facing": self.random.random() * 360}}
        body = {"arguments": arguments, "moved": moved if self.random.random() < 0.5 else {}}
        return f"{client.page}/ask/{question}", self.spoilt(body, self.random.choice([0, 0, 1]))

    def changed(self, client, table):
        places = [self.place(table) for _ in range(2)]
        strokes = [{"paint": places[0], "kinds": ["woods"]}, {"paint": places}, {"road": places}, {"unroad": places}]
        bodies = {
            "edit": {"document": self.document(table)},
            "paint": {"strokes": [self.random.choice(strokes)]},
            "save": {"conflict": None},
            "reopen": {},
            "move": self.first_move(table),
            "apply": {"differences": [self.difference(client, table)]},
            "undo": {"undone": str(self.random.randrange(self.operations + 1))},
        }
        route = self.random.choices(list(bodies), [12, 4, 1, 1, 2, 10, 4])[0]
        self.operations += 1
        body = bodies[route] | {"operation": str(self.operations)}
        if route not in ("apply", "undo"):
            body["revision"] = revision(client)
        return f"{client.page}/{route}", self.spoilt(body, self.random.choice([0, 0, 1]))

    def hosted(self, _client, table):
        name = self.random.choice(table.units).name
        bodies = {
            "tables": {"table": self.document(table), "hidden": True, "sides": ["Third"]},
            "change": {"name": name, "keys": {"at": self.place(table), "name": name}},
            "after": self.first_move(table),
            "tokens": {"side": "Third"},
        }
        route = self.random.choices(list(bodies), [2, 6, 3, 1])[0]
        body = self.spoilt(bodies[route], self.random.choice([0, 1, 1]))
        is_own_token = route == "tokens" and body == {"side": None}
        return f"/api/v1/{route}", bodies[route] if is_own_token else body

    def first_move(self, table):
        question = self.random.choice(["move", "route"])
        return {"question": question, "arguments": self.arguments(table, question)}

    def difference(self, client, table):
        """One that adds, removes or changes a piece."""
        state = client.get(f"{client.page}/state").json()
        kind = self.random.choice(sorted(state["ids"]) or ["unit"])
        pieces = list(zip(state["ids"].get(kind, []), state["document"].get(kind, []), strict=True))
        piece, entry = self.random.choice(pieces or [(None, {})])
        after = self.random.choice([None, self.spoilt(entry, 1), entry | {"at": self.place(table)}])
        return {"kind": kind, "id": piece, "before": self.random.choice([None, entry, entry]), "after": after}

    def document(self, table):
        document = table.to_dict()
        if self.random.random() < 0.5:
            holder, key = self.random.choice(list(numbers_in(document)))
            holder[key] = self.random.choice([*ODD_NUMBERS[:9], holder[key] + self.random.choice([-1, 1e-5, 3])])
            return document
        if self.random.random() < 0.4:
            key = self.random.choice(sorted(table.rules.settings))
            value = self.random.choice([*ODD_NUMBERS, True, False, "off"])
            return document | {"settings": {key: value}}
        return self.spoilt(document, self.random.choice([1, 1, 2]))

    def spoilt(self, value, times):
        value = copy.deepcopy(value)
        for _ in range(times):
            value = self.mutated(value, top=True)
        return value

    def mutated(self, value, top=False):
        """The value with one thing in it replaced, dropped, repeated or added."""
        chance = self.random.random()
        if not isinstance(value, dict | list) or not value or chance < (0.02 if top else 0.12):
            numeric = isinstance(value, int | float) and chance < 0.7
            return copy.deepcopy(self.random.choice(ODD_NUMBERS if numeric else ODD_VALUES))
        key = self.random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if chance < 0.2:
            del value[key]
        elif chance < 0.26 and isinstance(value, list):
            value.append(copy.deepcopy(value[key]))
        elif chance < 0.26:
            extra = self.random.choice(["z", "size", "eye", "height", "level", "base", "mesh", "unit_type", *ODD_TEXTS])
            value[extra] = copy.deepcopy(self.random.choice(ODD_VALUES))
        else:
            value[key] = self.mutated(value[key])
        return value


def numbers_in(holder):
    """Where each number is: the list or mapping that holds it, and its key there."""
    for key, item in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if isinstance(item, dict | list):
            yield from numbers_in(item)
        elif isinstance(item, int | float):
            yield holder, key


def revision(client):
    return client.get(f"{client.page}/changes").json()["revision"]


@cache
def validator(question):
    return Draft202012Validator(json.loads(schema_text(question)))


@cache
def form_schema(form):
    return TypeAdapter(form).json_schema()


def main():
    options = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    options.add_argument("--seconds", type=float, default=60)
    options.add_argument("--seed", type=int, default=0)
    options.add_argument("--host", action="store_true", help="ask the umpires and sides of hidden tables on a host")
    chosen = options.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        limits.Quota.take = lambda *_: None  # A refusal for haste tries nothing.
        fuzzer = Fuzzer(chosen.seed, folder, patience=20, host=Host(Path(folder)) if chosen.host else None)
        end, shown = time.monotonic() + chosen.seconds, 0
        while time.monotonic() < end:
            fuzzer.step()
            for find in list(fuzzer.finds.values())[shown:]:
                print(find, end="\n\n", flush=True)
                shown += 1
    print(f"{fuzzer.statuses.total():,} requests, by status {dict(fuzzer.statuses)}; {shown} finds")
    sys.exit(bool(shown))


if __name__ == "__main__":
    main()
