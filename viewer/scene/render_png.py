"""From a model to a finished PNG, with its labels and caption."""

import io

import numpy as np
import shapely
from matplotlib.figure import Figure
from PIL import Image

from crestline.terrain_models import palette
from crestline.viewer.plan.canvas import Canvas, Style
from crestline.viewer.scene.camera import Camera
from crestline.viewer.scene.model import SceneModel
from crestline.viewer.scene.render_process import photograph
from crestline.viewer.style.lettering import house_style, wrapped

_LARGEST_DRAWN = 4096
_MOST_AVOIDED = 600
"""Labels keep off this many figures, and as many pieces of a ruling's lines."""

_CROWD, _MOST_TAGS = 20, 60
"""In a crowd, tags are smaller. Beyond the most, names are bare and are left out where they have no room."""

_PAGE_POINTS = 880
"""The longer side of the picture, as far as the size of its lettering goes."""


def developed(model: SceneModel, camera: Camera, size: tuple[int, int], caption: str) -> bytes:
    """The picture is drawn larger and shrunk, which smooths edges with any GL."""
    times = 2 if 2 * max(size) <= _LARGEST_DRAWN else 1
    image = Image.fromarray(photograph(model, camera, (size[0] * times, size[1] * times))).convert("RGB")
    image = image.resize(size, Image.Resampling.LANCZOS)
    words = lettering(model, camera, size, caption)
    image.paste(words, mask=words)
    file = io.BytesIO()
    image.save(file, "png")
    return file.getvalue()


def lettering(model: SceneModel, camera: Camera, size: tuple[int, int], caption: str) -> Image.Image:
    """The labels and the caption, on a clear sheet."""
    with house_style():
        return _lettering(model, camera, size, caption)


def _lettering(model: SceneModel, camera: Camera, size: tuple[int, int], caption: str) -> Image.Image:
    dpi = max(72 * max(size) / _PAGE_POINTS, 72)
    figure = Figure(figsize=(size[0] / dpi, size[1] / dpi), dpi=dpi)
    canvas = Canvas(figure.add_axes((0, 0, 1, 1), xlim=(-1, 1), ylim=(-1, 1)))
    canvas.axes.set_axis_off()
    if caption:
        _caption(canvas, caption, size[0] / dpi * 72)
    _ask_for_labels(canvas, model, camera, size[0] / size[1])
    _keep_labels_off(canvas, model, camera, size[0] / size[1])
    canvas.finish()
    file = io.BytesIO()
    figure.savefig(file, format="png", dpi=dpi, transparent=True)
    return Image.open(file).convert("RGBA").resize(size)


def _ask_for_labels(canvas: Canvas, model: SceneModel, camera: Camera, aspect: float) -> None:
    places = camera.project([label.at for label in model.labels], aspect)
    in_view = [(label, place) for label, place in zip(model.labels, places, strict=True) if (np.abs(place) <= 1).all()]
    tags = [(label, place) for label, place in in_view if label.tag]
    tag: Style = "small tag" if len(tags) > _CROWD else "tag"
    # A ruling's labels come last, and are the ones to keep as tags in a crowd.
    for number, (label, place) in enumerate(tags[::-1][:_MOST_AVOIDED]):
        canvas.label(label.text, place, label.colour, tag if number < _MOST_TAGS else "name", 7)
        canvas.keep_clear(shapely.Point(place), 4)
    for label, place in in_view:
        if not label.tag:
            canvas.label(label.text, place, label.colour, "place", 0)
    for words, points in model.elevations:
        places = camera.project(points, aspect)
        canvas.label(words, places[(np.abs(places) <= 1).all(axis=1)], palette.ELEVATION, "elevation", 0)


def _keep_labels_off(canvas: Canvas, model: SceneModel, camera: Camera, aspect: float) -> None:
    for corners in model.figures[:_MOST_AVOIDED]:
        if np.isfinite(places := camera.project(corners, aspect)).all():
            canvas.keep_visible(shapely.MultiPoint(places).convex_hull)
    for stroke, parts in model.strokes.items():
        if stroke.is_cased:
            ends = camera.project(np.concatenate(parts), aspect).reshape(-1, 2, 2)
            for piece in shapely.linestrings(ends[(np.abs(ends) <= 1).all(axis=(1, 2))][:_MOST_AVOIDED]):
                canvas.keep_clear(piece)


def _caption(canvas: Canvas, caption: str, width: float) -> None:
    box = {"boxstyle": "round,pad=0.6", "fc": palette.PAPER, "ec": palette.RULE, "alpha": 0.92}
    lines = "\n".join(wrapped(caption, 9.5, width * 0.6, 4))
    text = canvas.axes.text(-0.965, -0.945, lines, size=9.5, va="bottom", linespacing=1.4, bbox=box, zorder=30)
    extent = text.get_window_extent().transformed(canvas.axes.transData.inverted())
    canvas.keep_clear(shapely.box(*extent.extents), 8)
