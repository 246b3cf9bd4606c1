"""The mouse and the keys in the 3D window. This runs in `stage`'s process, and draws a `Dispute` over the terrain."""

import math
import textwrap
from collections.abc import Callable
from typing import Any

import numpy as np

from crestline.geometry.primitives.lattice import Floats
from crestline.terrain_models import palette
from crestline.viewer.scene import stage
from crestline.viewer.scene.camera import Camera
from crestline.viewer.scene.dispute import Dispute
from crestline.viewer.scene.render_process import job_of

_NEAR_PIXELS = 14
"""A click this near a model is on it, however small the model is drawn."""

_DRAG_PIXELS = 5
_BEFORE_THE_CAMERA = 10
"""The priority of an observer that hears of the mouse before the camera does."""

_CAPTION_LETTERS = 110


class DisputeWindow:
    def __init__(self, dispute: Dispute, camera: Camera) -> None:
        self.dispute = dispute
        self._camera = camera
        self._plotter: Any = None
        self._actors: list[str] = []
        self._held: str | None = None
        self._pressed_at = (0, 0)
        self._is_dragging = False

    def __call__(self, plotter: Any) -> None:
        """Take over a plotter that already shows the terrain."""
        self._plotter = plotter
        self._observe("LeftButtonPressEvent", self._press)
        self._observe("MouseMoveEvent", self._move)
        self._observe("LeftButtonReleaseEvent", self._release)
        for key in "dD":
            plotter.add_key_event(key, self._toggle)
        self._draw()

    def _observe(self, event: str, handle: Callable[[tuple[int, int]], bool]) -> None:
        """`handle` says whether it has used the event, which the camera then does not get."""
        interactor = self._plotter.iren.interactor

        def observer(*_: object) -> None:
            interactor.GetCommand(tag).SetAbortFlag(handle(interactor.GetEventPosition()))

        tag = interactor.AddObserver(event, observer, _BEFORE_THE_CAMERA)

    def _press(self, pixel: tuple[int, int]) -> bool:
        self._held = self._unit_at(pixel)
        self._pressed_at = pixel
        self._is_dragging = False
        return self._held is not None

    def _move(self, pixel: tuple[int, int]) -> bool:
        if self._held is None:
            return False
        self._is_dragging |= math.dist(pixel, self._pressed_at) > _DRAG_PIXELS
        if self._is_dragging:
            eye = np.array(self._plotter.camera.position)
            self.dispute.drag(self._held, eye, self._in_the_world(pixel) - eye)
            self._draw(is_moving=True)
        return True

    def _release(self, _: tuple[int, int]) -> bool:
        if self._held is None:
            return False
        if not self._is_dragging:
            self.dispute.choose(self._held)
        self._held = None
        self._draw()
        return True

    def _toggle(self) -> None:
        self.dispute.shows_dead_ground ^= True
        self._draw()

    def _unit_at(self, pixel: tuple[int, int]) -> str | None:
        gaps = {}
        for unit in self.dispute.table.units:
            middle = np.array([*unit.at, unit.z + unit.size[2] / 2])
            centre = self.on_screen(middle)
            radius = max(math.dist(centre, self.on_screen(middle + axis * max(unit.size) / 2)) for axis in np.eye(3))
            if (gap := math.dist(centre, pixel)) <= max(radius, _NEAR_PIXELS):
                gaps[unit.name] = gap
        return min(gaps, key=lambda name: gaps[name], default=None)

    def on_screen(self, point: Floats) -> tuple[float, float]:
        renderer = self._plotter.renderer
        renderer.SetWorldPoint(*point, 1)
        renderer.WorldToDisplay()
        x, y, _ = renderer.GetDisplayPoint()
        return x, y

    def _in_the_world(self, pixel: tuple[int, int]) -> Floats:
        renderer = self._plotter.renderer
        renderer.SetDisplayPoint(*pixel, 1)
        renderer.DisplayToWorld()
        *point, weight = renderer.GetWorldPoint()
        return np.asarray(np.divide(point, weight))

    def _draw(self, *, is_moving: bool = False) -> None:
        plotter = self._plotter
        model, words = self.dispute.overlay(is_moving=is_moving)
        job = job_of(model, self._camera, tuple(plotter.window_size), None)
        plotter.suppress_rendering = True
        plotter.remove_actor(self._actors, reset_camera=False)
        terrain = set(plotter.actors)
        stage.add_meshes(plotter, job)
        stage.add_labels(plotter, job)
        lines = [line for paragraph in words.splitlines() for line in textwrap.wrap(paragraph, _CAPTION_LETTERS)]
        caption = plotter.add_text(
            "\n".join(lines), position=(14, 12), font_size=8, color=palette.INK, font_file=job["font"]
        )
        caption.prop.background_color = palette.PAPER
        caption.prop.background_opacity = 0.92
        self._actors = [name for name in plotter.actors if name not in terrain]
        plotter.suppress_rendering = False
        plotter.render()
