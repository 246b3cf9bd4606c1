"""Rallying in the enemy's sight."""

from dataclasses import dataclass

from crestline.rules.boards.seeing import are_enemies, end_at, sees
from crestline.rules.boards.settings import HexRally
from crestline.rules.boards.words import house, printed, rules_for, sentences, some, up_to
from crestline.rules.core.dice import chance
from crestline.rules.core.questions import question
from crestline.rules.core.results import Result
from crestline.rules.core.words import percent, signed
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.internals import board_terrain, cell_under
from crestline.terrain_models.errors import QuestionError, nearest, shown
from crestline.terrain_models.table.internals import origin_of


@dataclass(frozen=True, kw_only=True)
class Rally(Result):
    """The chance that a dispersed unit rallies."""

    unit: str
    morale: str
    watchers: tuple[str, ...]
    """The undispersed enemies that have both sight and range."""
    die_modifier: int
    rallies_on: int
    """The highest face that succeeds, with the modifier."""
    chance: float


@question
def rally(table: Board, unit: str, *, morale: str | None = None) -> Rally:
    """The chance that a unit rallies where it is. `morale`, A to D, takes the place of its own."""
    rules, counter = rules_for(table, HexRally, "rallying"), table.counter(unit)
    grade = printed(table, counter, "morale", counter.morale) if morale is None else str(morale).upper()
    faces = {str(known): face for known, face in rules.rallies_on.items()}
    if grade not in faces:
        raise QuestionError(f"{origin_of(table).label}: there is no morale {shown(grade)}. {nearest(grade, faces)}")
    watchers = [
        enemy.name
        for enemy in table.counters
        if are_enemies(counter, enemy)
        and not enemy.dispersed
        and board_terrain(table).atlas.grid.distance(cell_under(enemy), cell_under(counter)) <= (enemy.range or -1)
        and sees(table, end_at(enemy), cell_under(counter))
    ]
    modifier = rules.watched_modifier if watchers else 0
    highest = min(max(faces[grade] - modifier, 0), 6)
    odds = float(chance(1, lambda face: face <= highest))
    text = sentences(
        f"{counter.name} rallies on {up_to(highest)} ({percent(odds)}).",
        f"Morale {grade} needs {up_to(faces[grade])}{house(rules, 'rallies_on')}.",
        f"It is in sight and range of {some(watchers)}, which is {signed(modifier)} on the die."
        if watchers
        else "No undispersed enemy has both sight and range.",
    )
    return Rally(
        text=text,
        unit=counter.name,
        morale=grade,
        watchers=tuple(watchers),
        die_modifier=modifier,
        rallies_on=highest,
        chance=odds,
    )
