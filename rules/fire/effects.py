"""What a template does to the units and bridges under it, counted exactly."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from crestline.rules.core.dice import chance
from crestline.rules.fire.arguments import FirePosition
from crestline.rules.fire.bands import band_name, band_number, casualty, is_figure
from crestline.rules.fire.patterns import TemplateRules
from crestline.rules.fire.results import BridgeDamage
from crestline.rules.fire.settings import BridgeDamageRules, FireRules
from crestline.rules.fire.shapes import TemplateShape
from crestline.rules.sight.result import Cover
from crestline.rules.sight.ruling import sight
from crestline.terrain_models.errors import RulesError, nearest
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

WEAKEST_CLASS = 5
OUT = WEAKEST_CLASS + 1


@dataclass(frozen=True)
class Peril:
    """What one fall of a template on a unit does. `odds` are of loss and of immobilising; None, there is no value."""

    odds: tuple[Fraction, Fraction] | None
    masked: bool = False
    band: str | None = None
    cover: Cover | None = None


@dataclass(frozen=True)
class Falls:
    """How often a template falls on something: `tries` times, each with this chance."""

    chance: Fraction
    tries: int

    @classmethod
    def of(cls, faces: Sequence[int], guns: int, roll: Sequence[int] | None) -> "Falls":
        if roll is None:
            return cls(Fraction(len(faces), 6), guns)
        return cls(Fraction(1), sum(die in faces for die in roll))

    def once(self, lost: Fraction, immobilised: Fraction) -> tuple[Fraction, Fraction]:
        return self.chance * lost, self.chance * immobilised

    def in_all(self, lost: Fraction, immobilised: Fraction) -> tuple[Fraction, Fraction]:
        """The chances of being lost to some try, and of being immobilised by some and lost to none."""
        survives = (1 - self.chance * lost) ** self.tries
        return 1 - survives, survives - (1 - self.chance * (lost + immobilised)) ** self.tries


def check_effect(table: Table, shape: TemplateShape) -> None:
    known = [*table.rules.section(TemplateRules).effect, *table.rules.section(FireRules).small_arm]
    if shape.pattern.effect not in known:
        place, effect = f"{table.rules.name}: templates.kind.{shape.kind}", shape.pattern.effect
        raise RulesError(f"{place}: there is no effect {effect!r}. {nearest(effect, known)}")


def peril(table: Table, shape: TemplateShape, firer: FirePosition, unit: Unit) -> Peril:
    """What the template would do to a unit that it covered."""
    pattern, effects = shape.pattern, table.rules.section(TemplateRules).effect
    seen = None
    if pattern.from_firer or pattern.effect not in effects:
        seen = sight(table, firer.end, unit.name)
        if pattern.from_firer and not seen.visible:
            return Peril(None, masked=True)
    if seen is None or pattern.effect in effects:
        line = effects[pattern.effect].get(unit.profile.category)
        return Peril(None if line is None else (Fraction(len(line.lost), 6), Fraction(len(line.immobilised), 6)))
    bands = table.rules.section(FireRules).small_arm[pattern.effect]
    number = band_number(table, bands, firer.at, unit.at)
    if number is None and pattern.from_firer and shape.length <= scale_of(table).snap(bands[-1].up_to):
        number = len(bands) - 1  # Its base is under a cone that ends in the last band, though its centre is beyond.
    if number is None:
        return Peril(None, cover=seen.cover)
    odds = (casualty(bands[number], seen.cover)[1], Fraction(0)) if is_figure(unit) else None
    return Peril(odds, band=band_name(table, bands, number), cover=seen.cover)


def bridge_damage(table: Table, start: int, faces: tuple[int, ...], falls: Falls, calibre: float) -> BridgeDamage:
    """Each shell is tested against the class that those before it left."""
    rules = table.rules.section(BridgeDamageRules)

    def damaged(standing: int) -> Fraction:
        if standing == OUT or calibre < rules.least_calibre:
            return Fraction(0)
        to_beat = standing if rules.easier_to_damage == "stronger" else OUT - standing
        return falls.chance * chance(1, lambda die: die > to_beat)

    classes = {start: Fraction(1)}
    for _ in range(falls.tries):
        before, classes = classes, defaultdict(Fraction)
        for standing, odds in before.items():
            harmed = odds * damaged(standing)
            classes[standing] += odds - harmed
            for lost in rules.classes_lost:
                classes[min(standing + lost, OUT)] += harmed / 6
    return BridgeDamage(
        faces=faces,
        bridge_class=start,
        damage_chance=float(damaged(start) * chance(1, lambda die: rules.classes_lost[die - 1] > 0)),
        salvo_damage_chance=float(1 - classes[start]),
        ends_as={"out" if c == OUT else str(c): float(classes.get(c, 0)) for c in range(1, OUT + 1)},
    )
