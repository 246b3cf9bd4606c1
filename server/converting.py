"""Works out the edits that the page's menu cannot: other units, and another rule set. The page then makes them."""

from typing import Annotated, Any, Literal

from pydantic import Field

from crestline.rules.core.rulesets import find_rules
from crestline.server.editing import cleaned
from crestline.terrain_models.document.documents import Document
from crestline.terrain_models.document.lengths import in_units
from crestline.terrain_models.document.scale import SCALES
from crestline.terrain_models.document.schema import Heading, TableFile
from crestline.terrain_models.document.values import Model
from crestline.terrain_models.errors import RulesError

LengthUnit = Literal["in", "cm", "mm"]
_MOST_SETTINGS = 200


class OtherUnits(Model):
    """`length_settings` names the settings that are lengths, since the table's rule set may be a file."""

    document: dict[str, Any]
    length_settings: list[str]
    units: LengthUnit


class OtherRules(Model):
    rules: str
    units: LengthUnit
    settings: Annotated[dict[str, Any], Field(max_length=_MOST_SETTINGS)]


def in_other_units(asked: OtherUnits) -> Document:
    document = cleaned(asked.document, {})
    return {"document": in_units(document, TableFile, asked.length_settings, SCALES[asked.units])}


def under_other_rules(asked: OtherRules) -> Document:
    """The settings that a built-in rule set can take, and the unit types that it has."""
    heading = Heading(format=1, rules=asked.rules, units=asked.units)
    rules = find_rules(heading, None)
    kept: dict[str, Any] = {}
    for name, value in asked.settings.items():
        try:
            find_rules(heading.model_copy(update={"settings": kept | {name: value}}), None)
        except RulesError:
            continue
        kept[name] = value
    return {"settings": kept, "unit_types": list(rules.unit_types)}
