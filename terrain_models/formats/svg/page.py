"""The page of an exported SVG plan, and what its elements carry."""

import json
from collections.abc import Iterable, Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models import palette
from crestline.terrain_models.formats.common import roundtrip_metadata
from crestline.terrain_models.table.table import Table


class SvgPage:
    """The page, whose own units are the table's, with y turned to run down."""

    def __init__(self, table: Table) -> None:
        (self.width, self.depth), unit = table.size, table.length_unit
        self.pen = max(table.size) / 1400
        self.root = Element("svg", xmlns="http://www.w3.org/2000/svg")
        self.root.attrib |= {
            "xmlns:inkscape": "http://www.inkscape.org/namespaces/inkscape",
            "xmlns:sodipodi": "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd",
            "width": f"{number_text(self.width)}{unit}",
            "height": f"{number_text(self.depth)}{unit}",
            "viewBox": f"0 0 {number_text(self.width)} {number_text(self.depth)}",
            roundtrip_metadata.ATTRIBUTE: json.dumps(roundtrip_metadata.heading_of(table)),
        }
        SubElement(self.root, "title").text = table.name
        self.path(self.layer("table", fixed=True), self.outline(shapely.box(0, 0, *table.size)), fill=palette.GROUND)

    def layer(self, name: str, *, fixed: bool = False, **style: Any) -> Element:
        """A `fixed` layer is locked, and is not imported."""
        keys = {"inkscape:groupmode": "layer", "inkscape:label": name}
        keys |= (
            {"sodipodi:insensitive": "true", roundtrip_metadata.ATTRIBUTE: roundtrip_metadata.DECORATION}
            if fixed
            else {}
        )
        return SubElement(self.root, "g", keys | _style(style))

    def path(self, parent: Element, commands: str, **style: Any) -> Element:
        return SubElement(parent, "path", {"d": commands} | _style(style))

    def line(self, points: Iterable[Any]) -> str:
        return "M " + " L ".join(f"{number_text(x)},{number_text(self.depth - y)}" for x, y in points)

    def outline(self, polygon: Shape) -> str:
        return " ".join(f"{self.line(ring.coords[:-1])} Z" for ring in shapely.get_rings(shapely.get_parts(polygon)))

    def lettering(self, size: float) -> Element:
        style = {"font_family": "sans-serif", "font_size": size, "text_anchor": "middle", "fill": palette.INK}
        return self.layer("names", fixed=True, **style)

    def text(self, parent: Element, words: str, x: float, y: float, **style: Any) -> None:
        place = {"x": number_text(x), "y": number_text(self.depth - y)}
        SubElement(parent, "text", place | _style(style)).text = words


def carrying(element: Element, piece: roundtrip_metadata.ExportedShape) -> Element:
    element.attrib |= {"inkscape:label": piece.name, roundtrip_metadata.ATTRIBUTE: json.dumps(piece.keys)}
    return element


def _style(style: Mapping[str, Any]) -> dict[str, str]:
    return {
        key.replace("_", "-"): value if isinstance(value, str) else number_text(value) for key, value in style.items()
    }


def number_text(value: float) -> str:
    return f"{value:.5f}".rstrip("0").rstrip(".")


def decorative(element: Element) -> Element:
    """The same element, marked as only there to be looked at."""
    element.set(roundtrip_metadata.ATTRIBUTE, roundtrip_metadata.DECORATION)
    return element
