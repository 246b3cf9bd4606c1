"""An independent answer to how much of a unit shows: many rays cast at convex solids, on seeded tables.

It shares nothing with the kernels. A solid is rows of half-spaces (a, b, c, k), meaning ax + by + cz <= k.
"""

from itertools import pairwise

import numpy as np
import shapely

SIDE = 24
WOOD_DEPTH, BUILDING_DEPTH, OWN_COVER_REACH = 2, 1, 1
_SLACK = 1e-7
_STEPS = 24
"""A ray that meets a part of the target which is cut off goes on through it in this many steps."""


def corners(centre, width, length, facing):
    """Anticlockwise, for a box whose length points `facing` degrees clockwise from north."""
    turn = np.exp(-1j * np.radians(facing))
    ring = complex(*centre) + turn * (np.array([-1, 1, 1, -1]) * width + 1j * np.array([-1, -1, 1, 1]) * length) / 2
    return np.column_stack([ring.real, ring.imag])


def prism(rings, bottom, top):
    """Over the part that some convex rings have in common."""
    sides = [
        (q[1] - p[1], p[0] - q[0], 0, p[0] * q[1] - p[1] * q[0])
        for ring in rings
        for p, q in pairwise([*ring, ring[0]])
    ]
    return np.array([*sides, (0, 0, -1, -bottom), (0, 0, 1, top)])


def span(solid, eye, rays):
    """How far along each ray it enters and leaves a solid; both infinite for a miss."""
    rates = solid[:, :3] @ rays.T
    limits = (solid[:, 3] - solid[:, :3] @ eye)[:, None] / rates
    enter, leave = np.where(rates < 0, limits, 0).max(0), np.where(rates > 0, limits, np.inf).min(0)
    return np.where(enter < leave, [enter, leave], np.inf)


def runs_to(spans, start):
    """How far each ray stays inside a union of spans, from a distance on."""
    for _ in spans:
        for enter, leave in spans:
            start = np.where((enter <= start + _SLACK) & (leave > start), leave, start)
    return start


def too_deep(spans, end, depth):
    """Whether some stretch before `end` is longer than `depth`, or touches neither end."""
    near = np.minimum(runs_to(spans, np.zeros_like(end)), end)
    far = np.min([end, *(np.where(enter > near + _SLACK, enter, np.inf) for enter, _ in spans)], axis=0)
    return (near > depth) | (end - far > depth) | (runs_to(spans, far) < end - _SLACK)


class Skirmish:
    """A target, an observer, and terrain strewn between and over them. `table` is the same as a table file."""

    def __init__(self, seed):
        self.rng = rng = np.random.default_rng(seed)
        self.table = {"format": 1, "size": [SIDE, SIDE], "settings": {"crest": "off"}}
        self.levels, self.things, self.outlines = [([], 0)], [], []
        self.there = rng.uniform(10, 14, 2).round(3)
        bearing, distance = rng.uniform(0, 2 * np.pi), rng.choice([0.3, 2, 5, 9, 9])
        self.here = (self.there + distance * np.array([np.cos(bearing), np.sin(bearing)])).round(3)
        kinds = rng.choice(["hill", "building", "wall", "hedge", "wood", "bridge"], rng.integers(1, 5))
        for kind in sorted(kinds.tolist(), key="hill".__ne__):
            self.add(kind)
        self.man = self.add_unit(
            "Man", "rifleman", self.here, eye=round(rng.choice([0.3, 1, 3]) * rng.uniform(1, 2), 3)
        )
        self.target = self.add_unit("Target", str(rng.choice(["rifleman", "mk-iv", "truck"])), self.there)

    def add(self, kind):
        rng = self.rng
        centre = (self.there + (self.here - self.there) * rng.uniform(0, 1) ** 2 + rng.normal(0, 0.9, 2)).round(3)
        strip = kind in ("wall", "hedge", "bridge")
        width = rng.uniform(0.1, 2 if kind == "bridge" else 0.8) if strip else rng.uniform(0.5, 4)
        ring, height = corners(centre, width, rng.uniform(1, 6), rng.uniform(0, 360)), rng.uniform(0.2, 1.6)
        keys = {"outline": ring.tolist(), "height": height}
        if strip:
            keys = {"path": [ring[:2].mean(0).tolist(), ring[2:].mean(0).tolist()], "width": width, "height": height}
        if kind == "hill":
            keys, solids = {"contours": [ring.tolist()]}, [prism([ring], -9, 1)]
            self.levels.append(([ring], 1))
        elif kind == "building":
            under = (
                z for rings, z in self.levels if not rings or shapely.intersects(*shapely.polygons([ring, *rings]))
            )
            solids = [prism([ring], -9, max(under) + height)]
        elif kind == "bridge":
            keys |= {"base": rng.uniform(0.3, 1.6), "height": 0.25}
            solids = [prism([ring], keys["base"], keys["base"] + 0.25)]
        else:
            solids = [prism([ring, *rings], -9, level + height) for rings, level in self.levels]
        self.table.setdefault(kind, []).append(keys)
        self.things.append((kind, solids))
        self.outlines.append(shapely.Polygon(ring))

    def add_unit(self, name, kind, at, **keys):
        """It stands on the ground, even under a bridge."""
        z = max(level for rings, level in self.levels if holds(prism(rings, -1, 1), (*at, 0)))
        entry = {"name": name, "type": kind, "at": at.tolist(), "z": z, "facing": self.rng.uniform(0, 360), **keys}
        self.table.setdefault("unit", []).append(entry)
        return entry

    def body(self):
        """The hull, then the turret if there is one."""
        at, z, facing = (self.target[key] for key in ("at", "z", "facing"))
        if self.target["type"] == "rifleman":
            ring = complex(*at) + 0.25 * np.exp(2j * np.pi * np.arange(48) / 48)
            return [prism([np.column_stack([ring.real, ring.imag])], z, z + 0.9)]
        if self.target["type"] == "truck":
            return [prism([corners(at, 1.17, 3.13, facing)], z, z + 1.33)]
        turret = prism([corners(at, 0.7 * 1.49, 0.4 * 3.05, facing)], z + 0.9, z + 1.39)
        return [prism([corners(at, 1.49, 3.05, facing)], z, z + 0.9), turret]

    def rays(self, eye, count):
        """Spread evenly over a cone that holds the target."""
        radius, height = (0.52, 0.45) if self.target["type"] == "rifleman" else (1.84, 0.69)
        axis = np.array([*self.there, self.target["z"] + height]) - eye
        distance = np.linalg.norm(axis)
        least = np.sqrt(1 - (radius / distance) ** 2) if distance > radius else -1
        ahead, angle = 1 - (1 - least) * (np.arange(count) + 0.5) / count, np.pi * (3 - 5**0.5) * np.arange(count)
        aside, frame = np.sqrt(1 - ahead**2), np.linalg.svd(axis[None])[2]
        frame[0] = axis / distance
        return np.column_stack([ahead, aside * np.cos(angle), aside * np.sin(angle)]) @ frame

    def stands_in(self, entry):
        feet = (*entry["at"], entry["z"] + 1e-9)
        return [number for number, (_, solids) in enumerate(self.things) if any(holds(s, feet) for s in solids)]

    def footprint(self, entry):
        if entry["type"] == "rifleman":
            return shapely.Point(entry["at"]).buffer(0.25)
        width, length = (1.17, 3.13) if entry["type"] == "truck" else (1.49, 3.05)
        return shapely.Polygon(corners(entry["at"], width, length, entry["facing"]))

    def observers_own(self):
        """The things that give the target no cover."""
        own = []
        for number, ((kind, _), outline) in enumerate(zip(self.things, self.outlines, strict=True)):
            to_man, to_target = (outline.distance(self.footprint(entry)) for entry in (self.man, self.target))
            if kind == "hill" and self.man["z"]:
                is_own = outline.contains(shapely.Point(self.here)) and self.target["z"] < self.man["z"]
            else:
                is_own = to_man <= OWN_COVER_REACH and to_man < to_target
            own += [number] * is_own
        return own

    def shared_buildings(self):
        shared = set(self.stands_in(self.man)) & set(self.stands_in(self.target))
        return [number for number in shared if self.things[number][0] == "building"]

    def is_cut_off(self, points, solids):
        """Whether a solid is between the target's centre and each point, at the top of that part of the body."""
        z, height = self.target["z"], {"rifleman": 0.9, "truck": 1.33, "mk-iv": 1.39}[self.target["type"]]
        hull_top = z + (0.9 if self.target["type"] == "mk-iv" else height)
        outward = np.column_stack([points[:, :2] - self.there, np.zeros(len(points))])
        cut_off = np.zeros(len(points), bool)
        if any(holds(solid, (*self.there, hull_top - 1e-6)) for solid in solids):
            return cut_off
        for solid in solids:
            in_hull, in_turret = (
                (span(solid[:-2], np.array([*self.there, top]), outward)[0] < 1 - 1e-5)
                & holds(solid[-2:], (0, 0, top - 1e-6))
                for top in (hull_top, z + height)
            )
            cut_off |= np.where(points[:, 2] <= hull_top + 1e-6, in_hull, in_turret)
        return cut_off

    def shares(self, count, without=()):
        """The shares of the target that are seen and that are behind something hard, and of its hull that is seen."""
        eye = np.array([*self.here, self.man["z"] + self.man["eye"]])
        rays = self.rays(eye, count)
        parts = np.array([span(part, eye, rays) for part in self.body()])
        met = np.isfinite(parts[:, 0]).any(0)
        rays, parts = rays[met], parts[:, :, met]
        enter, leave = parts[:, 0].min(0), np.where(np.isfinite(parts[:, 1]), parts[:, 1], 0).max(0)
        hosts = self.stands_in(self.man) + self.stands_in(self.target)
        spans = {"hard": [], "soft": [], "wood": [], "host": []}
        firm = []
        for number, (kind, solids) in enumerate(self.things):
            if number in without:
                continue
            hosting = number in hosts and kind in ("building", "wall", "hedge")
            layer = "host" if hosting else {"wood": "wood", "hedge": "soft"}.get(kind, "hard")
            spans[layer] += [span(solid, eye, rays) for solid in solids]
            firm += solids if layer in ("hard", "soft") else []
        first_met = enter
        for _ in range(_STEPS):
            is_cut_off = self.is_cut_off(eye + enter[:, None] * rays, firm) & (enter < leave)
            if not is_cut_off.any():
                break
            enter = np.minimum(enter + is_cut_off * (leave - first_met) / (_STEPS - 1), leave)
        emerges, flat = runs_to(spans["hard"] + spans["soft"], enter), np.hypot(*rays[:, :2].T)
        hard, soft = (np.min([leave, *(s[0] for s in spans[layer])], axis=0) < emerges for layer in ("hard", "soft"))
        deep = too_deep(spans["host"], enter, BUILDING_DEPTH / flat)
        hard |= deep & any(self.things[number][0] in ("building", "wall") for number in hosts)
        seen = ~(hard | soft | deep | too_deep(spans["wood"], enter, WOOD_DEPTH / flat))
        counted = emerges < leave
        hull = counted & (parts[0, 0] <= first_met)
        return tuple(
            (these & of).sum() / max(of.sum(), 1) for these, of in ((seen, counted), (hard, counted), (seen, hull))
        )

    def shelter(self):
        kinds = {self.things[number][0] for number in self.stands_in(self.target)}
        return "hard" if kinds & {"building", "wall"} else "soft" if kinds & {"wood", "hedge"} else "open"


def holds(solid, point):
    return bool((solid[:, :3] @ point < solid[:, 3]).all())
