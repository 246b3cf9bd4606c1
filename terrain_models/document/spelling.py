"""Which known word a typed one means."""

import re
import unicodedata
from collections.abc import Callable, Collection
from functools import lru_cache

_BRITISH = {"center": "centre", "defense": "defence", "armor": "armour", "meter": "metre", "immobiliz": "immobilis"}
_AMERICAN = re.compile("|".join(_BRITISH))
_SEPARATORS = re.compile(r"[\s_/\-\u2010-\u2015]+|\.(?!\d)")


@lru_cache(maxsize=1 << 15)
def caseless(name: str) -> str:
    """A person's name for something, without its case, its spacing, or the way its accents are encoded."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


@lru_cache(maxsize=1 << 12)
def folded(word: str) -> str:
    """One of our words, without its case, separators or American spelling.

    >>> folded("Mk. IV"), folded("Armored Car")
    ('mkiv', 'armouredcar')
    """
    return _AMERICAN.sub(lambda found: _BRITISH[found[0]], _SEPARATORS.sub("", caseless(word)))


def stem(word: str) -> str:
    """The same, in the singular.

    >>> stem("Woods"), stem("hexes"), stem("gullies"), stem("class")
    ('wood', 'hex', 'gully', 'class')
    """
    word = folded(word)
    if word.endswith("ies"):
        return f"{word[:-3]}y"
    if word.endswith(("xes", "shes", "ches", "sses")):
        return word[:-2]
    return word if word.endswith("ss") else word.removesuffix("s")


def meant(word: object, known: Collection[str], ways: tuple[Callable[[str], str], ...] = (folded, stem)) -> str | None:
    """The one known word that a typed word is a spelling of, if there is exactly one.

    >>> meant("T-34/85", ["t-34-85", "sherman"])
    't-34-85'
    """
    if not isinstance(word, str):
        return None
    if word in known:
        return word
    for way in ways:
        wanted = way(word)
        if matches := [name for name in known if way(name) == wanted]:
            return matches[0] if len(matches) == 1 else None
    return None


def named(name: object, known: Collection[str]) -> str | None:
    """The same for the names that people give to units and features, where only case and encoding are forgiven."""
    return meant(name, known, (lambda text: unicodedata.normalize("NFC", text), caseless))
