"""The slips that stop a file from parsing, and what to say about each."""

import re
import unicodedata

from crestline.terrain_models.document.source_map import STRING
from crestline.terrain_models.errors import shown

_VALUE = r"[=:\[,]\s*"

_SLIPS = (
    (r"^\s*```", "it is the fence round an example, and no part of the table. Remove it, and the one at the end"),
    (r"[“”„‘’«»]", 'it has curly quotes, which word processors put in. Retype them as straight ones: "'),
    (r"[−–—]", "it has a long dash. Type a plain minus sign: -"),
    (r"[=:]\s*-?\d+,\d", "it has a decimal comma. Write 1.5 for 1,5"),
    (r"\d\s*;\s*-?\d", "it has a semicolon between numbers. Part them with a comma, and write 1.5 for 1,5"),
    (r"^\s*(//|;)|\s//", "it has a comment that cannot be read. TOML's start with #, and JSON has none"),
    (rf"{_VALUE}-?(\.\d|\d+\.(?!\d)|0\d)", "a number is oddly written. Write 0.5 for .5, 5 for 5. and 45 for 045"),
    (
        rf"""{_VALUE}-?[\d.]+\s*([a-zA-Z°"'/¼-¾]|\s\d+/)(?<![\d.]e)|""" r'""' r'"\s*($|[,\]}])',
        """a measure needs quotes round it. Write "6ft", "120cm" or '3 1/2"'""",
    ),
    (rf"{_VALUE}(True|False|TRUE|FALSE)\b", "true and false are written in small letters. Retype it"),
    (r"=\s*\(", "it has round brackets. Write a point in square ones: [12, 30]"),
    (r"=\s*(?!true\b|false\b|nan\b|inf\b)[^\W\d]", 'a word needs quotes round it. Write "sherman" or "NE"'),
    (r"=\s*-?[\d.]+\s*,\s*-?[\d.]+\s*$", "a list needs square brackets. Write [12, 30]"),
)


def explain(text: str, line: int, column: int, cause: str, language: str) -> str:
    """Why a line will not parse, and the remedy. `cause` is the parser's own account."""
    lines = text.split("\n")
    typed = lines[min(line, len(lines)) - 1].rstrip()
    near = typed[max(column - 200, 0) : column + 200] if len(typed) > 400 else typed
    quoted = shown(typed.strip() if len(typed) <= 60 else typed[max(column - 30, 0) : column + 30].strip())
    return f"cannot read {quoted}: {_slip(near, cause, language, at_end=not ''.join(lines[line:]).strip())}."


def _slip(line: str, cause: str, language: str, at_end: bool) -> str:
    bare = re.sub(rf"(?<![\d¼-¾])(?:{STRING})|#.*", lambda found: "" if found[0][0] == "#" else '""', line)
    if "\\" in line and re.search("escape|hex value", cause, re.IGNORECASE):
        return "a backslash starts an escape. Write a path with / between its folders"
    if re.search("overwrite|twice|Duplicate|immutable|redefine", cause):
        if re.match(r"\s*\[\[\s*units\s*\]\]", line):
            return "`units` is the table's unit of length. Write [[unit]]"
        return "this key is given twice. Remove one; each feature or unit starts with its own [[header]]"
    for odd in re.findall(r"[^\S \t]|[\u200b-\u200f\ufeff]", bare):
        return f"it has an invisible {unicodedata.name(odd, 'control character').lower()}. Retype it as a plain space"
    for pattern, slip in _SLIPS:
        if re.search(pattern, bare):
            return slip
    # Python names this fault from 3.13 on. Before that it stops at the bracket, wanting a key or a value.
    bracket = {"Expecting property name": "}", "Expecting value": "]"}.get(cause.partition(" enclosed")[0])
    at_bracket = bracket and re.search(rf"(^|,)\s*\{bracket}", bare)
    if language == "JSON" and ("trailing comma" in cause or at_bracket):
        return "JSON allows no comma before a closing bracket. Remove it"
    remedy = f"Check the brackets, commas and quotes up to here{', or if the file was cut short' if at_end else ''}"
    return f"it is not valid {language} ({cause[:1].lower()}{cause[1:]}). {remedy}"
