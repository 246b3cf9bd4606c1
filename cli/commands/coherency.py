"""`crestline coherency`."""

from typing import Annotated

import typer

from crestline.cli import options
from crestline.rules.policies.coherency import coherency


def command(
    table: options.TableArgument,
    squad: Annotated[str, typer.Argument(help="A squad's name, or that of one of its models.")],
    as_json: options.JsonOption = False,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """Check that a squad keeps together, and name the stragglers.

    \b
    Example:
      crestline coherency ruined-town Ash
    """
    options.report(coherency(options.open_table(table, rules, settings), squad), as_json)
