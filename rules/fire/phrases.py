"""Phrases that rulings on fire share."""

from collections.abc import Sequence

from crestline.rules.core.words import listed
from crestline.rules.fire.results import TemplateRuling
from crestline.rules.sight.result import Cover
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table

IN_COVER: dict[Cover, str] = {"open": "in the open", "soft": "in soft cover", "hard": "in hard cover"}


def say_beyond(table: Table, length: float, limit: float) -> str:
    """A length that is past a limit, with enough digits to show that it is."""
    if scale_of(table).say(length) != scale_of(table).say(limit):
        return scale_of(table).say(length)
    digits = next((digits for digits in range(2, 7) if round(length, digits) > round(limit, digits)), 7)
    return f"{length:.{digits}f} {table.length_unit}"


def score(needs: int | None, highest: int) -> str:
    """What one die (`highest` 6) or two dice (12) must show.

    >>> score(7, 12), score(6, 6), score(2, 12), score(13, 12)
    ('7+', '6', 'any roll', 'no roll')
    """
    if needs is None or needs > highest:
        return "no roll"
    if needs <= highest // 6:
        return "any roll"
    return str(needs) if needs == highest else f"{needs}+"


def shelter_words(ruling: TemplateRuling, name: str) -> str:
    """What shelters a figure; and on which faces, if others catch it."""
    figure = ruling.sheltered[name]
    return listed(figure.by) + (f" on {faces_words(figure.faces)}" if name in ruling.caught else "")


def faces_words(faces: Sequence[int]) -> str:
    """
    >>> faces_words([2, 5, 6]), faces_words([1, 2, 3, 4, 5, 6])
    ('2, 5 or 6', 'any die')
    """
    return "any die" if len(faces) == 6 else listed([str(face) for face in faces], "or")
