"""Every public name. Importing this imports the whole library."""

from crestline._either import move, reach, route, shot, viewshed
from crestline.rules.appraisal.appraising import appraise
from crestline.rules.appraisal.result import Appraisal
from crestline.rules.boards.assault import Assault, close_assault, overrun
from crestline.rules.boards.fire import HexShot
from crestline.rules.boards.movement import HexMove, HexReach
from crestline.rules.boards.rallying import Rally, rally
from crestline.rules.boards.sight import HexSighting
from crestline.rules.boards.stacking import Stacking, stacking
from crestline.rules.boards.support import AirStrike, Illumination, Registration, air_strike, flare, preregister
from crestline.rules.boards.viewshed import HexViewshed
from crestline.rules.core.importing import Imported, import_file
from crestline.rules.core.loading import load
from crestline.rules.core.results import Result
from crestline.rules.fire.aiming import best_aim
from crestline.rules.fire.morale import morale
from crestline.rules.fire.results import MoraleCheck, Shot, TemplateRuling, Volley
from crestline.rules.fire.template import template
from crestline.rules.fire.volley import volley
from crestline.rules.movement.result import Move, Reach, Route
from crestline.rules.policies.coherency import Coherency, coherency
from crestline.rules.sight.batch import can_see, clear_lines
from crestline.rules.sight.crossings import Crossing, Crossings, crossings
from crestline.rules.sight.hull_down import HullDown, hull_down
from crestline.rules.sight.matrix import Matrix, matrix
from crestline.rules.sight.result import Blocker, PairSighting, Sighting
from crestline.rules.sight.ruling import sight
from crestline.rules.sight.sees import sees
from crestline.rules.sight.viewshed import (
    DeadGround,
    LeastHeight,
    Viewshed,
    dead_ground,
    least_height,
)
from crestline.terrain_models.boards.assembling import join_boards
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.errors import (
    CrestlineError,
    FileError,
    LimitError,
    QuestionError,
    RulesError,
    SetupError,
    TableError,
)
from crestline.terrain_models.table.features import Bridge, Building, Feature, Floor, Hill, ModelFeature, Wall, Wood
from crestline.terrain_models.table.markers import Objective, Zone
from crestline.terrain_models.table.openings import Opening
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit
from crestline.viewer.drawing import figure, picture, plotter, render, view
from crestline.viewer.exporting import export
from crestline.viewer.notebooks import show_in_notebooks as _show_in_notebooks
from crestline.viewer.print.aids import aids

__all__ = [  # noqa: RUF022 (grouped by subject)
    # Tables
    "load",
    "join_boards",
    "import_file",
    "export",
    "Table",
    "Board",
    "Unit",
    "Feature",
    "Hill",
    "Wood",
    "Building",
    "Bridge",
    "Wall",
    "Opening",
    "Floor",
    "ModelFeature",
    "Zone",
    "Objective",
    "Imported",
    # Sight
    "sight",
    "clear_lines",
    "can_see",
    "crossings",
    "viewshed",
    "dead_ground",
    "least_height",
    "hull_down",
    "matrix",
    "Result",
    "Sighting",
    "PairSighting",
    "Blocker",
    "Crossings",
    "Crossing",
    "Viewshed",
    "DeadGround",
    "LeastHeight",
    "HullDown",
    "Matrix",
    "sees",
    # Fire
    "shot",
    "template",
    "best_aim",
    "volley",
    "morale",
    "Shot",
    "TemplateRuling",
    "Volley",
    "MoraleCheck",
    # Movement
    "move",
    "route",
    "reach",
    "coherency",
    "appraise",
    "Move",
    "Route",
    "Reach",
    "Coherency",
    "Appraisal",
    # Hex boards
    "overrun",
    "close_assault",
    "air_strike",
    "flare",
    "preregister",
    "rally",
    "stacking",
    "HexSighting",
    "HexViewshed",
    "HexShot",
    "HexMove",
    "HexReach",
    "Assault",
    "AirStrike",
    "Illumination",
    "Registration",
    "Rally",
    "Stacking",
    # Pictures
    "picture",
    "render",
    "view",
    "figure",
    "plotter",
    "aids",
    # Errors
    "CrestlineError",
    "FileError",
    "TableError",
    "RulesError",
    "QuestionError",
    "LimitError",
    "SetupError",
]

_show_in_notebooks()
