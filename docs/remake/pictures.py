"""Remake the manual's printed pages and 3D pictures: `python docs/remake/pictures.py`."""

import io
from pathlib import Path
from typing import Any

from PIL import Image

import crestline
from crestline.viewer.drawing import picture_bytes
from crestline.viewer.print.cutouts import pages_of
from crestline.viewer.print.paper import paper_size
from crestline.viewer.style.lettering import house_style

IMAGES = Path(__file__).parents[1] / "images"


def keep(name: str, *pages: bytes) -> None:
    """Save pages side by side, in few colours."""
    images = [Image.open(io.BytesIO(page)) for page in pages]
    joined = Image.new("RGB", (sum(image.width for image in images), images[0].height))
    for number, image in enumerate(images):
        joined.paste(image, (number * image.width, 0))
    few = joined.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE)
    few.save(IMAGES / f"{name}.png", optimize=True)


def rendered(subject: Any, **options: Any) -> bytes:
    file = io.BytesIO()
    crestline.render(subject, file, **options)
    return file.getvalue()


def aids(table: crestline.Table) -> list[bytes]:
    with house_style():
        pages = pages_of(table, paper_size("letter"))
        files = [io.BytesIO() for _ in pages]
        for page, file in zip(pages, files, strict=True):
            page.savefig(file, format="png", dpi=55)
    return [file.getvalue() for file in files]


def main() -> None:
    table, farmland, steppe = map(crestline.load, ("abbey-ridge", "farmland", "steppe"))
    rulings = {
        "ruling": crestline.sight(table, "Able", "Anton", suggest=True),
        "shot": crestline.shot(table, "Baker", "Bruno"),
        "template": crestline.template(table, "shell-burst", (40, -100), (66, 34.5), "Baker", 3),
        "route": crestline.route(table, "Baker", (84, 58), sightings=True),
        "reach": crestline.reach(table, "Baker", 4),
        "appraisal": crestline.appraise(crestline.load("ruined-town")),
        "hex-sight": crestline.sight(farmland, "Arrow", "Boar"),
        "hex-route": crestline.route(steppe, "Strela", "O16"),
    }
    for name, ruling in rulings.items():
        keep(name, picture_bytes(ruling, dpi=100))
    keep("aids", *aids(table))
    keep("battlefield", rendered(table, size=(1280, 720)))
    keep("eyes", rendered(crestline.sight(table, "Baker", "Caesar"), size=(1100, 500), eyes="Baker"))
    town = crestline.load("ruined-town")
    keep("ruined-town", rendered(crestline.sight(town, "Cedar", "Rook"), size=(1440, 900)))
    keep("hex-3d", rendered(farmland, size=(1200, 700)))


if __name__ == "__main__":
    main()
