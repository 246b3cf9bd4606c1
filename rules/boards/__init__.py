"""The questions as they are answered on a hex board."""

from crestline.rules.core.loading import TABLE_CLASSES
from crestline.terrain_models.boards.board import Board

TABLE_CLASSES["board"] = Board
