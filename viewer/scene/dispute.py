"""What the 3D window shows as models are clicked and dragged. It knows nothing of VTK, and changes no file."""

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats
from crestline.rules.core.questions import ask
from crestline.rules.core.results import Result
from crestline.terrain_models.errors import CrestlineError
from crestline.terrain_models.palette import TONES
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import Area, Mark, import_all, marks_of
from crestline.viewer.scene.draping import model_marks
from crestline.viewer.scene.model import SceneModel
from crestline.viewer.scene.units import model_units

_HELP = "Click two models for the ruling. Drag a model to move it. D shows the dead ground of the first."
_RAY_SAMPLES = 2000
_PIN_SHARE = 1 / 220
"""Of the table's longer side."""


class Dispute:
    """`chosen` holds the observer, and then the target. `result` is what the window opened with."""

    def __init__(self, table: Table, result: Result | None = None) -> None:
        self.table = table
        self.chosen: list[str] = []
        self.shows_dead_ground = False
        self._opened_with = result

    def choose(self, name: str) -> None:
        """A third click starts again, and a second click on the observer lets it go."""
        self._opened_with = None
        if self.chosen == [name]:
            self.chosen = []
        else:
            self.chosen = [*self.chosen, name] if len(self.chosen) == 1 else [name]

    def drag(self, name: str, eye: Floats, way: Floats) -> None:
        """Set a model down where a ray from the camera lands: on the floor that it is on, or else on the ground."""
        self._opened_with = None
        unit = self.table.unit(name)
        if way[2] >= 0:
            return
        level = eye + way * (unit.z - eye[2]) / way[2]
        floors = [feature for feature in self.table.features if getattr(feature, "top", None) == unit.z]
        if unit.z and any(shapely.intersects_xy(floor.geometry, *level[:2]) for floor in floors):
            at, z = level[:2], unit.z
        else:
            at, z = self._where_it_lands(eye, way), None
        self.table = self.table.change(name, at=np.clip(at, 0, self.table.size).round(2).tolist(), z=z)

    def _where_it_lands(self, eye: Floats, way: Floats) -> Floats:
        ray = np.linspace(eye, eye - way * eye[2] / way[2], _RAY_SAMPLES)
        xs, ys = np.clip(ray[:, :2], 0, self.table.size).T
        is_buried = ray[:, 2] <= self.table.ground_height(xs, ys)
        return np.asarray(ray[is_buried.argmax() if is_buried.any() else -1, :2])

    def overlay(self, *, is_moving: bool = False) -> tuple[SceneModel, str]:
        """The models and the marks, and the words to go with them. Slow questions wait until a drag has ended."""
        import_all("crestline.viewer.overlays")
        model = SceneModel(self.table, self.chosen)
        model_units(self.table, model, set())
        for unit in map(self.table.unit, self.chosen):
            model.outline(unit.geometry.buffer(model.inch / 4), unit.z + model.inch / 8, TONES["info"], 4)
        try:
            marks, words = self._answers(is_moving)
        except CrestlineError as error:
            marks, words = [], str(error)
        model_marks(self.table, model, marks, max(self.table.size) * _PIN_SHARE)
        return model, words

    def _answers(self, is_moving: bool) -> tuple[list[Mark], str]:
        if self._opened_with is not None:
            return marks_of(self._opened_with), self._opened_with.text
        if not self.chosen:
            return [], _HELP
        marks: list[Mark] = []
        words = f"{self.chosen[0]} is looking. Click a target, or press D for its dead ground."
        if self.shows_dead_ground and not is_moving:
            viewshed = ask("viewshed", self.table, self.chosen[0])
            marks += [mark for mark in marks_of(viewshed) if isinstance(mark, Area)]
            words = viewshed.text
        if len(self.chosen) == 2:
            ruling = ask("sight", self.table, *self.chosen, suggest=not is_moving)
            marks += marks_of(ruling)
            words = ruling.text
        return marks, words
