"""The kinds of terrain, as the page is told of them. It knows none by name."""

from crestline.geometry.index.regions import Role
from crestline.terrain_models.boards.schema import HEX_KINDS
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.palette import PAGE
from crestline.terrain_models.table.kinds import KINDS, MESH, Kind, Look
from crestline.terrain_models.table.ruins import RUIN
from crestline.viewer.web.data.shapes import Data, numbers

_HEX_LOOKS = {
    "slope": Look.SLOPES,
    "hilltop": Look.SLOPES,
    "woods": Look.TREES,
    "town": Look.HOUSE,
    "swamp": Look.MARSH,
    "marsh": Look.MARSH,
    "river": Look.WATER,
    "ford": Look.SHALLOWS,
}

ZONE, OBJECTIVE = "zone", "objective"

_USUAL_STOREY_INCHES = 3

_PLAIN = {"height": 0, "width": 0, "base": 0, "is_bridge": False, "takes_openings": False, "takes_tags": False}
_OTHER_ENTRIES: tuple[Data, ...] = (
    {"name": RUIN, "form": "box", "look": "shell", "colour": KINDS["wall"].colour_on_page, "takes_tags": True},
    {"name": ZONE, "form": "area", "look": "border", "colour": PAGE["tones"]["info"]},
    {"name": OBJECTIVE, "form": "point", "look": "token", "colour": PAGE["scenery"]["token"]},
)
"""The entries of a table file that are no kind of terrain, but which the page draws and edits as if they were."""


def kinds_data(scale: Scale) -> dict[str, Data]:
    """Every kind that a free table may hold, with its defaults in the table's units."""
    terrain = [_kind_data(kind, scale) for kind in (*KINDS.values(), MESH)]
    others = [_PLAIN | entry | {"label": entry["name"].capitalize()} for entry in _OTHER_ENTRIES]
    return {kind["name"]: kind for kind in (*terrain, *others)}


def _kind_data(kind: Kind, scale: Scale) -> Data:
    return {
        "name": kind.name,
        "label": kind.label,
        "form": kind.form.value,
        "look": "cloud" if kind.is_cloud else "slab" if kind.is_floor else kind.look.value,
        "colour": kind.colour_on_page,
        "height": scale.from_inches(kind.height),
        "width": scale.from_inches(kind.width),
        "base": numbers(scale.from_inches(_USUAL_STOREY_INCHES - kind.height)) if kind.is_floor else 0,
        "is_bridge": kind.is_bridge,
        "takes_openings": kind.is_barrier and kind.role is Role.DRAPED,
        "takes_tags": True,
    }


def hex_looks() -> dict[str, str]:
    """Every kind that a hex may hold, with how it is drawn. By default it is a plain patch of its colour."""
    return {kind: _HEX_LOOKS.get(kind, Look.FIELD).value for kind in HEX_KINDS}
