"""A 3D model as a table's `[[mesh]]`, or as a unit's body."""

import math

import numpy as np

from crestline.terrain_models.document.documents import moved
from crestline.terrain_models.formats.common.job import Document, ImportJob, as_name
from crestline.terrain_models.formats.models.triangles import ModelFile, read_model

_SHORTEST_INCHES, _LONGEST_INCHES = 0.4, 150
"""A model whose longest side is within these is taken at its word."""

_LIFE_SIZE_INCHES = 60
"""A model in metres that is longer than this is the real thing."""

_ROOM_INCHES = 8
"""A new table is at least this much wider than its model, in whole feet."""

_FITTED_INCHES = 6
_LIFE_SIZE = 76
"""A GLB in real metres is shrunk to the scale of the catalogue's models."""


def model_table(job: ImportJob) -> Document:
    model = read_model(job.path)
    up = job.options.up or model.up
    extent = np.ptp(model.vertices, axis=0)[[0, 2, 1] if up == "y" else [0, 1, 2]]
    scale = job.options.scale or _sensible_scale(job, model, float(extent.max()))
    across, deep, high = (f"{side:.3g}" for side in extent * scale)
    job.assume(f"With {up} up (--up), it is {across} × {deep} {job.units} across and {high} {job.units} high.")
    job.leave_out("Colours and textures", "only the shape is used")
    for what, why in model.left_out:
        job.leave_out(as_name(what), why)
    size = job.size or [job.inch * 12 * math.ceil((extent.max() * scale / job.inch + _ROOM_INCHES) / 12)] * 2
    at = job.rounded(job.options.centre or np.divide(size, 2))
    if job.options.centre is None:
        job.assume("It stands at the middle of the table (--centre), and stays in its own file.")
    body = {"path": job.path.name, "scale": scale, "up": up}
    entry = {"name": job.name, "at": at, "facing": 0}
    if job.options.as_unit is None:
        lists = {"mesh": [entry | body]}
    else:
        job.assume(
            f"Its front is towards {'+z' if up == 'y' else '+y'}. If it comes out backwards, add "
            f"""front = "{"N" if up == "y" else "S"}" to its `mesh`; if sideways, "E" or "W"."""
        )
        lists = {"unit": [entry | {"type": job.options.as_unit, "mesh": body}]}
    return job.heading(size) | moved(lists, job.path.parent.resolve(), job.folder)


def _sensible_scale(job: ImportJob, model: ModelFile, longest: float) -> float:
    """Table units to each of the model's."""
    inches = model.millimetres / 25.4
    unit = {1: "millimetres", 1000: "metres"}.get(int(model.millimetres), "the units that it states")
    choices = {f"It is in {unit}": inches}
    if model.millimetres == 1000:
        choices[f"It is life-size in metres, and is shrunk to 1:{_LIFE_SIZE}"] = inches / _LIFE_SIZE
    else:
        choices[f"It would be {longest * model.millimetres:.3g} mm long in {unit}, so it is taken to be in inches"] = 1
    most = _LIFE_SIZE_INCHES if model.millimetres == 1000 else _LONGEST_INCHES
    fitting = (each for each in choices.items() if model.is_ours or _SHORTEST_INCHES <= each[1] * longest <= most)
    last = (f"Its units are unclear, so it is made {_FITTED_INCHES} in long", _FITTED_INCHES / longest)
    reason, inches = next(fitting, last)
    job.assume(f"{reason} (--scale).")
    return float(f"{inches * job.inch:.9g}")
