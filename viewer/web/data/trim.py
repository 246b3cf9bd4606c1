"""What the page paints on water, roads and bridges, so that they look as they do in a render."""

import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.outlines import areas
from crestline.geometry.primitives.prisms import Prism
from crestline.terrain_models import palette
from crestline.terrain_models.palette import darker, lighter, mixed
from crestline.terrain_models.table.features import Bridge, Feature
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.kinds import Look, kind_named
from crestline.terrain_models.table.table import Table
from crestline.viewer.style.waterways import BANK_INCHES, bridge_plan, water_under
from crestline.viewer.web.data.shapes import Data, laid_data, prisms_data

_VERGE_INCHES, _SHALLOWS_INCHES = 0.1, 0.35


def trim_data(table: Table, feature: Feature) -> list[Data]:
    """Patches of paint, from the bottom up. Each lies `on` the bare ground, on water or on a deck."""
    kind, inch = kind_named(feature.kind), scale_of(table).from_inches(1)

    def laid(on: str, shape: Shape, colour: str) -> Data:
        shown = areas(shape.intersection(shapely.box(0, 0, *table.size)))
        return {"on": on, "colour": colour, "prisms": [] if shown.is_empty else laid_data(table, shown)}

    if kind.look is Look.WATER:
        deep = mixed(kind.colour_on_page, palette.DEEP_WATER, 0.5)
        return [
            laid("ground", feature.geometry.buffer(BANK_INCHES * inch, 2), palette.BANK),
            laid("water", feature.geometry.buffer(-_SHALLOWS_INCHES * inch, 2), deep),
        ]
    if kind.look is Look.TRACK:
        verge = mixed(kind.colour_on_page, palette.TRUNK, 0.5)
        return [laid("ground", feature.geometry.buffer(_VERGE_INCHES * inch, 2), verge)]
    if not isinstance(feature, Bridge):
        return []
    parts, stone = bridge_plan(feature), lighter(kind.colour_on_page, 0.55)
    on_deck = [
        {"on": "deck", "colour": colour, "prisms": prisms_data([Prism(shape, feature.top, feature.top)])}
        for shape, colour in ((parts.joints, darker(kind.colour_on_page, 0.25)), (parts.parapets, stone))
    ]
    footings = parts.wings.union(areas(parts.cutwaters.intersection(water_under(table, feature))))
    return on_deck if feature.base else [laid("deck", footings, stone), *on_deck]
