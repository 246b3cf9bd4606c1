"""The few phrases that a policy's values are written in: choices, names for terrain, and shares of a squad."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from crestline.terrain_models.document.spelling import folded
from crestline.terrain_models.table.kinds import KINDS, MESH

SOLID = "solid"
"""Stands for every kind of terrain that stops a line by its own shape."""

_SHARE = re.compile(r"(at least|more than) (half|\d{1,4}/[1-9]\d{0,3}|\d{1,3}%)")


@cache
def choices(phrase: str) -> tuple[str, ...]:
    """The alternatives in a phrase.

    >>> choices("infantry, beast or swarm")
    ('infantry', 'beast', 'swarm')
    """
    parts = re.split(r",|(?:^|\s)or(?:\s|$)", phrase)
    return tuple(part.strip() for part in parts if part.strip())


@cache
def tags_in(phrase: str) -> frozenset[str]:
    """The tags that a phrase offers, as they are compared."""
    return frozenset(map(folded, choices(phrase)))


class TerrainTerm(NamedTuple):
    """A name for some terrain: the tags that it must all have, and its kind unless any will do."""

    tags: frozenset[str]
    kind: str | None


@cache
def terrain_terms(phrase: str) -> tuple[TerrainTerm, ...]:
    """Each alternative is some tags and then a kind, and either may be left out.

    >>> [(sorted(term.tags), term.kind) for term in terrain_terms("wood area, wood or crater")]
    [(['wood'], 'area'), ([], 'wood'), (['crater'], None)]
    """
    terms = []
    for choice in choices(phrase):
        words = [folded(word) for word in choice.split()]
        kind = words.pop() if words[-1] in (*KINDS, MESH.name, SOLID) else None
        terms.append(TerrainTerm(frozenset(words), kind))
    return tuple(terms)


class Quorum(NamedTuple):
    """How many of a squad's models must qualify."""

    share: Fraction
    is_strict: bool
    """Whether exactly that share is too few."""

    def is_met(self, qualifying: Iterable[bool], size: int) -> bool:
        """Whether enough qualify. It looks at no more of them than it needs to."""
        needed = self.needed(size)
        spare = size - needed
        for qualifies in qualifying:
            if qualifies:
                needed -= 1
            else:
                spare -= 1
            if needed <= 0 or spare < 0:
                break
        return needed <= 0

    def needed(self, size: int) -> int:
        whole, part = divmod(self.share.numerator * size, self.share.denominator)
        return whole + (self.is_strict or part > 0)


@cache
def quorum(phrase: str) -> Quorum:
    """
    >>> [quorum(phrase).needed(10) for phrase in ("any", "at least half", "more than half", "at least 2/3", "all")]
    [1, 5, 6, 7, 10]
    """
    words = " ".join(phrase.lower().split())
    if words == "any":
        return Quorum(Fraction(0), is_strict=True)
    if words == "all":
        return Quorum(Fraction(1), is_strict=False)
    found = _SHARE.fullmatch(words)
    if found is None:
        raise ValueError(f'{phrase!r} is no share of a squad. Write "any", "all", "at least half" or "more than 2/3"')
    share = Fraction(found[2].replace("half", "1/2").replace("%", "/100"))
    is_strict = found[1] == "more than"
    if share > 1 or share == (1 if is_strict else 0):
        raise ValueError(f'{phrase!r} is true of every squad or of none. Write "any", "all" or a share between')
    return Quorum(share, is_strict)
