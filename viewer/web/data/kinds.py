"""The kinds of terrain, as the page is told of them. It knows none by name."""

from crestline.terrain_models.boards.schema import HEX_KINDS
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.table.kinds import KINDS, MESH, Look
from crestline.viewer.web.data.shapes import Data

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


def kinds_data(scale: Scale) -> dict[str, Data]:
    """Every kind that a free table may hold, with its defaults in the table's units."""
    return {
        kind.name: {
            "name": kind.name,
            "label": kind.label,
            "form": kind.form.value,
            "look": kind.look.value,
            "colour": kind.colour_on_page,
            "height": scale.from_inches(kind.height),
            "width": scale.from_inches(kind.width),
            "is_bridge": kind.is_bridge,
        }
        for kind in (*KINDS.values(), MESH)
    }


def hex_looks() -> dict[str, str]:
    """Every kind that a hex may hold, with how it is drawn. By default it is a plain patch of its colour."""
    return {kind: _HEX_LOOKS.get(kind, Look.FIELD).value for kind in HEX_KINDS}
