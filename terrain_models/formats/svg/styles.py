"""The CSS cascade in a drawing: presentation attributes, then every style sheet in it, then each `style` attribute."""

import re
from collections.abc import Iterator, Mapping
from typing import Any
from xml.etree.ElementTree import Element

from crestline.terrain_models.formats.common.job import ImportJob

Style = Mapping[str, str]

_INHERITED = {
    "color": "black",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "clip-rule": "nonzero",
    "font-size": "16",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "visibility": "visible",
}
"""With their initial values."""

_MEDIA = ("all", "screen", "")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,([^()]*))?\)")
_LONGEST_VALUE = 1000


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


class Cascade:
    def __init__(self, job: ImportJob, root: Element) -> None:
        import cssselect2

        self._job = job
        matcher = cssselect2.Matcher()
        has_rules = False
        for sheet in root.iter():
            if tag_of(sheet) == "style" and self._applies(sheet.get("media", "")):
                for selector, declarations in self._rules("".join(sheet.itertext())):
                    matcher.add_selector(selector, declarations)
                    has_rules = True
        self._matched: dict[Element, list[Any]] = {}
        for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree() if has_rules else ():
            matches = [payload for _, _, pseudo_element, payload in matcher.match(wrapper) if pseudo_element is None]
            self._matched[wrapper.etree_element] = [declaration for payload in matches for declaration in payload]

    def declared(self, element: Element) -> dict[str, str]:
        """What style sheets and the `style` attribute say of an element."""
        declarations = [*self._matched.get(element, ()), *_declarations(element.get("style", ""))]
        return {name: value for name, value, _ in sorted(declarations, key=lambda declaration: declaration[2])}

    def computed(self, element: Element, parent: Style) -> Style:
        """An element's properties and attributes. A clone's `parent` is its `use`, not the original's parent."""
        style = _INHERITED | {name: parent[name] for name in parent if name in _INHERITED or name.startswith("--")}
        own = element.attrib | self.declared(element)
        variables = style | own
        for name, written in own.items():
            value = written.strip()
            if "var(" in value and len(value) < _LONGEST_VALUE:
                value = _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or "unset"), value).strip()
            if value == "inherit" and name in parent:
                style[name] = parent[name]
            elif value == "initial" and name in _INHERITED:
                style[name] = _INHERITED[name]
            elif value not in ("", "inherit", "initial", "unset"):
                style[name] = value
        return style

    def _applies(self, media: str) -> bool:
        if any(query.strip().lower() in _MEDIA for query in media.split(",")):
            return True
        self._job.leave_out(f"The styles for {media.strip()[:40]!r}", "only those for every screen are read")
        return False

    def _rules(self, sheet: Any) -> Iterator[tuple[Any, list[tuple[str, str, bool]]]]:
        import cssselect2
        import tinycss2

        for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
            if rule.type == "qualified-rule":
                try:
                    selectors = cssselect2.compile_selector_list(rule.prelude)
                except cssselect2.SelectorError:
                    self._job.leave_out(f"The style {tinycss2.serialize(rule.prelude)[:40]!r}", "it cannot be read")
                    continue
                yield from ((selector, _declarations(rule.content)) for selector in selectors)
            elif rule.type == "at-rule" and rule.lower_at_keyword == "media":
                if self._applies(tinycss2.serialize(rule.prelude)):
                    yield from self._rules(rule.content or "")
            elif rule.type == "at-rule" and rule.lower_at_keyword != "font-face":
                self._job.leave_out(f"@{rule.lower_at_keyword}", "such styles are not read")


def _declarations(source: Any) -> list[tuple[str, str, bool]]:
    """Each property's name and value, and whether it is `!important`."""
    import tinycss2

    parsed = tinycss2.parse_blocks_contents(source, skip_comments=True) if source else []
    return [
        (each.name if each.name.startswith("--") else each.lower_name, tinycss2.serialize(each.value), each.important)
        for each in parsed
        if each.type == "declaration"
    ]


def share(value: str) -> float:
    """An opacity."""
    found = re.fullmatch(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)(%?)", value.strip())
    return float(found[1]) / (100 if found[2] else 1) if found else 1.0


def colour_of(style: Style, key: str) -> tuple[float, ...] | None:
    """The red, green, blue and opacity of the `fill` or `stroke`; None if it paints nothing. A pattern is black."""
    from tinycss2.color3 import parse_color

    paint = style["color"] if style[key].lower() == "currentcolor" else style[key]
    is_clear = re.fullmatch(r"none|#\w{3}0|#\w{6}00|\w+\(.*/\s*0*\.?0+%?\s*\)", paint, re.IGNORECASE)
    parsed = parse_color(paint)
    colour = tuple(parsed) if isinstance(parsed, tuple) else (0, 0, 0, 1)
    return None if is_clear or colour[3] * share(style[f"{key}-opacity"]) <= 0 else colour
