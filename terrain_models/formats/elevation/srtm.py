"""SRTM's `.hgt` tiles: a square of big-endian 16-bit metres, one degree across, placed only by the file's name."""

import math
import re

import numpy as np

from crestline.terrain_models.errors import FileError
from crestline.terrain_models.formats.common.foreign import damaged, expect
from crestline.terrain_models.formats.common.frames import DEGREES
from crestline.terrain_models.formats.common.job import ImportJob
from crestline.terrain_models.formats.elevation.rasters import Raster, check_cells, in_metres, north_up

_CORNER = re.compile(r"([NS])(\d\d)_?([EW])(\d{3})", re.IGNORECASE)
_NARROW_TILE = 3601, 1801
"""Far from the equator, some tiles have half as many columns."""


def read_hgt(job: ImportJob, content: bytes) -> Raster:
    side = math.isqrt(len(content) // 2)
    rows, columns = _NARROW_TILE if len(content) == 2 * math.prod(_NARROW_TILE) else (side, side)
    if len(content) != 2 * rows * columns:
        expect(job.path, content, "an SRTM tile", None)
        raise damaged(job.path, f"its {len(content):,} bytes do not make a square of heights")
    corner = _CORNER.search(job.path.name)
    if corner is None or int(corner[2]) > 90 or int(corner[4]) > 180:
        raise FileError(
            f"{job.path}: only its name says where an SRTM tile is. Name it for its south-west corner, as N46E007.hgt."
        )
    check_cells(job, columns, rows)
    south = int(corner[2]) * (1 if corner[1].upper() == "N" else -1)
    west = int(corner[4]) * (1 if corner[3].upper() == "E" else -1)
    job.assume(f"From its name, its south-west corner is at latitude {south}° and longitude {west}°.")
    heights = in_metres(job, np.frombuffer(content, ">i2").astype(np.float32).reshape(rows, columns), None, None)
    # The outermost samples lie on the whole degrees, so their cells reach half a cell beyond.
    across, down = 1 / (columns - 1), 1 / (rows - 1)
    return Raster(heights, north_up(west - across / 2, south + 1 + down / 2, across, down), DEGREES)
