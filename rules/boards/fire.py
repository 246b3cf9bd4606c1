"""`shot` on a board: the attack factor after range and target, and what is added to the die."""

from dataclasses import dataclass

from crestline.rules.boards import seeing
from crestline.rules.boards.settings import FireLine, HexBand, HexFire, HexSight
from crestline.rules.boards.sight import HexSighting, hull_down_words, line_between, sight
from crestline.rules.boards.words import house, printed, sentences, some, times
from crestline.rules.core.arguments import switch
from crestline.rules.core.questions import answers
from crestline.rules.core.results import Result
from crestline.rules.core.words import counted, figure, listed, signed
from crestline.rules.sight.result import XYZ
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.counters import Counter
from crestline.terrain_models.boards.internals import board_terrain, cell_under, stacks_of
from crestline.terrain_models.errors import QuestionError
from crestline.terrain_models.table.internals import origin_of


@dataclass(frozen=True)
class HexAttack:
    """The attack on one unit. `multiplier` takes in range, target and weather; `defence` takes in the terrain."""

    unit: str
    attack: float
    multiplier: float
    defence: float | None
    die_modifier: int
    hull_down: bool


@dataclass(frozen=True, kw_only=True)
class HexShot(Result):
    """One counter's fire. `attack`, `defence` and `die_modifier` are for the target; with no shot, `attack` is 0."""

    possible: bool
    reason: str | None
    firer: str
    target: str
    weapon: str
    range: int
    """In hexes."""
    line: tuple[XYZ, XYZ]
    attack: float
    defence: float | None
    die_modifier: int
    hull_down: bool
    attacks: tuple[HexAttack, ...]
    """The target first, then any other unit in its hex that the weapon attacks too."""
    indirect: bool
    visible: bool
    """To the spotter in indirect fire, and otherwise to the firer."""
    spotted: bool
    """False if the target is in woods or a town with no spotter next to it, and so may not be fired on yet."""
    sighting: HexSighting


@answers("shot", Board)
def shot(
    table: Board, firer: str, target: str, *, spotter: str | None = None, against_overrun: bool = False
) -> HexShot:
    """Fire at a unit, or at the first in a hex. With a `spotter` the fire is indirect."""
    gun = table.counter(firer)
    victim = target_counter(table, gun, target)
    eyes = gun if spotter is None else table.counter(spotter)
    if eyes is victim or (eyes.side != gun.side):
        raise QuestionError(
            f"{origin_of(table).label}: {eyes.name} cannot spot for {gun.name}. Choose a unit of its side."
        )
    fire = _Fire(table, gun, cell_under(victim), spotter is not None, switch(table, "against_overrun", against_overrun))
    sighting = sight(table, eyes.name, victim.name)
    reason = fire.objection(victim) or (None if sighting.visible else sighting.text)
    others = (
        [unit for unit in stacks_of(table)[cell_under(victim)] if unit is not victim] if fire.takes_whole_hex else []
    )
    attacks = [fire.attack_on(unit) for unit in (victim, *others)]
    if reason is None:
        text = fire.words(victim, attacks, sighting)
    else:
        hint = None if sighting.visible or fire.objection(victim) else fire.spotter_hint(victim)
        text = sentences(f"{gun.name} cannot fire at {victim.name}.", reason, hint)
    return HexShot(
        text=text,
        possible=reason is None,
        reason=reason,
        firer=gun.name,
        target=victim.name,
        weapon=fire.weapon,
        range=fire.range,
        line=line_between(table, cell_under(gun), cell_under(victim)),
        attack=attacks[0].attack if reason is None else 0.0,
        defence=attacks[0].defence,
        die_modifier=attacks[0].die_modifier,
        hull_down=attacks[0].hull_down,
        attacks=tuple(attacks) if reason is None else (),
        indirect=fire.indirect,
        visible=sighting.visible,
        spotted=sighting.spotted,
        sighting=sighting,
    )


def target_counter(board: Board, attacker: Counter, target: str) -> Counter:
    """The unit named, or the first in the hex named."""
    end = seeing.end_of(board, target)
    counter = end.counter or next(iter(stacks_of(board).get(end.cell, ())), None)
    if counter is None:
        raise QuestionError(f"{origin_of(board).label}: there is no unit in {end.name}. Name a unit, or put one there.")
    if counter is attacker:
        raise QuestionError(f"{origin_of(board).label}: {attacker.name} cannot attack itself. Name another unit.")
    return counter


def shelter(board: Board, counter: Counter) -> tuple[float | None, int, str | None]:
    """A unit's defence in its hex, what the terrain adds to the die, and that in words. The best terrain counts."""
    rules, kinds = board.rules.section(HexFire), board_terrain(board).kinds(cell_under(counter))
    modifier, kind = max(((n, kind) for kind, n in rules.die_modifiers.items() if kind in kinds), default=(0, None))
    bonus, home = max(((n, kind) for kind, n in rules.defence_bonus.items() if kind in kinds), default=(0, None))
    words = sentences(
        f"The {kind} hex gives {signed(modifier)} on the die." if modifier else None,
        f"The {home} hex adds {figure(bonus)} to the defence." if bonus else None,
    )
    return None if counter.defence is None else counter.defence + bonus, modifier, words


def weather_factor(board: Board) -> float:
    return board.rules.section(HexFire).weather.get(board.rules.section(HexSight).visibility, 1)


class _Fire:
    """One counter's fire into one hex."""

    def __init__(self, board: Board, gun: Counter, cell: int, indirect: bool, against_overrun: bool) -> None:
        self._board, self._gun, self._against_overrun = board, gun, against_overrun
        self._rules = board.rules.section(HexFire)
        self.weapon = printed(board, gun, "weapon", gun.weapon)
        self._factor = printed(board, gun, "attack", gun.attack)
        self._reach = printed(board, gun, "range", gun.range)
        self.range = board_terrain(board).atlas.grid.distance(cell_under(gun), cell)
        self.indirect = indirect
        self.takes_whole_hex = self.weapon in self._rules.whole_hex
        self._line = self._line_for(indirect)

    def objection(self, victim: Counter) -> str | None:
        """Why there is no shot, sight aside."""
        if not self._factor:
            return "It has no attack factor."
        if self.range == 0:
            return "They are in the same hex, for which the rules have no figures."
        if self.range > self._reach:
            return f"The range is {counted(self.range, 'hex')}, and its weapon reaches {self._reach}."
        if self._line is None:
            lacking = f"{self._board.rules.name} has no figures for indirect fire by {self.weapon} weapons."
            return lacking if self.indirect else None
        band = self._band(victim)
        if band is None:
            return f"{self.weapon} weapons have no effect on {_sort_of(victim)} at {counted(self.range, 'hex')}."
        if band.only_against_overrun and not self._against_overrun:
            return f"{self.weapon} weapons fire at {_sort_of(victim)} only against an overrun."
        return None

    def attack_on(self, victim: Counter) -> HexAttack:
        band = self._band(victim)
        multiplier = 0.0 if self.objection(victim) else (band.times if band else 1) * weather_factor(self._board)
        defence, modifier, _ = shelter(self._board, victim)
        hull_down = self._bank(victim) is not None
        modifier += self._rules.hull_down_modifier if hull_down else 0
        return HexAttack(victim.name, round(self._factor * multiplier, 9), multiplier, defence, modifier, hull_down)

    def words(self, victim: Counter, attacks: list[HexAttack], sighting: HexSighting) -> str:
        board, band, bank = self._board, self._band(victim), self._bank(victim)
        how = f" indirectly, spotted by {sighting.observer}," if self.indirect else ""
        chart = f"{self.weapon} fire at {_sort_of(victim)} at {counted(self.range, 'hex')}"
        visibility = board.rules.section(HexSight).visibility
        others = listed([f"{attack.unit} {_odds(attack)}" for attack in attacks[1:]])
        return sentences(
            f"{self._gun.name} attacks {victim.name}{how} {_odds(attacks[0])}.",
            f"{chart} is {figure(self._factor)} {times(band.times)}."
            if band
            else f"{board.rules.name} has no figures for {self.weapon} weapons, so this uses the printed factor.",
            f"With visibility {visibility}, that is {times(weather_factor(board))}." * (weather_factor(board) != 1),
            shelter(board, victim)[2],
            bank and hull_down_words(board, seeing.end_at(victim), bank),
            others and f"It attacks every unit in the hex{house(self._rules, 'whole_hex')}: also {others}.",
            None if sighting.spotted else f"But {victim.name} must first be spotted by an adjacent enemy.",
        )

    def spotter_hint(self, victim: Counter) -> str | None:
        if self._line_for(indirect=True) is None:
            return None
        friends = (unit for unit in self._board.counters if not seeing.are_enemies(self._gun, unit))
        able = [unit.name for unit in friends if seeing.sees(self._board, seeing.end_at(unit), cell_under(victim))]
        return f"It could fire indirectly, with a spotter: {some(able).replace(' and ', ' or ')}." if able else None

    def _line_for(self, indirect: bool) -> FireLine | None:
        lines = (line for line in self._rules.chart if self.weapon in line.weapons and line.indirect == indirect)
        return next(lines, None)

    def _band(self, victim: Counter) -> HexBand | None:
        for band in () if self._line is None else self._line.armour if victim.armoured else self._line.other:
            if band.to is None or self.range <= (self._reach / 2 if band.to == "half" else band.to):
                return band
        return None

    def _bank(self, victim: Counter) -> tuple[str, int] | None:
        """Indirect fire falls from above, and enters the hex over no side."""
        return None if self.indirect else seeing.hull_down_behind(self._board, cell_under(self._gun), victim)


def _sort_of(counter: Counter) -> str:
    return "armour" if counter.armoured else "an unarmoured target"


def _odds(attack: HexAttack) -> str:
    defence = "" if attack.defence is None else f" against {figure(attack.defence)}"
    die = f", {signed(attack.die_modifier)} on the die" if attack.die_modifier else ""
    return f"with {figure(attack.attack)}{defence}{die}"
