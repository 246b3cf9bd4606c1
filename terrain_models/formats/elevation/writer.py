"""The ground as a 16-bit greyscale PNG, north up: black is the table top and white the highest contour."""

import io
import json

import numpy as np
from PIL import Image, PngImagePlugin

from crestline.terrain_models.table.internals import scale_of, terrain_of
from crestline.terrain_models.table.table import Table

_PIXELS_PER_INCH = 10
_FEWEST_PIXELS, _MOST_PIXELS = 512, 4096
_WHITE = 65_535


def encode(table: Table) -> bytes:
    """Each pixel is the ground at its centre. A text chunk gives the true size and height."""
    scale, longest = scale_of(table), max(table.size)
    pixels = np.clip(round(scale.to_inches(longest) * _PIXELS_PER_INCH), _FEWEST_PIXELS, _MOST_PIXELS)
    columns, rows = (max(round(pixels * side / longest), 1) for side in table.size)
    xs = scale.snap_all((np.arange(columns) + 0.5) * table.size[0] / columns).astype(np.int64)
    ys = scale.snap_all((np.arange(rows, 0, -1) - 0.5) * table.size[1] / rows).astype(np.int64)
    index, step = terrain_of(table).index, terrain_of(table).contour_height
    heights = np.array([index.ground_heights(np.column_stack([xs, np.full(columns, y)])) for y in ys])
    top = int(heights.max()) or scale.snap(step)
    greys = -(-heights * _WHITE // top)  # Rounded up, so that no contour is read back below its own height.
    facts = PngImagePlugin.PngInfo()
    stated = {"size": table.size, "units": scale.name, "top": top / scale.steps, "step": step}
    facts.add_text("crestline", json.dumps(stated | ({"profile": "sloped"} if index.has_slopes else {})))
    file = io.BytesIO()
    Image.fromarray(greys.astype(np.uint16)).save(file, "PNG", pnginfo=facts)
    return file.getvalue()
