"""`crestline host`."""

from pathlib import Path
from typing import Annotated

import typer

from crestline.terrain_models.errors import SetupError

_URL_HELP = "The address of the proxy in front of it, such as https://tables.example.org. Links begin with this."


def command(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where the tables are kept. It is made if need be.")],
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="By default 8000, or else any free one.")] = None,
    is_open: Annotated[bool, typer.Option("--open", help="Let anyone start a table, without the host's key.")] = False,
    url: Annotated[str | None, typer.Option(help=_URL_HELP)] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Open it to the room, over plain HTTP.")] = False,
    address: Annotated[str | None, typer.Option(help="With --lan, listen on this one IPv4 address only.")] = None,
) -> None:
    """Keep many tables for a club, each reached by a link, with hidden movement.

    \b
    Examples:
      crestline host club-tables --lan
      crestline host club-tables --port 8000 --url https://tables.example.org
    """
    from crestline.server.running import host

    if address is not None and not lan:
        raise SetupError("--address chooses where --lan listens. Add --lan, or leave --address out.")
    host(folder, typer.echo, port=port, lan=lan, address=address, url=url, is_open=is_open)
