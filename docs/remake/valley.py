"""Remake the README's picture: `python docs/remake/valley.py`.

The ground is an invented survey, which Crestline imports as it would a real one. The rest is added as a designer would.
"""

import tempfile
from pathlib import Path

import numpy as np
import shapely
from PIL import Image

import crestline

IMAGE = Path(__file__).parents[1] / "images" / "valley.jpg"
WIDTH, DEPTH = 84, 52
"""Inches."""

CELLS_TO_AN_INCH, METRES_TO_AN_INCH = 4, 30.48
STEP_FEET, RIVER_FEET = 50, 599


def curve(*points: tuple[float, float]) -> list[list[float]]:
    """A path with its corners cut off, again and again."""
    path = np.array(points, float)
    for _ in range(3):
        cuts = np.stack([0.75 * path[:-1] + 0.25 * path[1:], 0.25 * path[:-1] + 0.75 * path[1:]], 1)
        path = np.vstack([path[0], cuts.reshape(-1, 2), path[-1]])
    return path.round(2).tolist()


RIVER = curve((52, 54), (50, 45), (40, 38), (39, 28), (40, 18), (40.5, 14), (48, 8), (47, -2))
HILLS = [(12, 44, 15, 6.2), (29, 51, 9, 3), (8, 6, 11, 3.2), (75, 47, 14, 6.5), (79, 7, 10, 3), (23, 29, 6, 1.2)]
"""The place, breadth and height of each, in inches."""


def survey() -> np.ndarray:
    """Heights in feet, with the first row to the north."""
    x, y = np.meshgrid(np.arange(WIDTH * CELLS_TO_AN_INCH), np.arange(DEPTH * CELLS_TO_AN_INCH)[::-1])
    x, y = (x + 0.5) / CELLS_TO_AN_INCH, (y + 0.5) / CELLS_TO_AN_INCH
    random = np.random.default_rng(3)

    def noise(inches: float) -> np.ndarray:
        coarse = random.standard_normal((int(DEPTH / inches) + 2, int(WIDTH / inches) + 2), np.float32)
        return np.asarray(Image.fromarray(coarse).resize(x.shape[::-1], Image.Resampling.BICUBIC))

    hills = sum(high * np.exp(-((x - east) ** 2 + (y - north) ** 2) / broad**2) for east, north, broad, high in HILLS)
    gullies = 1.15 - 0.3 * np.abs(noise(8)) + 0.07 * noise(3.5)
    from_river = shapely.distance(shapely.LineString(RIVER), shapely.points(x, y))
    banks = np.clip((from_river - 2.3) / 2.6, 0, 1)
    uplands = hills * gullies * np.clip((from_river - 4) / 8, 0, 1)
    return np.asarray(RIVER_FEET + STEP_FEET * (1.25 * banks + uplands + 0.012 * from_river * banks))


def imported() -> crestline.Table:
    heights = survey()
    header = f"ncols {heights.shape[1]}\nnrows {len(heights)}\nxllcorner 0\nyllcorner 0\n"
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "valley.asc")
        np.savetxt(
            file, heights, "%.2f", header=f"{header}cellsize {METRES_TO_AN_INCH / CELLS_TO_AN_INCH}", comments=""
        )
        options = {"size": (WIDTH, DEPTH), "feet_per_inch": 100, "height_unit": "ft", "smooth": 0.6}
        return crestline.import_file(file, profile="sloped", **options).table


def dressed(table: crestline.Table) -> crestline.Table:
    table = table.add("river", name="River Aune", path=RIVER, width=3.6)
    table = table.add("road", path=curve((-1, 24), (10, 22), (22, 18), (30, 21), (35.5, 21)), width=1.8)
    table = table.add("road", path=curve((43.9, 21), (52, 21), (62, 24), (72, 22), (85, 25)), width=1.8)
    table = table.add("road", path=curve((57, 22.4), (58, 30), (63, 36), (60, 44), (62, 53)), width=1.3)
    table = table.add("bridge", name="Aune Bridge", path=[[34.6, 21], [44.8, 21]], width=2.3, base=0.3, height=0.75)
    woods = {
        "Hanger Wood": [(22, 40), (27, 45), (35, 46), (35, 40), (30, 35), (23, 35)],
        "Long Copse": [(60, 8), (64, 14), (72, 16), (74, 11), (68, 5), (61, 3)],
        "The Spinney": [(20, 7), (23, 12), (30, 11), (32, 6), (26, 3)],
    }
    for name, corners in woods.items():
        table = table.add("wood", name=name, outline=shapely.Polygon(corners).buffer(-2).buffer(2.6), height=2.4)
    houses = [(49, 24.4, 3.6, 0), (53.6, 25.2, 3, 80), (50.5, 17.6, 4, 0), (56, 18.6, 3.4, -15), (61.5, 20, 3, -5)]
    houses += [(62, 27.4, 4.2, 0), (54.6, 30.4, 3, 75), (67, 26.4, 3, 10), (17, 23.6, 3.6, 15)]
    for number, (x, y, length, turn) in enumerate(houses):
        outline = shapely.affinity.rotate(shapely.box(x - length / 2, y - 1.1, x + length / 2, y + 1.1), -turn)
        table = table.add(
            "building", outline=outline, height=1.3, roof="hip" if number % 3 == 2 else "gable", roof_height=0.9
        )
    table = table.add("hedge", path=[[47, 28], [47, 33], [52, 35]])
    table = table.add("hedge", path=[[6, 26], [7, 30], [14, 29.5]])
    table = table.add("wall", path=[[48.5, 14], [57, 14], [58, 16]])
    for name, kind, side, x, y, facing in FORCES:
        table = table.add("unit", name=name, type=kind, side=side, at=[x, y], facing=facing)
    return table


FORCES = [
    ("Able", "sherman", "Blue", 23, 28.5, 95),
    ("Baker", "sherman", "Blue", 29, 20.4, 80),
    ("Charlie", "sherman", "Blue", 13, 15, 70),
    ("Scout", "observer", "Blue", 13, 41, 100),
    ("Anton", "mk-iv", "Red", 54, 38, 250),
    ("Bruno", "mk-iv", "Red", 70, 22.8, 270),
    ("Caesar", "mk-iv", "Red", 54, 9.5, 300),
    ("Spotter", "observer", "Red", 73, 42, 250),
]


def main() -> None:
    with tempfile.TemporaryFile() as file:
        crestline.render(dressed(imported()), file, size=(1800, 920), bearing=6)
        Image.open(file).save(IMAGE, quality=88, subsampling=0)


if __name__ == "__main__":
    main()
