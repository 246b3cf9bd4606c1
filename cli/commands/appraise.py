"""`crestline appraise`."""

from crestline.cli import options
from crestline.cli.progress import progress_bar
from crestline.rules.appraisal.appraising import appraise


def command(
    table: options.TableArgument,
    as_json: options.JsonOption = False,
    picture: options.PictureOption = None,
    render: options.RenderOption = None,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """Say whom a table favours, from its zones and objectives.

    \b
    Example:
      crestline appraise pump-yard --picture fair.png
    """
    opened = options.open_table(table, rules, settings)
    with progress_bar("Looking"):
        result = appraise(opened)
    options.report(result, as_json, picture, render)
