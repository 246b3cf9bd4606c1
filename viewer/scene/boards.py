"""A hex board in 3D: its free table, with the grid and the coloured hexsides drawn on it."""

import numpy as np
import shapely

from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.conversion import BANKS
from crestline.terrain_models.boards.internals import board_terrain, stacks_of
from crestline.terrain_models.palette import HEX_GRID_IN_3D, HEXSIDES
from crestline.terrain_models.table.table import Table
from crestline.viewer.scene.model import FILM, SceneModel, at_height
from crestline.viewer.scene.terrain import model_terrain

_MOST_NAMED = 24


@model_terrain.register
def _board(table: Board, model: SceneModel) -> None:
    model_terrain.dispatch(Table)(table, model)
    layout, atlas, film = board_terrain(table), board_terrain(table).atlas, FILM * model.inch
    for each in table.hexes:
        model.line(at_height([*each.corners, each.corners[0]], each.height + 5 * film), HEX_GRID_IN_3D, 0.8)
    for (first, second), kinds in layout.sides.items():
        side, z = shapely.LineString(atlas.side_ends(first, second)), max(layout.height(first), layout.height(second))
        for number, kind in enumerate(kinds):
            band = side.buffer(0.03 * atlas.hex_width * (len(kinds) - number), 2)
            bank = BANKS.get(kind, 0) * layout.rules.house_height if kind != "town" else 0
            model.flat(band, z + bank + (6 + number) * film, HEXSIDES[kind])
    # The features' names only repeat their kinds, so a scatter of hex names takes their place.
    model.clear_labels()
    every = int(np.ceil(np.sqrt(len(atlas.cells) / _MOST_NAMED)))
    for cell, (_, row, column) in atlas.addresses.items():
        if row % every == column % every == every // 2 and cell not in stacks_of(table):
            model.label(atlas.names[cell], (*atlas.centre(cell), layout.height(cell)), tag=False)
