"""Measuring, wrapping and styling matplotlib's text. Sizes are in points."""

import re
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any

import matplotlib
import matplotlib.style
from matplotlib.font_manager import FontProperties, fontManager
from matplotlib.patheffects import AbstractPathEffect, withStroke
from matplotlib.textpath import text_to_path

from crestline.terrain_models import palette
from crestline.viewer.style.captions import printable

SANS, MONO = "DejaVu Sans", "DejaVu Sans Mono"

_OTHER_SCRIPTS = (
    "Noto Sans CJK JP", "Noto Sans CJK SC", "Hiragino Sans", "PingFang SC", "Microsoft YaHei", "Yu Gothic",
    "Malgun Gothic", "WenQuanYi Zen Hei", "Noto Sans Devanagari", "Noto Sans Thai", "Nirmala UI", "Arial Unicode MS",
)  # fmt: skip
_UNIT_OF_LENGTH = re.compile(r" (in|cm|mm|ft)\b")
_DRAWING = threading.RLock()


@contextmanager
def house_style() -> Iterator[None]:
    """Draw and save inside this. Text is never read as mathematics, and a user's own style is set aside.

    Matplotlib's settings are global, so threads take turns.
    """
    style: dict[str, Any] = {
        "font.family": families(SANS),
        "font.size": 8,
        "text.parse_math": False,
        "text.color": palette.INK,
        "text.hinting": "no_hinting",
        "axes.edgecolor": palette.MUTED,
        "axes.labelcolor": palette.MUTED,
        "axes.linewidth": 0.6,
        "xtick.color": palette.MUTED,
        "ytick.color": palette.MUTED,
        "svg.fonttype": "none",
        "svg.hashsalt": "crestline",
        "pdf.fonttype": 42,
    }
    with _DRAWING, matplotlib.style.context(["default", style]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", r"Glyph \d+|Matplotlib currently does not support")
        yield


@cache
def families(first: str) -> list[str]:
    """A font, then those on this machine that hold the scripts it lacks."""
    installed = {font.name for font in fontManager.ttflist}
    generic = "monospace" if first == MONO else "sans-serif"
    return [first, *(name for name in _OTHER_SCRIPTS if name in installed), generic]


@lru_cache(maxsize=4096)
def width_of(text: str, size: float, bold: bool = False, family: str = SANS) -> float:
    font = FontProperties(family=families(family), size=size, weight="bold" if bold else "normal")
    return float(text_to_path.get_text_width_height_descent(text, font, False)[0]) if text else 0.0


def fitted(text: str, size: float, room: float, bold: bool = False) -> float:
    """The largest size, up to `size`, at which a line fits."""
    return size * min(1.0, room / max(width_of(text, size, bold), 1))


def wrapped(text: str, size: float, room: float, most: int, bold: bool = False, family: str = SANS) -> list[str]:
    """At most `most` lines, each no wider than `room`. What is left over becomes an ellipsis."""
    lines: list[str] = []
    for paragraph in text.splitlines():
        rest = printable(paragraph).strip()
        while rest and len(lines) <= most:
            end = min(len(rest), int(room / size * 2.6) + 1)
            while end > 1 and (width := width_of(rest[:end], size, bold, family)) > room:
                end = max(1, min(end - 1, int(end * room / width) + 1))
            if end < len(rest) and (space := rest.rfind(" ", 0, end + 1)) > 0:
                before_unit = _UNIT_OF_LENGTH.match(rest, space) and rest[space - 1].isdigit()
                end = earlier if before_unit and (earlier := rest.rfind(" ", 0, space)) > 0 else space
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
    return lines if len(lines) <= most else [*lines[: most - 1], lines[most - 1][:-2] + " …"]


def halo(width: float = 2.2, colour: str = palette.PAPER, alpha: float = 0.85) -> list[AbstractPathEffect]:
    """A pale edge that keeps a line or a word legible over terrain."""
    return [withStroke(linewidth=width, foreground=colour, alpha=alpha)]
