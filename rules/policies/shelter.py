"""The `exposure` and `cover` that every ruling on sight has, as they are under a policy of effects."""

from crestline.rules.policies.encounters import Encounter
from crestline.rules.sight.result import Cover
from crestline.terrain_models.table.kinds import kind_named

COVER_EFFECT = "cover"
"""If a policy has an effect of this name, a ruling's `cover` follows it."""
_LEAST_SHOWN = 0.01


def exposure_of(encounter: Encounter) -> float:
    """The share of the target's silhouette that the eye sees, or if it sees none, that the line's start does."""
    line = encounter.sightline.line
    if line is None or not encounter.is_visible:
        return 0.0
    if encounter.target.unit is None or encounter.is_unmasked:
        return 1.0
    seen = 1 - encounter.share_hidden() or 1 - encounter.share_hidden(eye=line[0])
    return max(round(seen, 2), _LEAST_SHOWN)


def cover_of(encounter: Encounter) -> Cover:
    """Cover is soft if it comes only of standing in woods or hedges."""
    if not encounter.effects.get(COVER_EFFECT):
        return "open"
    finding = encounter.finding(COVER_EFFECT)
    pieces = [encounter.lineup.scenery.pieces[number] for number in finding.evidence.pieces] if finding else []
    return "soft" if pieces and all(kind_named(piece.feature.kind).soft for piece in pieces) else "hard"
