"""From bytes to text, for every kind of file that Crestline reads.

The library is bytesense because it applies firm rules before any statistics: a byte-order mark, the zero bytes of
UTF-16 and UTF-32, valid UTF-8, and then the hinted code page. Statistics misread short files with one or two accents.
"""

import codecs
import re

import bytesense

NOT_TEXT = "\0"
"""No text file holds this character, so a reader refuses any text in which it appears."""

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]

_NOT_UNICODE = "latin_1"
"""Every byte is valid Latin-1, so with that as its hint the library never guesses at a code page."""

UNREAD = re.compile("[\udc80-\udcff]")
"""Finds a byte that `decoded` could not read, when it was allowed no code page."""


def decoded(content: bytes, code_page: str | None = "cp1252") -> str:
    r"""The text of a file in UTF-8, UTF-16, UTF-32 or a code page. Binary or broken content gives `NOT_TEXT`.

    >>> decoded(b"Cr\xeate"), decoded(b"Cr\xc3\xaate")
    ('Crête', 'Crête')
    """
    content = content.removeprefix(codecs.BOM_UTF8)  # The mark can outlive an edit that was saved as Windows-1252.
    found = bytesense.from_bytes(content, cp_isolation=[*_UNICODE, _NOT_UNICODE], encoding_hint=_NOT_UNICODE).encoding
    if found == _NOT_UNICODE:
        return content.decode(code_page, "replace") if code_page else content.decode("utf_8", "surrogateescape")
    return content.decode(found, "replace") if found else NOT_TEXT
