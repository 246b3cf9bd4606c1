"""Pictures of tables and rulings. Matplotlib and VTK are loaded only when something is drawn.

A subject is a table, a result, or a list of results from one table with any shapely shapes of the caller's own.
"""

import os
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Literal, TypeAlias

from crestline.rules.core.results import Result
from crestline.rules.sight.result import Sighting
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.document.writing import write_whole
from crestline.terrain_models.errors import FileError, QuestionError
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import import_all, table_shown
from crestline.viewer.subjects import Subject, one_subject, table_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from pyvista import Plotter

    from crestline.viewer.scene.camera import Camera
    from crestline.viewer.scene.model import SceneModel
    from crestline.viewer.sheets.sheet import Sheet

Destination: TypeAlias = str | os.PathLike[str] | BinaryIO
CameraName: TypeAlias = Literal["angle", "above"]

PAGE_FORMS = ("png", "svg", "pdf")
SIZE = (1600, 1000)

_WINDOW = (1280, 800)
_FEWEST_PIXELS, _MOST_PIXELS = 100, 4096


def picture(subject: Subject, path: Destination, *, side: str | None = None, format: str | None = None) -> None:
    """Draw a ruling or a table as one page: a .png, .svg or .pdf, by the path's extension or by `format`.

    A .geojson gets a ruling's marks alone, as shapes. A file object with no name gets a PNG by default.
    With `side`, the page is a briefing: it leaves out the enemies that the side cannot see.
    """
    drawn = one_subject(subject, side)
    form = _form(path, (*PAGE_FORMS, "geojson") if isinstance(drawn, Result) else PAGE_FORMS, format)
    if form == "geojson" and isinstance(drawn, Result):
        from crestline.viewer.overlays.geojson import encode

        _write(path, encode(drawn))
    else:
        _write(path, picture_bytes(drawn, form))


def picture_bytes(subject: Subject, form: str = "png", *, dpi: float = 170) -> bytes:
    """The same page as a file's contents. Any thread may call this."""
    from crestline.viewer.style.lettering import house_style

    with house_style():
        return _sheet_of(subject, None).to_bytes(form, dpi)


def figure(subject: Subject, *, side: str | None = None) -> "Figure":
    """The page that `picture` draws, as a matplotlib figure to add to. Its plan's axes are in the table's units."""
    from crestline.viewer.style.lettering import house_style

    with house_style():
        return _sheet_of(subject, side).finished()


def render(
    subject: Subject,
    path: Destination,
    *,
    camera: CameraName = "angle",
    eyes: str | None = None,
    bearing: float | None = None,
    size: tuple[int, int] = SIZE,
    labels: bool = True,
    side: str | None = None,
    crests: bool = False,
) -> None:
    """Draw a table in 3D, off screen, as a .png, or as a .gif that goes once round. A ruling is drawn on its table.

    The camera looks from an angle, from above, or through the `eyes` of the unit named. `bearing` is the way it looks,
    in degrees clockwise from north, and `size` is in pixels. With `side`, the enemies that it cannot see are left out.
    With `crests`, the crest of each stepped hill is shown as a faint shape. Without OpenGL this raises a `SetupError`.
    """
    from crestline.viewer.scene.render_png import developed
    from crestline.viewer.scene.turntable import gif_of

    drawn = one_subject(subject, side)
    form = _form(path, ("png", "gif"))
    pixels = _pixels(size)
    model, aim = _scene_of(drawn, camera, eyes, bearing, pixels, labels, crests)
    caption = drawn.text if isinstance(drawn, Result) else f"Through the eyes of {eyes}." if eyes else ""
    if isinstance(drawn, Sighting) and drawn.visible:  # Between squads, a second paragraph is about one pair.
        caption = caption.partition("\n")[0]
    caption = caption if labels else ""
    if form == "gif":
        _write(path, gif_of(table_of(drawn), model, aim, pixels, caption, is_eye=eyes is not None))
    else:
        _write(path, developed(model, aim, pixels, caption))


def plotter(
    subject: Subject,
    *,
    camera: CameraName = "angle",
    eyes: str | None = None,
    bearing: float | None = None,
    size: tuple[int, int] = _WINDOW,
    labels: bool = True,
    side: str | None = None,
    crests: bool = False,
    off_screen: bool | None = None,
) -> "Plotter":
    """What `render` draws, as a PyVista plotter that is not yet shown. It is in the table's units, with z up."""
    import pyvista

    from crestline.viewer.scene.render_process import job_of
    from crestline.viewer.scene.stage import set_up

    pixels = _pixels(size)
    model, aim = _scene_of(one_subject(subject, side), camera, eyes, bearing, pixels, labels, crests)
    scene = pyvista.Plotter(off_screen=off_screen, window_size=list(pixels), lighting="none")
    set_up(scene, job_of(model, aim, pixels, None))
    return scene


def view(
    subject: Subject,
    *,
    camera: CameraName = "angle",
    eyes: str | None = None,
    bearing: float | None = None,
    crests: bool = False,
) -> None:
    """Show what `render` draws in a window, until it is closed. Without a display this raises a `SetupError`.

    On a free table, a click on two models gives the ruling, a drag moves one, and D shows its dead ground.
    """
    from crestline.viewer.scene.composing import scenery_of
    from crestline.viewer.scene.dispute import Dispute
    from crestline.viewer.scene.render_process import open_window
    from crestline.viewer.scene.window import DisputeWindow

    drawn = one_subject(subject)
    model, aim = _scene_of(drawn, camera, eyes, bearing, _WINDOW, labels=True, crests=crests)
    table, controls = table_of(drawn), None
    if eyes is None and not isinstance(table, Board):
        result = drawn if isinstance(drawn, Result) else None
        table = table_shown(result) if result else table
        model, controls = scenery_of(table, crests), DisputeWindow(Dispute(table, result), aim)
    open_window(model, aim, _WINDOW, f"{table.name} - Crestline", controls)


def _sheet_of(subject: Subject, side: str | None) -> "Sheet":
    from crestline.viewer.sheets.sheet import sheet

    import_all("crestline.viewer.overlays")
    import_all("crestline.viewer.sheets")
    return sheet(one_subject(subject, side))


def _scene_of(
    drawn: Result | Table,
    camera: str,
    eyes: str | None,
    bearing: float | None,
    size: tuple[int, int],
    labels: bool,
    crests: bool,
) -> tuple["SceneModel", "Camera"]:
    from crestline.viewer.scene.composing import compose

    result = drawn if isinstance(drawn, Result) else None
    model, aim = compose(table_of(drawn), result, camera, eyes, bearing, size[0] / size[1], crests)
    if not labels:
        model.clear_labels()
    return model, aim


def _pixels(size: tuple[int, int]) -> tuple[int, int]:
    match size:
        case (int(width), int(height)) if min(size) >= _FEWEST_PIXELS and max(size) <= _MOST_PIXELS:
            return width, height
    raise QuestionError(
        f"A picture cannot be of size {size!r}. Give a width and a height of {_FEWEST_PIXELS} to {_MOST_PIXELS} pixels."
    )


def _form(path: Destination, forms: tuple[str, ...], chosen: str | None = None) -> str:
    if chosen is not None:
        if chosen not in forms:
            raise FileError(f"This picture cannot be saved as {chosen!r}. Give a format of {' or '.join(forms)}.")
        return chosen
    if hasattr(path, "write"):
        form = Path(str(getattr(path, "name", ""))).suffix.lower().removeprefix(".")
        return form if form in forms else forms[0]
    if not isinstance(path, str | os.PathLike):
        raise FileError(f"{path!r} is not a path. Give the name of a file, such as 'ruling.{forms[0]}'.")
    form = Path(path).suffix.lower().removeprefix(".")
    if form not in forms:
        raise FileError(f"{path}: this picture cannot be saved in that form. End the name in .{' or .'.join(forms)}.")
    return form


def _write(path: Destination, content: bytes) -> None:
    if isinstance(path, str | os.PathLike):
        write_whole(Path(path), content)
        return
    try:
        path.write(content)
    except (TypeError, ValueError, OSError) as error:
        raise FileError(f"The picture cannot be written ({error}). Give a file that is open in mode 'wb'.") from None
