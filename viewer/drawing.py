"""Pictures of tables and rulings. Matplotlib and VTK are loaded only when something is drawn."""

import os
from pathlib import Path
from typing import Literal

from crestline.rules.core.results import Result, asked_of, was_asked
from crestline.terrain_models.document.writing import write_whole
from crestline.terrain_models.errors import FileError, QuestionError
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import import_all

PAGE_FORMS = ("png", "svg", "pdf")
SIZE = (1600, 1000)

_WINDOW = (1280, 800)
_FEWEST_PIXELS, _MOST_PIXELS = 100, 4096


def picture(subject: Result | Table, path: str | os.PathLike[str]) -> None:
    """Draw a ruling or a table as one page: a .png, .svg or .pdf, by the path's extension.

    A .geojson gets a ruling's marks alone, as shapes.
    """
    form = _form(path, (*PAGE_FORMS, "geojson") if isinstance(subject, Result) else PAGE_FORMS)
    if form == "geojson" and isinstance(subject, Result):
        from crestline.viewer.overlays.geojson import encode

        write_whole(Path(path), encode(subject))
    else:
        write_whole(Path(path), picture_bytes(subject, form))


def picture_bytes(subject: Result | Table, form: str = "png", *, dpi: float = 170) -> bytes:
    """The same page as a file's contents. Any thread may call this."""
    _table_of(subject)
    from crestline.viewer.sheets.sheet import sheet
    from crestline.viewer.style.lettering import house_style

    import_all("crestline.viewer.overlays")
    import_all("crestline.viewer.sheets")
    with house_style():
        return sheet(subject).to_bytes(form, dpi)


def render(
    subject: Result | Table,
    path: str | os.PathLike[str],
    *,
    camera: Literal["angle", "above"] = "angle",
    eyes: str | None = None,
    bearing: float | None = None,
    size: tuple[int, int] = SIZE,
    labels: bool = True,
) -> None:
    """Draw a table in 3D, off screen, as a .png. A ruling is drawn on its table.

    The camera looks from an angle, from above, or through the `eyes` of the unit named. `bearing` is the way it looks,
    in degrees clockwise from north, and `size` is in pixels. Without OpenGL this raises a `SetupError`.
    """
    from crestline.viewer.scene.composing import compose
    from crestline.viewer.scene.render_png import developed

    table, result = _table_of(subject), subject if isinstance(subject, Result) else None
    _form(path, ("png",))
    width, height = _pixels(size)
    model, aim = compose(table, result, camera, eyes, bearing, width / height)
    if not labels:
        model.labels.clear()
    caption = result.text if result else f"Through the eyes of {eyes}." if eyes else ""
    write_whole(Path(path), developed(model, aim, (width, height), caption if labels else ""))


def view(
    subject: Result | Table,
    *,
    camera: Literal["angle", "above"] = "angle",
    eyes: str | None = None,
    bearing: float | None = None,
) -> None:
    """Show what `render` draws in a window, until it is closed. Without a display this raises a `SetupError`."""
    from crestline.viewer.scene.composing import compose
    from crestline.viewer.scene.render_process import open_window

    table, result = _table_of(subject), subject if isinstance(subject, Result) else None
    width, height = _WINDOW
    open_window(*compose(table, result, camera, eyes, bearing, width / height), _WINDOW, f"{table.name} - Crestline")


def _pixels(size: tuple[int, int]) -> tuple[int, int]:
    match size:
        case (int(width), int(height)) if min(size) >= _FEWEST_PIXELS and max(size) <= _MOST_PIXELS:
            return width, height
    raise QuestionError(
        f"A picture cannot be of size {size!r}. Give a width and a height of {_FEWEST_PIXELS} to {_MOST_PIXELS} pixels."
    )


def _table_of(subject: Result | Table) -> Table:
    if isinstance(subject, Table):
        return subject
    if isinstance(subject, Result) and was_asked(subject):
        return asked_of(subject).table
    raise QuestionError(f"A {type(subject).__name__} cannot be drawn. Give a table, or the answer to a question.")


def _form(path: str | os.PathLike[str], forms: tuple[str, ...]) -> str:
    if not isinstance(path, str | os.PathLike):
        raise FileError(f"{path!r} is not a path. Give the name of a file, such as 'ruling.{forms[0]}'.")
    form = Path(path).suffix.lower().removeprefix(".")
    if form not in forms:
        raise FileError(f"{path}: this picture cannot be saved in that form. End the name in .{' or .'.join(forms)}.")
    return form
