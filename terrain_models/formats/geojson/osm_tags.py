"""What OpenStreetMap's tags say that a feature is, and whether it is there on the ground at all."""

import re
from collections.abc import Mapping
from typing import Any

from crestline.terrain_models.formats.common.options import FOOT
from crestline.terrain_models.table.kinds import KINDS

Tags = Mapping[str, Any]


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


_KIND_OF = {tag: kind.name for kind in KINDS.values() for tag in kind.map_tags}
"""The kinds that one tag is enough to tell. Buildings, roads and crossings are told by several."""

_ROADS = _words(
    "motorway trunk primary secondary tertiary unclassified residential living_street service track road pedestrian "
    "busway bus_guideway raceway escape yes"
)
_FOOTWAYS = _words("footway path steps cycleway bridleway corridor platform via_ferrata")
_GATES = _words(
    "gate lift_gate swing_gate sliding_gate hampshire_gate bump_gate entrance sally_port cattle_grid toll_booth "
    "border_control chain"
)
_FOOT_GATES = _words("stile horse_stile kissing_gate wicket_gate turnstile cycle_barrier door")

_GONE = _words("proposed planned construction razed demolished dismantled removed destroyed obliterated was")
"""Stages of a feature's life, as values, keys or the prefixes of keys, in which it does not stand."""

_STANDING_KEYS = _words("highway railway waterway building building:part barrier natural landuse man_made bridge")
"""Keys of things that may bear on a table."""

_TELLING_KEYS = _STANDING_KEYS + _words(
    "tunnel ford water wetland landcover amenity leisure power boundary place route historic tourism shop aeroway "
    "aerialway indoor military public_transport sport craft office emergency healthcare attraction playground golf "
    "geological telecom advertising parking pipeline substance entrance room wall surface"
)
_ID_KEYS = _words("@id osm_id osm_way_id osmid full_id")

WORD_KEYS = (*_TELLING_KEYS, *_GONE, "kind", "area", "location", "covered")
"""Keys whose values are words from a list, in which letter case means nothing."""

_HEADROOM_METRES = 2
_METRES = {"": 1, "m": 1, "cm": 0.01, "mm": 0.001, "km": 1000, "mi": 1609.344, "nmi": 1852, "yd": 3 * FOOT}
_METRES |= dict.fromkeys(_words("meter meters metre metres"), 1) | dict.fromkeys(_words("ft feet foot '"), FOOT)
_METRES |= dict.fromkeys(_words('in "'), FOOT / 12)
_LENGTH = re.compile(r"""(\d{1,6}(?:\.\d+|,\d\d?)?|\.\d+) *([a-z]*|['"])(?: *(\d\d?(?:\.\d+)?) *(?:"|''|in)?)?""")


def metres_in(value: object) -> float | None:
    """A length as it is tagged, or None if it cannot be read.

    >>> [round(metres_in(text), 2) for text in ("16'3\\"", "12 ft", "0.2 km", "3,5", 7)]
    [4.95, 3.66, 200.0, 3.5, 7.0]
    """
    found = _LENGTH.fullmatch(str(value).strip().lower().translate(str.maketrans("’′”″", "''\"\"")))
    if found is None or found[2] not in _METRES or (found[3] and _METRES[found[2]] != FOOT):
        return None
    return float(found[1].replace(",", ".")) * _METRES[found[2]] + float(found[3] or 0) * FOOT / 12


def telling_tag(tags: Tags) -> str | None:
    """A tag that marks a feature as OpenStreetMap's, so that no number on it is a contour and no word a kind."""
    keys = [key for key in _TELLING_KEYS if key in tags]
    keys += [key for key in tags if key.partition(":")[0] in (*_TELLING_KEYS, *_GONE, "abandoned", "disused", "roof")]
    if "contour" not in tags:
        keys += [key for key in ("type", *_ID_KEYS) if key in tags and tags.keys() & _ID_KEYS]
    return f"{keys[0]}={tags[keys[0]]}" if keys else None


def kinds_of(tags: Tags) -> list[str]:
    """Every kind of terrain that a feature is: a road may also be a bridge, and a wood may have a wall round it."""
    if why_absent(tags):
        return []
    kinds = [*_building(tags), *_way(tags)]
    for key, values in tags.items():
        kinds += [_KIND_OF[tag] for value in str(values).split(";") if (tag := f"{key}={value.strip()}") in _KIND_OF]
    if "lake" in kinds and (flowing := _KIND_OF.get(f"waterway={tags.get('water') or tags.get('waterway')}")):
        kinds = [flowing if kind == "lake" else kind for kind in kinds]
    return list(dict.fromkeys(kinds))


def why_absent(tags: Tags) -> str | None:
    """Why a feature does not stand on the ground, if it does not."""
    if _is_gone(tags):
        return "not built yet, or no longer there"
    if _is_underground(tags):
        return "under the ground, or under cover"
    if _is_overhead(tags):
        return "it stands clear of the ground, and is seen and driven under"
    return None


def why_left_out(tags: Tags, is_point: bool) -> str:
    """For a feature that has no kind. What may bear on the game is told apart from benches and shops."""
    if reason := why_absent(tags):
        return reason
    if is_footway(tags):
        return "a way for walkers, which is no road"
    if _says(tags, "bridge"):
        return "its bridge carries no traffic"
    if not is_point and tags.keys() & {"barrier", "natural", "railway", "waterway", "man_made"}:
        return "Crestline has no such terrain, so it is open ground"
    return "no kind of terrain matches its properties"


def is_footway(tags: Tags) -> bool:
    return tags.get("highway") in _FOOTWAYS


def is_for_walkers(tags: Tags) -> bool:
    """Whether a crossing or a gate is too slight for a vehicle."""
    return (
        is_footway(tags)
        or tags.get("highway") == "pedestrian"
        or tags.get("barrier") in _FOOT_GATES
        or tags.get("ford") == "stepping_stones"
        or tags.get("bridge") in ("boardwalk", "simple_brunnel")
    )


def is_gate(tags: Tags) -> bool:
    is_opening = tags.get("barrier") in (*_GATES, *_FOOT_GATES) or tags.get("historic") == "city_gate"
    return is_opening and not why_absent(tags)


def is_passage(tags: Tags) -> bool:
    """Whether a road runs through a building."""
    return tags.get("tunnel") == "building_passage" and "road" in kinds_of(tags)


def is_hidden_water(tags: Tags) -> bool:
    """Whether water passes under or over the ground here: a culvert, a tunnel or an aqueduct."""
    return "waterway" in tags and bool(why_absent(tags))


def layer_of(tags: Tags) -> float:
    """Of two things that cross, the one on the higher layer passes over the other."""
    return _number(tags, "layer")


def _says(tags: Tags, key: str) -> bool:
    return key in tags and str(tags[key]).lower() not in ("no", "false", "0", "none")


def _number(tags: Tags, key: str) -> float:
    found = re.match(r"\s*[-+]?\d{1,6}(\.\d+)?", str(tags.get(key)))
    return float(found[0]) if found else 0.0


def _building(tags: Tags) -> list[str]:
    if not any(_says(tags, key) for key in ("building", "building:part", "abandoned:building", "disused:building")):
        return []
    return ["bridge" if tags.get("building") == "bridge" else "building"]


def _way(tags: Tags) -> list[str]:
    """A road, and the crossing that it makes. Walkers cross water by a footbridge, however it is tagged."""
    is_road = str(tags.get("highway")).removesuffix("_link") in _ROADS
    kinds = ["road"] if is_road else []
    is_for_traffic = is_road or is_footway(tags) or tags.get("highway") == "ford" or "railway" in tags
    has_other_use = tags.get("man_made", "bridge") != "bridge" or tags.keys() & {"waterway", "power", "pipeline"}
    if has_other_use and not is_for_traffic:
        return kinds
    if _says(tags, "bridge") or tags.get("man_made") == "bridge":
        kinds.append("bridge")
    if _says(tags, "ford") or tags.get("highway") == "ford":
        kinds.append("bridge" if is_for_walkers(tags) else "ford")
    return kinds


def _is_gone(tags: Tags) -> bool:
    if any(tags.get(key) in _GONE for key in _STANDING_KEYS if key != "landuse"):
        return True
    if tags.get("highway") in ("abandoned", "disused") or tags.get("bridge") in ("abandoned", "collapsed"):
        return True
    if any(tags.get(stage) == "yes" for stage in _GONE):
        return True
    stages = [key.partition(":") for key in tags]
    former = {key for stage, _, key in stages if stage in _GONE and key in _STANDING_KEYS}
    former |= {key for stage, _, key in stages if stage in ("abandoned", "disused") and key == "highway"}
    # A wood may stand on a razed railway, but a bridge is part of what it carried.
    present = {key for key in _STANDING_KEYS if key in tags and key != "bridge"}
    return bool(former) and not present and not _building(tags)


def _is_underground(tags: Tags) -> bool:
    if tags.get("location") in ("underground", "underwater", "indoor") or _says(tags, "indoor"):
        return True
    if _says(tags, "tunnel") and tags["tunnel"] not in ("building_passage", "avalanche_protector"):
        return True
    if _building(tags):
        # For a road or a river, a layer below zero says only that a bridge passes over it.
        is_sunk = layer_of(tags) < 0 or tags.get("parking") == "underground"
        return is_sunk and _number(tags, "building:levels") <= 0 and _number(tags, "height") <= 0
    is_water = "waterway" in tags or tags.get("natural") == "water" or tags.get("landuse") in ("reservoir", "basin")
    return is_water and (_says(tags, "covered") or _says(tags, "tunnel"))


def _is_overhead(tags: Tags) -> bool:
    if tags.get("location") in ("overhead", "roof", "rooftop"):
        return True
    if "highway" in tags or "railway" in tags or tags.get("man_made") == "bridge":
        return tags.get("bridge") == "aqueduct" and "highway" not in tags
    if "waterway" in tags or tags.get("natural") == "water":
        return _says(tags, "bridge")
    return (
        tags.get("bridge") == "aqueduct"
        or bool({tags.get("building"), tags.get("building:part")} & {"roof", "canopy", "carport"})
        or (tags.get("building") == "bridge" and layer_of(tags) > 0 and not _says(tags, "bridge"))
        or (metres_in(tags.get("min_height")) or 0) >= _HEADROOM_METRES
        or _number(tags, "building:min_level") > 0
        or (layer_of(tags) > 0 and tags.keys() & set(_STANDING_KEYS) == {"barrier"})  # A bridge's parapet.
    )
