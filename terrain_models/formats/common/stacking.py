"""From loose contours to `[[hill]]` entries: which stands on which, and which tops have a crest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.outlines import areas
from crestline.terrain_models.formats.common.job import Document, ImportJob
from crestline.terrain_models.formats.common.roundtrip_metadata import CREST_KEYS

PLATEAU_INCHES = 12
"""A top that holds a circle this wide, or a third as wide as the table, is a plateau."""

_PLATEAU_SHARE = 0.2
"""So is one that covers this much of the table."""


@dataclass(eq=False)
class Slab:
    """One contour. `keys` are those of its hill, and `outline` is how a table file wrote it, if one did."""

    shape: Shape
    keys: Document = field(default_factory=dict)
    number: float | None = None
    outline: Any = None
    level: int = 1
    above: list["Slab"] = field(default_factory=list)


def hills_from_levels(job: ImportJob, levels: Sequence[Shape], size: Sequence[float]) -> list[Document]:
    """Hills from the whole area of each level, lowest first, each inside the last. Plateaus get no crest."""
    hills = []
    for chain in _chains_of_levels(job, levels):
        hills.append(_entry(job, chain))
        if _is_plateau(job, chain[-1].shape, size):
            hills[-1]["crest"] = False
            job.assume("Broad plateaus have no crest (`crest = false`).")
    return hills


def sloped_hills(
    job: ImportJob, levels: Sequence[Shape], crest_keys: Callable[[Shape, int], Document] | None = None
) -> list[Document]:
    """The same with slopes, where each outline is the foot of its level. `crest_keys` takes a top and its level."""
    hills = []
    for chain in _chains_of_levels(job, levels):
        top = chain[-1]
        crest = crest_keys(top.shape, top.level) if crest_keys and not top.above else {}
        hills.append({"profile": "sloped"} | _entry(job, chain) | crest)
    return hills


def _chains_of_levels(job: ImportJob, levels: Sequence[Shape]) -> list[list[Slab]]:
    slabs = [Slab(part, level=n) for n, shape in enumerate(levels, 1) for part in polygons(job, shape)]
    _link(slabs)
    return _chains(slabs)


def hills_from_slabs(job: ImportJob, slabs: Sequence[Slab]) -> list[Document]:
    """Hills from drawn contours. Each stands on those it lies within; a higher number may overhang, and is trimmed."""
    ordered = sorted(slabs, key=lambda slab: (-float(f"{slab.shape.area:.6g}"), slab.number or 0))
    tree = shapely.STRtree([slab.shape for slab in ordered])
    settled: dict[int, list[Slab]] = {}
    for index, slab in enumerate(ordered):
        near = [under for other in sorted(tree.query(slab.shape)) for under in settled.get(other, [])]
        settled[index] = _settle(job, slab, near)
    standing = [slab for group in settled.values() for slab in group]
    _link(standing)
    return [_entry(job, chain) for chain in _chains(standing)]


def _settle(job: ImportJob, slab: Slab, near: list[Slab]) -> list[Slab]:
    for level in sorted({under.level for under in near}, reverse=True):
        unders = [under for under in near if under.level == level]
        support = shapely.union_all([under.shape for under in unders])
        resting = areas(slab.shape.intersection(support))
        numbered_higher = all((slab.number or 0) > (under.number or 0) for under in unders)
        if resting.area >= slab.shape.area * (0.5 if numbered_higher else 0.95):
            if support.buffer(0.005 * job.inch).covers(slab.shape):
                slab.level = level + 1
                return [slab]
            job.assume("A contour that overhangs the one below is trimmed to it.")
            return [Slab(part, slab.keys, slab.number, level=level + 1) for part in polygons(job, resting)]
    return [slab]


def _link(slabs: Sequence[Slab]) -> None:
    """Tell each slab which ones stand wholly on it."""
    tree = shapely.STRtree([slab.shape for slab in slabs])
    for slab in slabs:
        for index in sorted(tree.query(slab.shape.representative_point(), predicate="intersects")):
            under = slabs[index]
            if under.level == slab.level - 1:
                stray = slab.shape.difference(under.shape)
                if stray.is_empty or not any(
                    slabs[other].level == under.level and other != index
                    for other in tree.query(stray, predicate="intersects")
                ):
                    under.above.append(slab)
                    break


def _chains(slabs: Sequence[Slab]) -> list[list[Slab]]:
    """Each hill's contours. At a fork a hill goes on by its own name, or else up its highest peak."""
    peaks: dict[Slab, int] = {}
    for slab in sorted(slabs, key=lambda slab: -slab.level):
        peaks[slab] = max((peaks[upper] for upper in slab.above), default=slab.level)
    chains, used = [], set()
    for slab in sorted(slabs, key=lambda slab: (slab.level, -peaks[slab], -slab.shape.area)):
        if slab in used:
            continue
        chain = [slab]
        while choices := [upper for upper in chain[-1].above if _may_join(chain, upper)]:
            chain.append(max(choices, key=lambda upper: (_name(upper) is not None, peaks[upper], upper.shape.area)))
        used.update(chain)
        chains.append(chain)
    return chains


def _name(slab: Slab) -> str | None:
    return slab.keys.get("name")


def _may_join(chain: list[Slab], upper: Slab) -> bool:
    return len({_name(slab) for slab in (*chain, upper)} - {None}) <= 1


def _entry(job: ImportJob, chain: list[Slab]) -> Document:
    name = next(filter(None, map(_name, chain)), None)
    entry: Document = {"name": name} if name else {}
    if chain[0].level > 1:
        entry["level"] = chain[0].level
    entry["contours"] = [slab.outline or outline_of(job, slab.shape) for slab in chain]
    return entry | {key: value for key, value in chain[-1].keys.items() if key in (*CREST_KEYS, "profile")}


def _is_plateau(job: ImportJob, top: Shape, size: Sequence[float]) -> bool:
    width = 2 * shapely.maximum_inscribed_circle(top, job.inch / 20).length
    return bool(width > min(PLATEAU_INCHES * job.inch, min(size) / 3) or top.area > _PLATEAU_SHARE * size[0] * size[1])


def polygons(job: ImportJob, shape: Shape) -> list[Shape]:
    """A shape's separate polygons, valid with their corners rounded as they will be written."""
    snapped = shapely.set_precision(areas(shapely.make_valid(shape)), 0.01 if job.units == "mm" else 0.001)
    parts = shapely.get_parts(areas(snapped))
    return [shapely.set_precision(part, 0).simplify(0) for part in parts if part.area > (job.inch / 100) ** 2]


def outline_of(job: ImportJob, polygon: Shape) -> Any:
    """A polygon as a table file writes it."""
    outer, *holes = (job.rounded(ring.coords[:-1]) for ring in (polygon.exterior, *polygon.interiors))
    return {"outer": outer, "holes": holes} if holes else outer
