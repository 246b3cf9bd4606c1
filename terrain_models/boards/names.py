"""The names of hexes: `C3` on a lone board, and `B-GG-3` where boards are named."""

import re
from collections.abc import Iterable

from crestline.terrain_models.errors import shown

HEX_ON_TABLE = "If {!r} is a hex, note that this is a free table and not a hex board: give a point such as 12,30."

BOARD_NAME = "[A-Z0-9]{1,8}"

_NAME = re.compile(rf"(?:({BOARD_NAME})[- ])?(?:(([A-Z])\3*)[- ]?|(0)-)([0-9]{{1,6}})")
_DASHES = re.compile("[\u2010-\u2015]")


def row_letters(row: int) -> str:
    """Rows count from 0 in the north. Row -1 arises only in the seam between two boards.

    >>> row_letters(2), row_letters(32)
    ('C', 'GG')
    """
    return "0" if row < 0 else chr(ord("A") + row % 26) * (row // 26 + 1)


def hex_name(row: int, column: int, board: str | None = None) -> str:
    """The name of a hex, from its row and column counted from 0 in the north-west.

    >>> hex_name(2, 2), hex_name(32, 2, "B")
    ('C3', 'B-GG-3')
    """
    if board:
        return f"{board}-{row_letters(row)}-{column + 1}"
    return f"{row_letters(row)}{'-' * (row < 0)}{column + 1}"


def parse_hex(text: str) -> tuple[str | None, int, int] | None:
    """The board, row and column in a name, however it is typed; None if it is not a hex's name.

    >>> parse_hex("c-3"), parse_hex("b-GG3"), parse_hex("Able")
    ((None, 2, 2), ('B', 32, 2), None)
    """
    found = _NAME.fullmatch(_DASHES.sub("-", text.strip().upper())) if len(text) < 100 else None
    if found is None:
        return None
    board, letters, _, _, number = found.groups()
    row = 26 * (len(letters) - 1) + ord(letters[0]) - ord("A") if letters else -1
    return board, row, int(number) - 1


def is_hex_name(text: object) -> bool:
    return isinstance(text, str) and parse_hex(text) is not None


def not_a_hex(value: object) -> str:
    """What is wrong with something given for a hex.

    >>> not_a_hex((12, 30))
    '(12, 30) is a point, but this is a hex board.'
    """
    is_point = isinstance(value, Iterable) and (not isinstance(value, str) or re.match(r"[-(\[ 0-9.]+,", value))
    if isinstance(value, list | tuple) and any(isinstance(part, str) for part in value):
        is_point = False
    return f"{shown(value)} {'is a point, but this is a hex board' if is_point else 'is not a hex'}."
