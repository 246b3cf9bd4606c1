"""A GIF in which the table turns once round, or a unit looks all round it."""

import io
import math
from dataclasses import replace

import numpy as np
from PIL import Image

from crestline.geometry.primitives.outlines import heading
from crestline.terrain_models.table.table import Table
from crestline.viewer.scene.camera import Camera, overlooking
from crestline.viewer.scene.model import SceneModel
from crestline.viewer.scene.render_png import lettering
from crestline.viewer.scene.render_process import film

FRAMES = 48
LONGEST_SIDE = 900
"""In pixels. A larger GIF is too heavy to send to anyone."""

_FRAME_MILLISECONDS = 120
_OVERSIZE = 1.5
"""Frames are drawn this much larger and shrunk, which smooths their edges."""


def gif_of(table: Table, model: SceneModel, first: Camera, size: tuple[int, int], caption: str, is_eye: bool) -> bytes:
    """Names are left out, since they would jump about from frame to frame."""
    shrink = min(LONGEST_SIDE / max(size), 1)
    width, height = (round(side * shrink) for side in size)
    cameras = _looking_round(first) if is_eye else _going_round(table, first, width / height)
    model.clear_labels()
    words = lettering(model, first, (width, height), caption)
    frames = []
    for pixels in film(model, cameras, (round(width * _OVERSIZE), round(height * _OVERSIZE))):
        frame = Image.fromarray(pixels).convert("RGB").resize((width, height), Image.Resampling.LANCZOS)
        frame.paste(words, mask=words)
        frames.append(frame)

    # One palette for all, or the colours would flicker.
    sample = Image.fromarray(np.vstack([np.asarray(frame) for frame in frames[:: FRAMES // 4]]))
    colours = sample.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    start, *rest = (frame.quantize(palette=colours, dither=Image.Dither.NONE) for frame in frames)
    file = io.BytesIO()
    start.save(file, "gif", save_all=True, append_images=rest, duration=_FRAME_MILLISECONDS, loop=0)
    return file.getvalue()


def _bearings(first: Camera) -> list[float]:
    east, north, _ = np.subtract(first.focus, first.position) if first.up[2] else first.up
    return [math.degrees(math.atan2(east, north)) + 360 * frame / FRAMES for frame in range(FRAMES)]


def _going_round(table: Table, first: Camera, aspect: float) -> list[Camera]:
    """The camera keeps a circle in view: the one round the table, or else round what the first camera shows."""
    way = np.subtract(first.focus, first.position)
    distance = float(np.linalg.norm(way))
    centre, radius = np.divide(table.size, 2), math.hypot(*table.size) / 2
    shown = distance * math.tan(math.radians(first.angle / 2)) * aspect
    if shown < max(table.size) / 2.5:
        centre, radius = np.array(first.focus[:2]), shown
    circle = [(*(centre + radius * np.array(heading(degrees))), 0) for degrees in range(0, 360, 3)]
    dip = round(math.degrees(math.asin(min(-way[2] / distance, 1))), 3)
    return [overlooking(table, circle, bearing, dip, aspect) for bearing in _bearings(first)]


def _looking_round(first: Camera) -> list[Camera]:
    x, y, _ = first.position
    reach = math.dist(first.position[:2], first.focus[:2]) or 1
    ways = map(heading, _bearings(first))
    return [replace(first, focus=(x + reach * east, y + reach * north, first.focus[2])) for east, north in ways]
