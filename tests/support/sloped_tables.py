"""Tables with slopes and roofs: tie-ridden ones with an answer in fractions, and rough ones to try the filters on.

The polytopes are worked out here from the meaning of the keys, and owe nothing to the triangles that Crestline makes.
"""

from itertools import pairwise, product

import numpy as np
from oracle import SIZE, Scene, box, has_area, minus, sides, under


def pitches(ring, foot, run, rise):
    """Half-spaces that rise from the sides of an upright box, by `rise` in each `run`, from the height `foot`."""
    inward = [((b[1] > a[1]) - (b[1] < a[1]), (a[0] > b[0]) - (a[0] < b[0]), a) for a, b in pairwise([*ring, ring[0]])]
    return [((x * rise, y * rise, run), foot * run + rise * (x * a[0] + y * a[1])) for x, y, a in inward]


class SlopedScene(Scene):
    """A pyramid or a ridge, perhaps of two contours, with roofs beside it, and woods and walls on it."""

    def __init__(self, seed, unit):
        self.slopes = []
        super().__init__(seed, unit)

    def add_hill(self):
        if self.slopes:
            return
        contours = self.random.randint(1, 2)
        run = self.random.randint(1, 4 // contours)
        west, south = self.random.randint(-1, 3), self.random.randint(-1, 3)
        east, north = west + 2 * run * contours + self.random.choice([0, 0, 2]), south + 2 * run * contours
        rings = [box(west + n * run, south + n * run, east - n * run, north - n * run) for n in range(contours)]
        half = run * contours
        keys = {"ridge": self.scaled([(west + half, south + half), (east - half, south + half)])}
        if east - west == north - south:
            keys = {"crest": self.random.random() < 0.7}
        self.add("hill", profile="sloped", contours=[self.scaled(ring) for ring in rings], **keys)
        top = contours if keys.get("crest", True) else contours - 1
        self.slopes = pitches(rings[0], 0, run, 1) + under(top)
        self.footprint = sides(rings[0])
        self.solids.append(self.footprint + self.slopes)

    def ring(self):
        """Only boxes, whose sides cross the hill's edges at points of the lattice."""
        west, south = self.random.randint(-1, SIZE - 1), self.random.randint(-1, SIZE - 1)
        return box(west, south, west + self.random.randint(1, 4), south + self.random.randint(1, 4))

    def draped(self, plan, height):
        solids = [plan + under(height)]
        if self.slopes and has_area(plan + self.footprint):
            solids.append(plan + self.footprint + [(n, k + n[2] * height) for n, k in self.slopes])
        return solids

    def add_building(self):
        ring, eaves, rise = self.ring(), self.random.randint(1, 2), self.random.randint(1, 2)
        if self.slopes and has_area(sides(ring) + self.footprint):
            return
        roof = self.random.choice(["gable", "hip"])
        self.add(
            "building", outline=self.scaled(ring), height=eaves * self.unit, roof=roof, roof_height=rise * self.unit
        )
        across, along, _ = minus((*ring[2], 0), (*ring[0], 0))
        planes = pitches(ring, eaves, min(across, along), 2 * rise)
        self.solids.append(sides(ring) + (planes if roof == "hip" else planes[across < along :: 2]))


def blob(rng, centre, radius, corners=14):
    turns = np.sort(rng.uniform(0, 0.8, corners) + np.arange(corners)) * 2 * np.pi / corners
    return centre + radius * rng.uniform(0.55, 1, (corners, 1)) * np.column_stack([np.cos(turns), np.sin(turns)])


def rough_table(seed):
    """Ragged hills of both profiles that overlap, with every kind of feature scattered over them."""
    rng = np.random.default_rng(seed)

    def places(count):
        return rng.uniform(2, (34, 22), (count, 2)).round(1)

    def hill(centre, profile):
        foot = blob(rng, centre, 11 if profile == "sloped" else 4)
        contours = [(centre + (foot - centre) * share).tolist() for share in (1, 0.7, 0.4)[: rng.integers(1, 4)]]
        return {"contours": contours, "profile": profile}

    profiles = ["sloped", "sloped", "stepped"][: 2 + seed % 2]
    window = [{"from": 1, "to": 2, "sill": 0.5, "top": 1}]
    return {
        "format": 1,
        "size": [36, 24],
        "settings": {"units_block": seed % 3 == 0},
        "hill": [hill(centre, profile) for centre, profile in zip(places(len(profiles)), profiles, strict=True)],
        "wood": [{"outline": blob(rng, centre, 4).tolist(), "height": 1.5} for centre in places(2)],
        "road": [{"path": places(2).tolist()}],
        "hedge": [{"path": places(2).tolist()}],
        "wall": [{"path": [at.tolist(), (at + 4).tolist()], "height": 1.4, "openings": window} for at in places(1)],
        "smoke": [{"outline": {"centre": at, "size": [2, 2]}, "height": 1} for at in places(seed % 2).tolist()],
        "building": [
            {"outline": {"centre": at, "size": [4, 2.5], "facing": rng.uniform(0, 90)}, "height": 1, "roof": roof}
            for at, roof in zip(places(2).tolist(), ("gable", "hip"), strict=True)
        ],
        "unit": [
            {"name": f"{kind} {number}", "type": kind, "at": places(1)[0].tolist()}
            for kind, number in product(("rifleman", "sherman"), range(3))
        ],
    }
