"""Rulings under each bundled policy, with 100 models in the ruined town."""

from functools import partial

import numpy as np

import crestline
from benchmarks.timing import heading, race, row
from crestline.rules.core.standing import overlaps_on
from crestline.terrain_models.table.table import Table

RULE_SETS = ("40k-10", "40k-11", "kill-team", "one-page-rules")
SQUADS_A_SIDE = 5
_RANKS = np.array([(east, north) for east in range(2) for north in range(5)]) * 1.6


def crowded_town() -> Table:
    """The town with ten squads of ten, each set down in two ranks wherever on its side's half it has room."""
    keys = crestline.load("ruined-town").to_dict() | {"unit": []}
    random = np.random.default_rng(14)
    for side, (west, east) in (("Blue", (6, 27)), ("Red", (31, 52))):
        for number in range(SQUADS_A_SIDE):
            squad = f"{side} {number}"
            while True:
                places = random.uniform((west, 1), (east, 36)) + _RANKS
                models = [{"type": "infantry", "side": side, "squad": squad, "at": at} for at in places.tolist()]
                named = [model | {"name": f"{squad}.{rank}"} for rank, model in enumerate(models)]
                table = crestline.load(keys | {"unit": keys["unit"] + named})
                if not overlaps_on(table, table.units[-len(named) :]):
                    keys["unit"] += named
                    break
    return crestline.load(keys)


def report(name: str, calls: list[partial[object]]) -> None:
    times = 1000 * np.array(race(*calls, rounds=3))
    row(name, f"{np.median(times):.2f}", f"{times.max():.2f}")


def after_a_move(table: Table, observer: str, target: str) -> object:
    x, y = table.unit(observer).at
    return crestline.sight(table.change(observer, at=(x + 0.01, y)), observer, target)


def main() -> None:
    town = crowded_town()
    squads = [(f"Blue {blue}", f"Red {red}") for blue in range(SQUADS_A_SIDE) for red in range(SQUADS_A_SIDE)]
    models = [(f"{blue}.{rank}", f"{red}.{9 - rank}") for blue, red in squads for rank in (0, 3, 6, 9)]
    heading("100 models", "Median ms", "Slowest ms")
    for rules in RULE_SETS:
        table = town.with_rules(rules)
        seeing = [pair for pair in models if crestline.sight(table, *pair).visible]
        questions = (
            (f"model to model, {len(models)} pairs", crestline.sight, models),
            (f"only the {len(seeing)} with sight", crestline.sight, seeing),
            ("moving the observer first, 10 pairs", after_a_move, models[::10]),
            (f"ten against ten with effects, {len(squads)} pairs of squads", crestline.sight, squads),
        )
        for name, ask, pairs in questions:
            report(f"`{rules}`: {name}", [partial(ask, table, *pair) for pair in pairs])
    for name in ("ruined-town", "pump-yard"):
        report(f"`appraise` on `{name}`", [partial(crestline.appraise, crestline.load(name))])
