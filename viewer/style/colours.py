"""The names that the page's data still takes from here. The palette is `terrain_models.palette`."""

from crestline.terrain_models.palette import kind_colour as kind_colour
from crestline.terrain_models.palette import side_colours as side_colours
from crestline.terrain_models.table.kinds import KINDS

KIND_COLOURS = {name: kind.colour for name, kind in KINDS.items()}
