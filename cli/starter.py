"""The table that `crestline new` writes, fitted to any size."""

import re
from pathlib import Path

from crestline.rules.core.loading import load_untrusted
from crestline.terrain_models.document.reading import parse
from crestline.terrain_models.document.serialise import json_text, toml_value
from crestline.terrain_models.errors import FileError, TableError
from crestline.terrain_models.table.internals import scale_of

_SMALLEST_INCHES = 12

# <x,y> is a place, as percentages of the table's sides, and <n> is a length in inches.
_STARTER = """\
# A Crestline table. Measure from the south-west corner: x to the east, y to the north.
# A length is a number in `units`, or text such as "6ft", "120cm" or '3 1/2"'.
format = 1
name = "My table"
units = $units  # in, cm or mm
size = $size  # west to east, south to north
rules = "grant"  # `crestline rules` lists the others; or the path of your own
# settings = { wood_depth = <3>, units_block = true }

[[hill]]
name = "Hill 60"
contours = [  # lowest first, each inside the last; each is one step up
  [<30,30>, <62,26>, <68,56>, <54,72>, <32,64>],
  { centre = <49,48>, size = <18,22>, shape = "oval" },
]
# crest = false  # for a flat top that hides nobody
# profile = "sloped"  # for smooth slopes in place of steps

[[wood]]  # [[swamp]] and [[lake]] are the same, with no height
name = "Long Wood"
outline = [<72,18>, <94,16>, <95,44>, <78,48>]  # the corners, in order round the edge
height = <3>

[[building]]
name = "Farm"
outline = { centre = <16,62>, size = <6,6>, facing = 15 }  # a box, turned clockwise
height = <2>
# roof = "gable"  # or "hip"

[[river]]  # also [[stream]], [[road]] and [[ford]]
path = [<0,84>, <50,88>, <100,82>]  # the centre line, downstream
width = <3>

[[road]]
path = [<25,0>, <25,100>]

[[bridge]]
path = [<25,78>, <25,94>]
class = 2  # 1 bears anything, 5 only men and horses

[[hedge]]  # also [[wall]]
path = [<6,40>, <20,40>]

[[unit]]
name = "Able"
type = "sherman"  # `crestline rules grant` shows the catalogue
side = "US"
at = <38,12>  # its centre
facing = 20  # degrees clockwise from north, or a compass point such as "NE"

[[unit]]
name = "Anton"
type = "mk-iv"
side = "German"
at = <62,75>
facing = 200
"""


def starter_text(path: Path, size: list[str], units: str) -> str:
    """The starter table for a file of that name."""
    if path.suffix.lower() not in (".toml", ".json"):
        raise FileError(f"{path}: a table is a .toml or .json file. Try {path.stem or 'table'}.toml.")
    if len(size) != 2:
        raise TableError("--size: give a width and a depth, such as 72,48 or 6ft,4ft.")
    empty = load_untrusted({"format": 1, "units": units, "size": size})
    scale = scale_of(empty)
    if scale.to_inches(min(empty.size)) < _SMALLEST_INCHES:
        raise TableError(f"--size: the starter needs {_SMALLEST_INCHES} in each way. For feet, write --size 6ft,4ft.")

    def filled(blank: re.Match[str]) -> str:
        numbers = [float(number) for number in blank[1].split(",")]
        if len(numbers) == 1:
            return f"{round(scale.from_inches(numbers[0]), 1):g}"
        return toml_value([round(side * share / 100) for side, share in zip(empty.size, numbers, strict=True)])

    text = re.sub(r"<([\d,]+)>", filled, _STARTER).replace("$units", toml_value(scale.name))
    text = text.replace("$size", toml_value(empty.to_dict()["size"]))
    return json_text(parse(text, str(path))) if path.suffix.lower() == ".json" else text
