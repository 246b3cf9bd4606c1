"""Seeded questions of every kind, to show that a change to the code changes no ruling.

    python tests/support/record_answers.py record FILE     before the change
    python tests/support/record_answers.py compare FILE    after it

Only the public library is used, so an older checkout can make the record. Floats may differ by rounding alone.
"""

import hashlib
import json
import math
import sys
from pathlib import Path

import numpy as np

import crestline

EVERY_KEY = Path(__file__).parents[1] / "release" / "format-1" / "table.toml"
SIDE = 48
TYPES = ("rifleman", "rifleman", "machine-gun", "smg", "mortar", "sherman", "mk-iv", "truck", "dukw", "cavalry")
LONGEST_KEPT = 400
"""A list longer than this is a grid or an outline, and is kept as its hash."""


def tied_table(seed):
    """Boxes and strips on a half-inch grid, so that many lines pass exactly through corners and along edges."""
    rng = np.random.default_rng(seed)

    def point():
        return (rng.integers(8, 2 * SIDE - 8, 2) / 2).tolist()

    def box(centre, least, most):
        return {"centre": centre, "size": rng.integers(least, most, 2).tolist(), "facing": int(rng.choice([0, 0, 30]))}

    def hill(centre):
        return {"contours": [{"centre": centre, "size": [14, 10]}, {"centre": centre, "size": [9, 4]}]}

    table = {
        "format": 1,
        "size": [SIDE, SIDE],
        "settings": {"units_block": seed % 3 == 0},
        "hill": [hill([12, 10 + seed]), hill([34, 36 - seed])],
        "wood": [{"outline": box(point(), 3, 10)} for _ in range(3)],
        "swamp": [{"outline": box(point(), 3, 6)}],
        "building": [{"outline": box(point(), 2, 6)} for _ in range(4)],
        "river": [{"path": [[24, 0], [24, SIDE]]}],
        "bridge": [{"path": [[20, 24], [28, 24]], **({"base": 1} if seed % 2 else {})}],
        "ford": [{"path": [[21, 6], [27, 6]]}],
        **{kind: [{"path": [point(), point()]}] for kind in ("road", "stream", "wall", "hedge")},
    }
    places = [point() for _ in range(14)] + [entry["outline"]["centre"] for entry in table["building"][:2]]
    table["unit"] = [
        {
            "name": f"Unit {number}",
            "type": TYPES[number % len(TYPES)],
            "side": ("Red", "Blue")[number % 2],
            "at": at,
            "facing": int(rng.integers(8)) * 45,
        }
        for number, at in enumerate(places)
    ]
    return crestline.load(table)


def table_questions(table, rng):
    names = [unit.name for unit in table.units]
    tanks = [unit.name for unit in table.units if unit.hull_height] or names
    sides = sorted({unit.side for unit in table.units if unit.side})
    cell = max(table.size) / 100

    def point():
        return (np.floor(rng.uniform(0, table.size) * 2) / 2).tolist()

    def end():
        height = int(rng.integers(0, 8)) / 2
        return [name(), name(), name(), point(), [*point(), height], {"at": point(), "height": height}][rng.integers(6)]

    def name():
        return names[rng.integers(len(names))]

    def bare_points():
        return [[*point(), int(rng.integers(0, 8)) / 2] for _ in range(2000)]

    for number in range(200):
        yield "sight", (end(), end()), {"suggest": number % 20 == 0}
    for _ in range(30):
        yield "shot", (name(), name()), {}
        yield "move", (name(), [point(), point()]), {}
    for _ in range(8):
        yield "route", (name(), point()), {"sightings": True}
        yield "viewshed", (end(),), {"cell": cell}
        yield "morale", ([name()],), {}
        for kind in ("mortar", "shell-burst", "machine-gun", "grenade"):
            yield "template", (kind, name(), table.unit(name()).at), {}
    for _ in range(2):
        yield "reach", (name(),), {}
        yield "least_height", (name(),), {"cell": cell}
        yield "hull_down", (tanks[rng.integers(len(tanks))], name()), {"cell": 2 * cell}
        yield "best_aim", ("mortar", name()), {}
    for side in sides:
        yield "dead_ground", (side,), {"cell": cell}
    yield "matrix", (), {}
    yield "clear_lines", (bare_points(), bare_points()), {}
    yield "can_see", ([point() for _ in range(2000)], [point() for _ in range(2000)]), {}


def board_questions(board, rng):
    def name():
        return board.counters[rng.integers(len(board.counters))].name

    def place():
        return board.hexes[rng.integers(len(board.hexes))].name

    for _ in range(200):
        yield "sight", (place(), place()), {}
    for _ in range(20):
        for question in ("shot", "overrun", "close_assault"):
            yield question, (name(), name()), {}
        for question in ("route", "flare"):
            yield question, (name(), place()), {}
        for question in ("viewshed", "reach", "rally"):
            yield question, (name(),), {}
        yield "air_strike", (board.counters[0].side, place()), {}
    yield "preregister", ("north",), {}
    yield "matrix", (), {}
    yield "stacking", (), {}


def volley_questions(table, rng):
    names = [unit.name for unit in table.units]
    for _ in range(20):
        *firers, target = rng.choice(names, 4, replace=False).tolist()
        yield "volley", (firers, target), {}


def shortened(value):
    if isinstance(value, dict):
        return {key: shortened(item) for key, item in value.items()}
    if isinstance(value, list) and len(json.dumps(value)) > 20 * LONGEST_KEPT and not isinstance(value[0], dict):
        return hashlib.sha256(json.dumps(value).encode()).hexdigest()
    return [shortened(item) for item in value] if isinstance(value, list) else value


def answers():
    abbey = crestline.load("abbey-ridge")
    tables = [abbey, crestline.load(EVERY_KEY), *map(tied_table, range(8))]
    subjects = [(table, table_questions) for table in tables]
    subjects += [(crestline.load(name), board_questions) for name in ("farmland", "steppe")]
    subjects += [(abbey.with_rules("simon"), volley_questions)]
    for seed, (table, questions) in enumerate(subjects):
        for number, (question, arguments, options) in enumerate(questions(table, np.random.default_rng(seed))):
            try:
                result = getattr(crestline, question)(table, *arguments, **options)
                answer = result.tolist() if isinstance(result, np.ndarray) else result.to_dict()
            except crestline.CrestlineError as error:
                answer = type(error).__name__
            yield f"table {seed}, question {number}: {question} {arguments!r:.100}", shortened(answer)


def differences(before, after, place):
    if isinstance(before, dict) and isinstance(after, dict):
        for key, value in before.items():
            yield from differences(value, after.get(key, "(missing)"), f"{place}.{key}")
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for number, pair in enumerate(zip(before, after, strict=True)):
            yield from differences(*pair, f"{place}[{number}]")
    elif isinstance(before, float) and isinstance(after, float):
        if not math.isclose(before, after, rel_tol=1e-9, abs_tol=1e-9):
            yield f"{place}: was {before}, is {after}"
    elif before != after:
        yield f"{place}: was {before!r:.200}, is {after!r:.200}"


def main(task, file):
    found = json.loads(json.dumps(dict(answers())))
    if task == "record":
        Path(file).write_text(json.dumps(found))
        print(f"Recorded {len(found)} answers.")
        return 0
    recorded = json.loads(Path(file).read_text())
    changes = [next(differences(answer, found.get(question), question), None) for question, answer in recorded.items()]
    changes = [change for change in changes if change]
    print(*changes[:30], f"{len(changes)} of {len(recorded)} answers differ.", sep="\n")
    return int(bool(changes))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
