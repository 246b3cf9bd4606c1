"""How large a drawing's page is, and so how large its table."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from crestline.geometry.primitives.lattice import Floats
from crestline.terrain_models.errors import FileError
from crestline.terrain_models.formats.common.job import ImportJob
from crestline.terrain_models.formats.svg.coordinates import NUMBER, PIXELS, view_box
from crestline.terrain_models.formats.svg.styles import Style

_ABSOLUTE = re.compile(rf"\s*({NUMBER})\s*(in|cm|mm|pt|pc|px|)\s*", re.IGNORECASE)
_SMALL_PAGE_INCHES = 18
_LARGEST_BARE_PAGE = 200
"""A page with no units and no side longer than this is counted in the table's units."""

_PIXELS_TO_THE_INCH = {
    rb'Generator: Adobe Illustrator|ns\.adobe\.com/AdobeIllustrator|<svg[^>]* id="Layer_1" data-name=': 72,
    rb'inkscape:version="0\.(4|91)': 90,
}
"""For the programs that do not count the usual 96, by the marks that they leave at the top of a file."""


class DrawingPage(NamedTuple):
    """`pixels` is its size, and `unit` what that was given in. `view` is the size of its view box."""

    pixels: Floats
    unit: str
    view: Floats | None
    pixels_to_the_inch: int

    @property
    def is_metric(self) -> bool:
        """Inkscape saves a page that was set up in inches as millimetres."""
        halves = 2 * self.pixels / PIXELS["in"]
        return self.unit in ("mm", "cm") and bool(np.abs(halves - np.round(halves)).max() >= 0.01)


def page_of(job: ImportJob, root: Element, style: Style, content: bytes) -> DrawingPage:
    """A size such as 100% only fits the drawing to a window, so it is passed over."""
    box = view_box(root.get("viewBox"))
    view = None if box is None else box[2:]
    lengths = [
        _ABSOLUTE.fullmatch(style.get(key, "-")) or _ABSOLUTE.fullmatch(root.get(key, ""))
        for key in ("width", "height")
    ]
    sides = np.array([float(found[1]) * PIXELS[found[2].lower()] if found else np.nan for found in lengths])
    if view is not None and np.isnan(sides).any():
        sides = view * (1 if np.isnan(sides).all() else np.nanmax(sides / view))
    if not ((sides > 0) & (sides < 1e9)).all():
        raise FileError(f"{job.path}: the drawing has no page size. Give it a width and height, or a viewBox.")
    unit = next((found[2].lower() for found in lengths if found), "")
    density = next((count for mark, count in _PIXELS_TO_THE_INCH.items() if re.search(mark, content[:3000])), 96)
    return DrawingPage(sides, unit, view, density)


def page_scale(job: ImportJob, page: DrawingPage, *, quiet: bool) -> float:
    """Table units to a pixel."""
    if job.options.scale is not None:
        return job.options.scale * (1 if page.view is None else float((page.view / page.pixels).max()))
    real = job.inch / PIXELS["in"]
    if quiet and job.options.size is None:
        return real
    longest = page.pixels.max()
    if job.size is not None:
        scale, how = job.fit(tuple(page.pixels)), "is fitted to the table from its south-west corner"
    elif page.unit not in ("", "px"):
        scale, how = real, "is the table, at its real size"
        if longest < _SMALL_PAGE_INCHES * PIXELS["in"]:
            job.advice.append("That is a small table. If the page is a plan of a larger one, give --size.")
    elif longest <= _LARGEST_BARE_PAGE:
        scale, how = 1, f"has no real units, so each of its own is 1 {job.units}"
    elif longest >= 2 * _SMALL_PAGE_INCHES * page.pixels_to_the_inch:
        scale, how = job.inch / page.pixels_to_the_inch, f"is in pixels, at {page.pixels_to_the_inch} to the inch"
    else:
        scale, how = job.fit(tuple(page.pixels)), "has no real units, so it is fitted to the usual table"
    width, depth = page.pixels * scale
    job.assume(f"The page {how}: {width:.5g} × {depth:.5g} {job.units} (--size, --scale).")
    return scale
