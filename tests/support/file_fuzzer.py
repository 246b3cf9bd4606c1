"""A seeded fuzzer for table and rule-set files. Only our own errors may come out, and what loads must save.

To run it for ten minutes from seed 1000:  python tests/support/file_fuzzer.py 600 1000
"""

import cmath
import copy
import json
import random
import sys
import tempfile
import time
import traceback
import warnings
from functools import cache
from itertools import count
from pathlib import Path

import crestline
from crestline.rules.core.loading import EXAMPLES
from crestline.rules.core.rulesets import built_in_names, built_in_text
from crestline.server.editing import edited
from crestline.terrain_models.document.reading import parse
from crestline.terrain_models.document.serialise import toml_text

EVERY_KEY = Path(__file__).parents[1] / "release" / "format-1" / "table.toml"

VALUES = [
    0, 1, -1, 2, 7, 0.5, 1e-9, 4e-6, 1e-5, 499, 1999, 3001, 1e6, -1e6, 1e308, 10**14, 10**30, 10**400, float("nan"),
    float("inf"), True, False, None, "", " ", "x", "6ft", '3 1/2"', "1,5", "1/0", "9e99m", "NE", "C3", "cm", "mm",
    "oval", "Mk IV", "grant", "rules.toml", "../", "\0", "\x7f", "\ud800", "é" * 300, "{0}", "$x^$", [], {}, [[]], [{}],
    [1], [5, 5], [0, 0], [1, 2, 3], [[1, 1], [1, 1]], [[0, 0], [9, 9], [0, 0]], [[0, 0], [9, 9], [9, 0], [0, 9]],
    {"centre": [9, 9], "size": [4e-6, 3]}, {"extends": "x"}, {"": 1},
]  # fmt: skip
SCRAPS = [*"[]{}\"',=#.\\\n\r\t:-+e09 “”\0\ufeff\xa0", '"""', "'''", "[[", "]]", "[[unit]]\n", "nan", "1979-05-27"]


@cache
def samples():
    tables = [path.read_text(encoding="utf-8") for path in (*[EVERY_KEY] * 4, *sorted(EXAMPLES.glob("*.toml")))]
    return tables, [built_in_text(name) for name in built_in_names()]


def places(data):
    for key, item in list(data.items() if isinstance(data, dict) else enumerate(data)):
        yield data, key
        if isinstance(item, dict | list) and (isinstance(key, str) or key < 6):
            yield from places(item)


def mutated_data(rng, data):
    for _ in range(rng.choice([1, 1, 2, 4])):
        found = list(places(data)) or [({"": 0}, "")]
        (holder, key), (other, other_key) = rng.choice(found), rng.choice(found)
        match rng.randrange(7):
            case 0:
                del holder[key]
            case 1:
                holder[key] = copy.deepcopy(other[other_key])
            case 2 if isinstance(key, str):
                holder[rng.choice([key.upper(), f"{key}s", key[:-1], str(other_key)])] = holder.pop(key)
            case 3 if isinstance(holder, list):
                holder.insert(key, copy.deepcopy(holder[key]))
            case 4 if type(holder[key]) in (int, float) and abs(holder[key]) < 1e9:
                holder[key] += rng.choice([-1, 1]) * rng.choice([1e-5, 0.005, 1, 10])
            case _:
                holder[key] = copy.deepcopy(rng.choice(VALUES))
    return data


def mutated_file(rng, text):
    if rng.random() < 0.7:
        text = rng.choice([toml_text, json.dumps])(mutated_data(rng, parse(text, "sample")))
    else:
        text = rng.choice([text, text, json.dumps(parse(text, "sample"), indent=1)])
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text) + 1)
            scrap = rng.choice([rng.choice(SCRAPS), "", text[rng.randrange(len(text) + 1) :][:40]])
            text = text[:at] + scrap + text[at + rng.choice([0, 0, 1, 5, 50, len(text)]) :]
    content = text.encode(rng.choice(["utf-8"] * 8 + ["utf-16", "utf-8-sig"]), "surrogatepass")
    return content if rng.random() < 0.97 else content[:40] + rng.randbytes(3) + content[40:]


def crowded_table(rng):
    """Shapes on a coarse grid, turned and shaken by a few lattice steps, so that nearly everything nearly touches."""
    turn, shake = cmath.rect(1, rng.choice([0, rng.uniform(0, 7)])), rng.choice([0, 1e-5, 3e-5, 0.003])

    def drawn(points):
        points = [complex(*point) * turn + 20 + 20j for point in points]
        return [[point.real + rng.uniform(-shake, shake), point.imag + rng.uniform(-shake, shake)] for point in points]

    def outline(reach=5):
        (west, east), (south, north) = (sorted(rng.sample(range(reach + 1), 2)) for _ in "xy")
        return drawn([(west, south), (east, south), (east, north), (west, north)][: rng.choice([3, 4, 4])])

    def path():
        return drawn([(rng.randrange(6), rng.randrange(6)) for _ in range(rng.randint(2, 5))])

    hill = {"contours": [drawn([(0, 0), (4, 0), (4, 4), (0, 4)]), outline(4)]}
    areas = {kind: [{"outline": outline()} for _ in range(rng.randrange(3))] for kind in ("wood", "building", "lake")}
    strips = {kind: [{"path": path(), "width": rng.choice([1e-5, 0.2, 2])}] for kind in ("wall", "road", "bridge")}
    return {"format": 1, "size": [40, 40], "hill": [hill, {"contours": [outline()]}]} | areas | strips


def attempt(seed, folder):
    """Whether the seed's files loaded. Anything unexpected is raised."""
    rng, path = random.Random(seed), folder / "table.toml"
    tables, rule_sets = samples()
    if rng.random() < 0.15:
        path.write_text(toml_text(crowded_table(rng)))
    elif rng.random() < 0.7:
        path.write_bytes(mutated_file(rng, rng.choice(tables)))
    else:
        (folder / "rules.toml").write_bytes(mutated_file(rng, rng.choice(rule_sets)))
        text = rng.choice([tables[0], tables[-1]])
        path.write_text(toml_text(parse(text, "sample") | {"rules": "rules.toml"}), encoding="utf-8")
    try:
        table = crestline.load(path)
    except crestline.CrestlineError as error:
        message = str(error)
    else:
        use(rng, table, path)
        return True
    assert message.startswith(str(path)), message
    assert "\n" not in message, message
    assert len(message) < 900, message
    message.encode()
    return False


def use(rng, table, path):
    assert crestline.load(table.to_dict() | {"rules": absolute_rules(table, path)}).size == table.size
    if not isinstance(table, crestline.Board):
        assert table.ground_height(0, 0) >= 0
        for thing in rng.sample([*table.features, *table.units], min(3, len(table.features))):
            mesh = thing.mesh
            assert mesh.is_volume or not any(prism.top > prism.bottom for prism in thing.prisms), thing
    try:
        table = edited(table, mutated_data(rng, table.to_dict()), table)
    except crestline.CrestlineError:
        return
    table.save(path)
    assert crestline.load(path) == table


def absolute_rules(table, path):
    rules = table.to_dict().get("rules", table.rules.name)
    return path.parent / rules if rules.endswith(".toml") else rules


def main(seconds, first_seed=0):
    warnings.simplefilter("error", RuntimeWarning)
    end, loaded, finds = time.monotonic() + seconds, 0, {}
    with tempfile.TemporaryDirectory() as folder:
        for seed in count(first_seed):
            started = time.process_time()
            try:
                loaded += attempt(seed, Path(folder))
            except Exception as error:
                frame = traceback.extract_tb(error.__traceback__)[-1]
                if finds.setdefault((type(error), frame.filename, frame.lineno), seed) == seed:
                    print(f"seed {seed}: {error!r:.300} in {Path(frame.filename).name}:{frame.lineno}", flush=True)
            if time.process_time() - started > 5:
                print(f"seed {seed}: slow", flush=True)
            if time.monotonic() > end:
                break
    print(f"{seed - first_seed + 1} files, {loaded} loaded, {len(finds)} kinds of fault")
    return bool(finds)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
