"""Shows a scene with PyVista. Run as a script, in a process of its own: without GL, VTK crashes rather than raises.

The one argument is a folder that holds `job.pickle`. An off-screen job leaves `pixels.npy` there.
Off screen it imports nothing of Crestline's, so that it starts sooner.
"""

import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypedDict

import numpy as np
from numpy.typing import NDArray

NO_GL, NO_DISPLAY = 70, 71
"""Exit statuses."""


class RenderJob(TypedDict):
    surfaces: list[tuple[NDArray[np.float64], dict[str, Any]]]
    """N × 3 × 3 corners, and the fields of their `Finish`."""
    textures: dict[str, NDArray[np.uint8]]
    """Pictures of the table from above, by the names that finishes give them."""
    textured_size: tuple[float, float]
    strokes: list[tuple[NDArray[np.float64], dict[str, Any]]]
    """N × 2 × 3 ends, and the fields of their `Stroke`."""
    labels: list[dict[str, Any]]
    backdrop: str
    paper: str
    """The colour behind a label, and of the words on a tag."""
    lift: float
    """How far a window's labels float above what they name."""
    cameras: list[dict[str, Any]]
    """One for each picture. A window opens with the first."""
    size: tuple[int, int]
    window: str | None
    """The window's title, or None to draw off screen."""
    font: str
    controls: Callable[[Any], None] | None
    """Is given a window's plotter, to answer its mouse and keys."""


def main(folder: Path) -> None:
    import pyvista

    job: RenderJob = pickle.loads((folder / "job.pickle").read_bytes())
    plotter = pyvista.Plotter(off_screen=job["window"] is None, window_size=job["size"], lighting="none")
    if job["window"] is not None and any(n in plotter.render_window.GetClassName() for n in ("EGL", "OSOpenGL")):
        sys.exit(NO_DISPLAY)
    if not plotter.render_window.SupportsOpenGL():
        sys.exit(NO_GL)
    if job["window"] is None:
        plotter.disable_anti_aliasing()  # It is slow in software, and the picture is shrunk afterwards.
        _add_scenery(plotter, job)
        np.save(folder / "pixels.npy", [_shot(plotter, camera) for camera in job["cameras"]])
    else:
        set_up(plotter, job)
        plotter.show(title=job["window"])


def set_up(plotter: Any, job: RenderJob) -> None:
    """Put a job's scenery, camera and labels in a plotter that has no lights yet."""
    _add_scenery(plotter, job)
    _aim(plotter, job["cameras"][0])
    add_labels(plotter, job)
    if plotter.iren is not None:
        plotter.enable_terrain_style(mouse_wheel_zooms=True, shift_pans=True)
        if job["controls"] is not None:
            job["controls"](plotter)


def _shot(plotter: Any, camera: dict[str, Any]) -> NDArray[np.uint8]:
    _aim(plotter, camera)
    plotter.render()
    return np.asarray(plotter.screenshot(return_img=True))


def _add_scenery(plotter: Any, job: RenderJob) -> None:
    import pyvista

    plotter.set_background(job["backdrop"])
    for position, intensity in (((-0.72, -0.42, 0.8), 0.68), ((0.5, -0.6, 0.25), 0.14)):
        plotter.add_light(pyvista.Light(position=position, intensity=intensity, light_type="scene light"))
    add_meshes(plotter, job)


def add_meshes(plotter: Any, job: RenderJob) -> None:
    import pyvista

    textures = {name: pyvista.Texture(pixels) for name, pixels in job["textures"].items()}
    for texture in textures.values():
        texture.interpolate = True
        texture.wrap = pyvista.Texture.WrapType.CLAMP_TO_EDGE
    for corners, finish in job["surfaces"]:
        points = corners.reshape(-1, 3)
        mesh = pyvista.PolyData.from_regular_faces(points, np.arange(len(points)).reshape(-1, 3))
        if texture := textures.get(finish["texture"]):
            mesh.active_texture_coordinates = points[:, :2] / job["textured_size"]
        plotter.add_mesh(
            mesh,
            texture=texture,
            color=finish["colour"],
            opacity=finish["opacity"],
            lighting=finish["lit"],
            ambient=0.5 * finish["lit"],
            diffuse=1,
        )
    for ends, stroke in job["strokes"]:
        mesh = pyvista.line_segments_from_points(ends.reshape(-1, 3))
        plotter.add_mesh(mesh, color=stroke["colour"], line_width=stroke["width"], lighting=False)


def _aim(plotter: Any, camera: dict[str, Any]) -> None:
    plotter.camera_position = [camera["position"], camera["focus"], camera["up"]]
    plotter.camera.view_angle = camera["angle"]
    plotter.camera.clipping_range = camera["near"], camera["far"]


def add_labels(plotter: Any, job: RenderJob) -> None:
    from vtkmodules.vtkRenderingCore import vtkTextRenderer

    # Left to choose, VTK reads a name with `$` or `|` in it as mathematics.
    vtkTextRenderer.GetInstance().SetDefaultBackend(vtkTextRenderer.FreeType)
    for colour, tag in dict.fromkeys((label["colour"], label["tag"]) for label in job["labels"]):
        labels = [label for label in job["labels"] if (label["colour"], label["tag"]) == (colour, tag)]
        plotter.add_point_labels(
            np.array([label["at"] for label in labels]) + np.array([0, 0, job["lift"]]),
            [f" {label['text']} " for label in labels],
            font_size=13 if tag else 12,
            font_file=job["font"],
            text_color=job["paper"] if tag else colour,
            shape=None,  # VTK draws a shape beside a centred label, not behind it.
            background_color=colour if tag else job["paper"],
            background_opacity=1 if tag else 0.55,
            justification_horizontal="center",
            show_points=False,
            always_visible=True,
            reset_camera=False,
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
