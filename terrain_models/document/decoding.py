"""From bytes to text, for every kind of file that Crestline reads.

The library is bytesense because it applies firm rules before any statistics: a byte-order mark, the zero bytes of
UTF-16 and UTF-32, valid UTF-8, and then the hinted code page. Statistics misread short files with one or two accents.
"""

import codecs

import bytesense

NOT_TEXT = "\0"
"""No text file holds this character, so a reader refuses any text in which it appears."""

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]

_CODECS = {name: name for name in _UNICODE} | {"latin_1": "cp1252"}
"""The encodings that the library may name, and the codec that reads each.

Every byte is valid Latin-1, so with that as its hint the library never guesses. Browsers too read it as Windows-1252.
"""


def decoded(content: bytes) -> str:
    r"""The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252. Binary or broken content gives `NOT_TEXT`.

    >>> decoded(b"Cr\xeate"), decoded(b"Cr\xc3\xaate")
    ('Crête', 'Crête')
    """
    content = content.removeprefix(codecs.BOM_UTF8)  # The mark can outlive an edit that was saved as Windows-1252.
    encoding = bytesense.from_bytes(content, cp_isolation=list(_CODECS), encoding_hint="latin_1").encoding
    return content.decode(_CODECS[encoding], "replace") if encoding else NOT_TEXT
