"""The colours of pages and marks, with the table's own, as "#rrggbb". Nothing heavy is imported here."""

from crestline.terrain_models.colours import CONTOUR as CONTOUR
from crestline.terrain_models.colours import GROUND as GROUND
from crestline.terrain_models.colours import INK as INK
from crestline.terrain_models.colours import KIND_COLOURS as KIND_COLOURS
from crestline.terrain_models.colours import darker as darker
from crestline.terrain_models.colours import kind_colour as kind_colour
from crestline.terrain_models.colours import level_colour as level_colour
from crestline.terrain_models.colours import lighter as lighter
from crestline.terrain_models.colours import mixed as mixed
from crestline.terrain_models.colours import side_colours as side_colours

PAPER = "#ffffff"
MUTED = "#667078"
RULE = "#d5d8d4"
PANEL = "#f4f3ed"
SKY = "#f3f7fa"
TRUNK = "#5d4630"

TONES = {"clear": "#17803d", "blocked": "#c62f2a", "warning": "#d57a00", "info": "#1f62b5", "shade": "#2c3345"}
