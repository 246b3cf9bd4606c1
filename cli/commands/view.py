"""`crestline view`."""

from crestline.cli import options, scene_options
from crestline.viewer.drawing import view


def command(
    table: options.TableArgument,
    camera: scene_options.CameraOption = "angle",
    eyes: scene_options.EyesOption = None,
    bearing: scene_options.BearingOption = None,
    sight: scene_options.SightOption = None,
    crests: scene_options.CrestsOption = False,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """Open a table in a 3D window. Drag to turn, shift-drag to slide, scroll to zoom, and press Q to close.

    Click two models for the ruling, drag a model to move it, and press D for its dead ground. No file is changed.

    \b
    Example:
      crestline view abbey-ridge --sight Able Anton
    """
    subject = scene_options.subject(options.open_table(table, rules, settings), sight)
    view(subject, camera=camera, eyes=eyes, bearing=bearing, crests=crests)
