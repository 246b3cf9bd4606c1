"""The lines that prove sight between many pairs, for pictures of who sees whom."""

from collections.abc import Sequence

from crestline.rules.policies.encounters import Encounter, Hearing
from crestline.rules.policies.lineup import lineup_of
from crestline.rules.policies.obstruction import direct_line
from crestline.rules.policies.parties import figure_of
from crestline.rules.sight.ends import End
from crestline.rules.sight.result import XYZ
from crestline.terrain_models.table.table import Table


def line_of(encounter: Encounter) -> tuple[XYZ, XYZ]:
    """The line that proves sight, or else the one from the eye to the target's top, in the table's units."""
    if not encounter.is_visible or encounter.sightline.line is None:
        return direct_line(encounter)
    steps = encounter.lineup.scale.steps
    start, end = ((x / steps, y / steps, z / steps) for x, y, z in encounter.sightline.line)
    return start, end


def lines_between(table: Table, pairs: Sequence[tuple[End, End]]) -> list[tuple[XYZ, XYZ]]:
    """The `line` that `sight` gives for each observer and target, under a policy that searches between bodies."""
    lineup = lineup_of(table)
    hearing = Hearing(lineup)
    encounters = [hearing.between(*(lineup.end(figure_of(table, end, "unit")) for end in pair)) for pair in pairs]
    Encounter.find_lines(encounters)
    return [line_of(encounter) for encounter in encounters]
