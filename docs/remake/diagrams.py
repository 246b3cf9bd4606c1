"""Remake the diagrams of sight and of the table file: `python docs/remake/diagrams.py`.

The verdicts and figures in the diagrams are Crestline's own rulings.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.figure import Figure

import crestline
from crestline.rules.core.words import percent
from crestline.rules.sight.result import Sighting
from crestline.terrain_models.palette import GROUND, INK, SKY, TONES, darker, kind_colour, lighter
from crestline.terrain_models.table.hills import ridges_of
from crestline.viewer.overlays.marks import Pin, Polyline, crested_hills, marks_of
from crestline.viewer.plan.canvas import Canvas
from crestline.viewer.plan.whole import draw_plan
from crestline.viewer.profile.cut import profile_of
from crestline.viewer.profile.side_view import draw_profile
from crestline.viewer.style.lettering import house_style

IMAGES = Path(__file__).parents[1] / "images"
DOTTED = (0, (1, 2))


def table(size: tuple[float, float] = (12, 7), **features: list[Any]) -> crestline.Table:
    return crestline.load({"format": 1, "size": list(size), **features})


def box(west: float, south: float, east: float, north: float, **keys: Any) -> dict[str, Any]:
    return {"outline": [[west, south], [east, south], [east, north], [west, north]], **keys}


def oval(x: float, y: float, across: float, along: float, facing: float = 0) -> dict[str, Any]:
    return {"centre": [x, y], "size": [across, along], "facing": facing, "shape": "oval"}


@contextmanager
def diagram(name: str, rows: int, columns: int, height: float) -> Iterator[Iterator[Axes]]:
    with house_style():
        figure = Figure(figsize=(8, height), dpi=72)
        spacing = {"left": 0.03, "right": 0.985, "bottom": 0.2 / height, "top": 1 - 0.3 / height}
        yield iter(figure.subplots(rows, columns, gridspec_kw=spacing | {"wspace": 0.1, "hspace": 0.27}).flat)
        figure.savefig(IMAGES / f"{name}.svg", metadata={"Date": None})


def entitle(axes: Axes, words: str, ruling: Sighting) -> None:
    verdict, tone = ("clear", "clear") if ruling.visible else ("blocked", "blocked")
    axes.set_title(f"{words}: {verdict}", loc="left", size=9, weight="bold", color=TONES[tone])


def from_above(axes: Axes, words: str, scene: crestline.Table, *ends: Any) -> Canvas:
    ruling = crestline.sight(scene, *ends)
    marks = [Pin(mark.at, mark.tone) if isinstance(mark, Pin) else mark for mark in marks_of(ruling)]
    entitle(axes, words, ruling)
    return draw_plan(axes, scene, marks, labels=False)


def from_the_side(axes: Axes, words: str, scene: crestline.Table, *ends: Any, top: float = 6) -> Canvas:
    ruling = crestline.sight(scene, *ends)
    start = ruling.line[0][0]
    axes.set(xlim=(-start, scene.size[0] - start), ylim=(-top / 8, top), xticks=[], yticks=[], facecolor=SKY)
    entitle(axes, words, ruling)
    canvas = Canvas(axes)
    draw_profile(canvas, ruling, profile_of(ruling, margin=scene.size[0]))
    return canvas


def touching() -> None:
    house, across = table(building=[box(4, 1, 8, 4, height=3)]), ((1, 4, 1), (11, 4, 1))
    with diagram("sight-touching", 2, 3, 3.7) as panels:
        from_above(next(panels), "Along a wall", house, *across)
        from_above(next(panels), "Past a corner", house, (1, 2.5, 1), (9, 6.5, 1))
        from_the_side(next(panels), "Over a lip", house, (1, 2, 1.5), (9, 2, 5.5), top=6.2)
        from_the_side(next(panels), "Ending on a surface", house, (1, 2, 5), (6, 2, 3), top=6.2)
        from_above(next(panels), "Down a seam", table(building=[box(3, 1, 7.5, 4), box(5, 4, 9, 6)]), *across)
        corners = table(building=[box(3, 3.5, 6, 6), box(6, 1, 9, 3.5)])
        from_above(next(panels), "Where corners meet", corners, (2, 1, 1), (10, 6, 1))


def woods() -> None:
    wood, belt = [box(6, 0.5, 11.5, 6.5)], [box(5.5, 0.5, 6.5, 6.5)]
    with diagram("sight-woods", 2, 3, 3.7) as panels:
        from_above(next(panels), "2 in into a wood", table(wood=wood), (1, 3.5), (8, 3.5, 0.9))
        from_above(next(panels), "4 in into a wood", table(wood=wood), (1, 3.5), (10, 3.5, 0.9))
        from_above(next(panels), "Through a 1 in belt", table(wood=belt), (1, 3.5), (11, 3.5))
        two = table(wood=[box(0.5, 0.5, 3.5, 6.5), box(8.5, 0.5, 11.5, 6.5)])
        from_above(next(panels), "From edge to edge", two, (2, 3.5), (10, 3.5))
        ride = table(wood=[box(3, 0.5, 9, 6.5)], road=[{"path": [[0, 3.5], [12, 3.5]]}])
        from_above(next(panels), "Down a road", ride, (1, 3.5), (11, 3.5))
        from_the_side(next(panels), "Over the canopy", table(wood=[box(4, 1, 8, 6)]), (1, 3, 5), (11, 3, 2.6), top=6.2)


def crest() -> None:
    def hill(a: tuple[float, float], b: tuple[float, float], top: object) -> crestline.Table:
        units = [{"name": "A", "side": "Blue", "at": list(a)}, {"name": "B", "side": "Red", "at": list(b)}]
        return table((30, 15), hill=[{"name": "the hill", "contours": [oval(15, 7.5, 26, 14), top]}], unit=units)

    def mark_crest(plan: Canvas, scene: crestline.Table) -> None:
        (feature,) = crested_hills(scene)
        for ridge in ridges_of(feature):
            plan.line(ridge, INK, 1.1, ls=(0, (5, 1.5, 1, 1.5)), zorder=7)
        plan.dots(feature.summit, INK, 8, "^", zorder=8)
        plan.finish()

    round_top, long_top = oval(15, 7.5, 15, 11), oval(15, 7.5, 21, 7)
    bent_top = [[5, 5], [9, 2.8], [15, 7], [21, 2.8], [25, 5], [17, 13], [13, 13]]
    with diagram("sight-crest", 3, 2, 7) as panels:
        scene = hill((9.5, 5), (25, 5), round_top)
        plan = from_above(next(panels), "The summit is between them", scene, "A", "B")
        plan.line([(9.5, 5), (15, 7.5), (25, 5)], INK, 0.7, ls=DOTTED, zorder=8)
        plan.line([(15, 7.5), (15, 5)], INK, 0.7, zorder=8)
        plan.label("S, the summit", (15, 7.5))
        plan.label("F", (15, 5), TONES["blocked"], gap=9)
        mark_crest(plan, scene)
        for words, scene in (
            ("Across a bent top's ridge", hill((17.5, 11.8), (17, 2.5), bent_top)),
            ("Along one face of a ridge", hill((10.5, 5.2), (19.5, 5.2), long_top)),
        ):
            mark_crest(from_above(next(panels), words, scene, "A", "B"), scene)
        for words, x in (("Cresting, within 1 in of the crest", 14), ("Back from the crest", 9.5)):
            from_the_side(next(panels), words, hill((x, 7.5), (21.5, 7.5), round_top), "A", "B", top=4.5).finish()
        high = {"name": "a high hill", "contours": [oval(4, 7.5, size, size) for size in (7, 5, 3)]}
        low = {"name": "a low hill", "contours": [oval(15, 7.5, 7, 7)]}
        units = [{"name": "A", "side": "Blue", "at": [4, 7.5]}, {"name": "B", "side": "Red", "at": [28, 7.5]}]
        scene = table((30, 15), hill=[high, low], unit=units)
        from_the_side(next(panels), "High enough to see over", scene, "A", "B", top=5).finish()


def exposure() -> None:
    units = [{"name": "A", "at": [10, 1], "eye": 0.9}, {"name": "B", "type": "mk-iv", "at": [10, 39], "facing": 90}]
    screens = {
        "In the open": ("wall", []),
        "Behind a hedge": ("hedge", [{"path": [[5, 38], [15, 38]], "height": 0.45}]),
        "Hull-down": ("wall", [{"path": [[5, 38], [15, 38]], "height": 0.9}]),
        "Round a corner": ("building", [box(5, 37, 10.4, 38)]),
    }
    with diagram("sight-exposure", 1, 4, 1.75) as panels:
        for (words, (kind, entries)), axes in zip(screens.items(), panels, strict=True):
            scene = table((20, 40), unit=units, **{kind: entries})
            ruling, canvas = crestline.sight(scene, "A", "B"), Canvas(axes)
            axes.set(xlim=(7.9, 12.1), ylim=(-0.25, 2.3), xticks=[], yticks=[], aspect="equal", facecolor=SKY)
            axes.set_title(words, loc="left", size=9, weight="bold")
            axes.set_xlabel(f"{percent(ruling.exposure)} seen, cover: {ruling.cover}", color=INK, size=8.5)
            canvas.fill(shapely.box(0, -1, 20, 0), darker(GROUND, 0.1))
            for thing in (scene.unit("B"), *scene.features):
                colour = kind_colour(kind) if thing in scene.features else TONES["info"]
                for prism in thing.prisms:
                    face = shapely.box(prism.geometry.bounds[0], prism.bottom, prism.geometry.bounds[2], prism.top)
                    canvas.fill(face, lighter(colour, 0.15), darker(colour))
                    canvas.fill(face, None, INK, ls=DOTTED, zorder=3)


def table_file() -> None:
    corners = [[2, 1], [9, 1], [10.5, 4], [7, 6], [3, 5]]
    path = [[1, 2], [5, 2], [8, 5], [11, 5]]
    tank = {"name": "Able", "type": "sherman", "side": "US", "at": [5, 3], "facing": 60}
    contours = [oval(6, 3.5, 11, 6), oval(7, 3.7, 7, 4), oval(8, 3.8, 3.4, 2.4)]
    scenes = {
        "at = [5, 3], facing = 60": table(unit=[tank]),
        "contours, lowest first": table(hill=[{"contours": contours}]),
        "path and width": table(river=[{"path": path, "width": 1.5}]),
        "outline: its corners": table(lake=[{"outline": corners}]),
        "outline: centre, size, facing": table(
            building=[{"outline": {"centre": [6, 3.5], "size": [6, 3], "facing": 20}}]
        ),
        "outline: outer and holes": table(wood=[{"outline": {"outer": corners, "holes": [oval(6, 3.3, 4, 2.4)]}}]),
    }
    with diagram("table-file", 2, 3, 3.8) as panels:
        plans = [draw_plan(axes, scene, labels=False) for axes, scene in zip(panels, scenes.values(), strict=True)]
        for plan, words in zip(plans, scenes, strict=True):
            plan.axes.set_title(words, loc="left", size=9, weight="bold")
        unit, hill, river, lake, building, _ = plans
        unit.axes.set_xticks([0, 5, 11], ["0", "5", "x, east"])
        unit.axes.set_yticks([0, 3], ["0", "3"])
        unit.axes.text(0.2, 6.2, "y, north")
        turn = np.radians(np.linspace(0, 60, 20))
        unit.line([(5, 6.5), (5, 3), (9, 5.31)], INK, 0.7, ls=DOTTED, zorder=6)
        unit.line((5, 3) + 2.8 * np.column_stack([np.sin(turn), np.cos(turn)]), INK, 0.8, zorder=6)
        unit.label("60°", (6.8, 6), gap=0)
        for level, x in enumerate((2, 4.9, 8), 1):
            hill.label(f"{level} in", (x, 3.7), gap=0)
        river.marks([Polyline(path, "shade", dashed=True), *(Pin(point, "shade") for point in path)])
        lake.marks(Pin(point, "shade", str(number)) for number, point in enumerate(corners, 1))
        building.marks(
            [Polyline([(6, 3.5), (7.09, 6.5)], "shade", "20°", dashed=True), Pin((6, 3.5), "shade", "centre")]
        )
        for plan in plans:
            plan.finish()


if __name__ == "__main__":
    for remake in (touching, woods, crest, exposure, table_file):
        remake()
