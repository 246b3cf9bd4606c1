"""Handing a model to `stage`, and naming the fix when this machine cannot draw it."""

import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from crestline.terrain_models import palette
from crestline.terrain_models.errors import SetupError
from crestline.viewer.scene import stage
from crestline.viewer.scene.camera import Camera
from crestline.viewer.scene.model import SceneModel, Stroke
from crestline.viewer.style.captions import shortened

_STROKES_MEANT_FOR = 1600
_CASING = 2.5
_NO_GL = (
    "3D pictures need OpenGL, and it could not be started here. On Debian or Ubuntu, run "
    "`sudo apt-get install libegl1 libgl1-mesa-dri`; elsewhere, install Mesa or a graphics driver. "
    "Rulings and --picture work without it."
)
_NO_DISPLAY = (
    "There is no display to open a window on. Run this on a desktop, or set DISPLAY; "
    "or draw off screen with `crestline render TABLE -o table.png`."
)


def photograph(model: SceneModel, camera: Camera, size: tuple[int, int]) -> NDArray[np.uint8]:
    """Rows × columns × RGB, without the labels."""
    return np.asarray(film(model, [camera], size)[0])


def film(model: SceneModel, cameras: Sequence[Camera], size: tuple[int, int]) -> NDArray[np.uint8]:
    """The same from each of several cameras."""
    job = job_of(model, cameras[0], size, None)
    job["cameras"] = [asdict(camera) for camera in cameras]
    with tempfile.TemporaryDirectory() as folder:
        _run(job, Path(folder))
        return np.asarray(np.load(Path(folder) / "pixels.npy"))


def open_window(
    model: SceneModel, camera: Camera, size: tuple[int, int], title: str, controls: Callable[[Any], None] | None
) -> None:
    """Returns when the window is closed."""
    if sys.platform not in ("win32", "darwin") and not os.environ.get("DISPLAY"):
        raise SetupError(_NO_DISPLAY)
    job = job_of(model, camera, size, shortened(title, 80))
    job["controls"] = controls
    with tempfile.TemporaryDirectory() as folder:
        _run(job, Path(folder))


def job_of(model: SceneModel, camera: Camera, size: tuple[int, int], window: str | None) -> stage.RenderJob:
    from matplotlib import get_data_path

    zoom = max(size) / _STROKES_MEANT_FOR
    casings = [(Stroke(palette.PAPER, s.width + _CASING), parts) for s, parts in model.strokes.items() if s.is_cased]
    return {
        "surfaces": [(np.concatenate(parts), asdict(finish)) for finish, parts in model.surfaces.items()],
        "textures": {str(name): pixels for name, pixels in model.textures.items()},
        "textured_size": model.textured_size,
        "strokes": [
            (np.concatenate(parts), {"colour": stroke.colour, "width": max(1, stroke.width * zoom)})
            for stroke, parts in [*casings, *model.strokes.items()]
        ],
        "labels": [asdict(label) for label in model.labels],
        "backdrop": palette.BACKDROP,
        "paper": palette.PAPER,
        "lift": model.inch,
        "cameras": [asdict(camera)],
        "controls": None,
        "size": size,
        "window": window,
        "font": str(Path(get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")),
    }


def _run(job: stage.RenderJob, folder: Path) -> None:
    (folder / "job.pickle").write_bytes(pickle.dumps(job))
    paths = os.pathsep.join(str(Path(path).resolve()) for path in sys.path if path)
    command = [sys.executable, "-P", stage.__file__, str(folder)]
    done = subprocess.run(command, cwd=folder, env=os.environ | {"PYTHONPATH": paths}, capture_output=True, check=False)
    if done.returncode == stage.NO_DISPLAY:
        raise SetupError(_NO_DISPLAY)
    if done.returncode:
        last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raised = done.returncode == 1 and last_words
        raise SetupError(f"{_NO_GL} (PyVista said: {shortened(last_words, 200)})" if raised else _NO_GL)
