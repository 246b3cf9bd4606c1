"""`crestline serve`."""

from typing import Annotated

import typer

from crestline.terrain_models.errors import SetupError

_TABLE_HELP = "A table file, which need not exist yet, or a bundled example's name. With none, an empty table."


def command(
    table: Annotated[str | None, typer.Argument(metavar="[TABLE]", help=_TABLE_HELP)] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="By default 8000, or else any free one.")] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Open it to the room, behind a token and a QR code.")] = False,
    address: Annotated[str | None, typer.Option(help="With --lan, listen on this one IPv4 address only.")] = None,
) -> None:
    """Serve the page for a phone or laptop, and the HTTP API.

    \b
    Example:
      crestline serve abbey-ridge --lan
    """
    from crestline.server.keeping.served_file import open_session, user_store
    from crestline.server.running import serve

    if address is not None and not lan:
        raise SetupError("--address chooses where --lan listens. Add --lan, or leave --address out.")
    serve(open_session(table, user_store()), typer.echo, port=port, lan=lan, address=address)
