"""The words by which people name terrain in a drawing."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from crestline.terrain_models.document import measures
from crestline.terrain_models.document.scale import SCALES
from crestline.terrain_models.formats.common.job import Document, ImportJob
from crestline.terrain_models.table.kinds import KINDS

_KIND_OF = {word: kind.name for kind in KINDS.values() for word in kind.words}
# A kind's own name comes last, so that it wins over another kind's use of the same word.
_KIND_OF |= {word: kind.name for kind in KINDS.values() for word in (kind.plural, kind.name)}
SETTINGS = ("height", "width", "class", "base")
_SETTING = re.compile(
    rf"\b([a-z]+(?=\s*=)|(?:{'|'.join(SETTINGS)})(?=\s*:\s*\.?\d))\s*[=:]\s*"
    r"([^\s;)\]]*[^\s;)\],](?: \d+/\d+\S*)?(?: (?:in|ft|cm|mm|m)\b)?)",
    re.IGNORECASE,
)
_HIGHEST_LEVEL = 20
"""`hill 2` is a level, and `Hill 60` is a name."""


@dataclass(frozen=True)
class TerrainLabel:
    """What a name such as `hill 2`, `Mill Lane` or `wall height=1` says. It is `sure` if its last word is the kind."""

    kind: str | None
    sure: bool
    name: str | None
    number: int | None
    keys: dict[str, str]


def read_label(text: str) -> TerrainLabel:
    """
    >>> read_label("Hill_2").number, read_label("Wood Lane width=1.5")
    (2, TerrainLabel(kind='road', sure=True, name='Wood Lane', number=None, keys={'width': '1.5'}))
    """
    keys = {key.lower(): value for key, value in _SETTING.findall(text)}
    name = " ".join(_SETTING.sub(" ", text).split()).strip(" ,;")
    kinds = [looked_up(word, _KIND_OF) for word in words_in(name)]
    if any(kind and not KINDS[kind].is_vague for kind in kinds):
        kinds = [None if kind and KINDS[kind].is_vague else kind for kind in kinds]
    kind = next(filter(None, reversed(kinds)), None)
    digits = re.search(r"[0-9]{1,9}", name)
    number = int(digits[0]) if digits else None
    if kind == "hill" and number and number > _HIGHEST_LEVEL:
        return TerrainLabel(kind, kinds[-1] == kind, name, None, keys)
    return TerrainLabel(kind, bool(kinds and kinds[-1]), None if set(kinds) <= {kind} - {None} else name, number, keys)


def words_in(text: str) -> list[str]:
    """
    >>> words_in("darkForest_02.png")
    ['dark', 'forest', 'png']
    """
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower())


def looked_up(word: str, meanings: Mapping[str, str]) -> str | None:
    """The meaning of a word or of its singular."""
    return meanings.get(word) or meanings.get(word.removesuffix("s")) or meanings.get(word.removesuffix("es"))


def keys_for(job: ImportJob, kind: str, label: str, typed: Mapping[str, object]) -> Document:
    """The settings that a kind has, as numbers. The others, and those that cannot be read, are listed as left out."""
    has = {
        "height": KINDS[kind].height,
        "width": KINDS[kind].width,
        "class": KINDS[kind].is_bridge,
        "base": KINDS[kind].is_bridge or KINDS[kind].is_floor,
    }
    keys = {}
    for key, value in typed.items():
        if not has.get(key):
            job.leave_out(f"The {key} of {label}", f"a {kind} has no such setting")
            continue
        try:
            keys[key] = measures.length(value, SCALES[job.units])
        except measures.MisreadError as fault:
            job.leave_out(f"The {key} of {label}", str(fault).rstrip("."))
    return keys
