"""A small tank game, as someone else might build one on Crestline.

The engine owns the turn sequence, the orders and the dice. Crestline says who sees whom, what the odds are and how far
a move goes. A table never changes, so each turn makes a new one, and the old ones are a record of the game.

    python examples/rule_engine.py [TABLE] [SEED]
"""

import math
import random
import sys
from collections.abc import Iterator

import numpy as np
import shapely

import crestline

Place = tuple[float, float]

TURNS = 10
FAIR_SHOT = 0.1
"""With a worse chance than this, a tank would sooner close the range."""
STEPS = np.mgrid[-15:16, -15:16].reshape(2, -1).T
"""The steps that a tank considers, east and north."""
SIGHT_WORTH, RANGE_COST = 100, 0.2
"""What having any target is worth, and what each inch of range costs, when one more target is worth 1."""


class Game:
    def __init__(self, table: crestline.Table, seed: int) -> None:
        self.table = table
        self.dice = random.Random(seed)
        self.winner: str | None = None

    def tanks(self) -> dict[str, str | None]:
        """The side of each tank that is still in play."""
        return {unit.name: unit.side for unit in self.table.units if unit.profile.category == "tank"}

    def play(self) -> Iterator[str]:
        for turn in range(1, TURNS + 1):
            yield f"Turn {turn}"
            for name in self.dice.sample(list(self.tanks()), len(self.tanks())):
                tanks = self.tanks()
                if name in tanks and (enemies := [other for other, side in tanks.items() if side != tanks[name]]):
                    yield f"  {self.fire(name, enemies) or self.advance(name, enemies)}"
            if len(sides := set(self.tanks().values())) == 1:
                self.winner = sides.pop()
                yield f"{self.winner} holds the field."
                return
        yield "Night falls with no winner."

    def fire(self, name: str, enemies: list[str]) -> str | None:
        """Take the best shot, if there is a fair one."""
        shot = max((crestline.shot(self.table, name, enemy) for enemy in enemies), key=lambda s: s.kill_chance or 0)
        if shot.kill_chance is None or shot.kill_chance < FAIR_SHOT:
            return None
        destroyed = self.dice.random() < shot.kill_chance
        if destroyed:
            self.table = self.table.remove(shot.target)
        outcome = "destroys it" if destroyed else "fails"
        return f"{name} fires at the {shot.face} of {shot.target}, with a {shot.kill_chance:.0%} chance, and {outcome}."

    def advance(self, name: str, enemies: list[str]) -> str:
        """Go one move towards the best place to fire from, or else towards the nearest enemy; and face that enemy."""
        start = self.table.unit(name).at
        foe = min(map(self.table.unit, enemies), key=lambda enemy: math.dist(start, enemy.at))
        route = crestline.route(self.table, name, self.firing_place(name, enemies, foe.at) or foe.name)
        if not route.possible:
            return f"{name} waits. {route.reason}"
        moved = self.table.after(route)
        x, y = moved.unit(name).at
        self.table = moved.change(name, facing=math.degrees(math.atan2(foe.at[0] - x, foe.at[1] - y)))
        return f"{name} advances to ({x:.1f}, {y:.1f})."

    def firing_place(self, name: str, enemies: list[str], foe: Place) -> Place | None:
        """Search the places within a move that are nearer the foe, for one that sees most and is seen least."""
        tank = self.table.unit(name)
        places = tank.at + STEPS
        ranges = np.hypot(*(places - foe).T)
        is_open = shapely.contains_xy(crestline.reach(self.table, name).polygon, places)
        places = places[is_open & (ranges < math.dist(tank.at, foe) - 1)]

        # One placing for each place, with everyone else where they are. No table is made for any of them.
        placings = np.tile([unit.at for unit in self.table.units], (len(places), 1, 1))
        placings[:, self.table.units.index(tank)] = places
        targets = crestline.sees(self.table, placings, observers=[name], targets=enemies).sum(axis=(1, 2))
        threats = crestline.sees(self.table, placings, observers=enemies, targets=[name]).sum(axis=(1, 2))
        if not targets.any():
            return None
        scores = (targets > 0) * SIGHT_WORTH + targets - threats - np.hypot(*(places - foe).T) * RANGE_COST
        x, y = places[scores.argmax()].tolist()
        return x, y


def main(source: str = "abbey-ridge", seed: str = "1") -> None:
    for line in Game(crestline.load(source), int(seed)).play():
        print(line)


if __name__ == "__main__":
    main(*sys.argv[1:])
