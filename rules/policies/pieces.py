"""What a policy takes each feature to be: its kinds and tags, once grades and `counts_as` have been applied."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from crestline.geometry.index.regions import Role
from crestline.geometry.primitives.lattice import Shape
from crestline.rules.policies.terms import SOLID, terrain_terms
from crestline.rules.policies.vocabulary import SightPolicy
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.spelling import folded
from crestline.terrain_models.table.features import Feature, standing_shape
from crestline.terrain_models.table.kinds import kind_named

_SHARE_ON_AN_AREA = 0.25
"""A feature is on each area that holds this much of it, so one that only pokes into a neighbour does not change it."""


@dataclass(frozen=True)
class TerrainPiece:
    """A feature under a policy. `outline` is its plan in lattice steps."""

    feature: Feature
    outline: Shape
    kinds: frozenset[str]
    tags: frozenset[str]

    @property
    def is_solid(self) -> bool:
        return SOLID in self.kinds

    def answers_to(self, phrase: str) -> bool:
        """Whether it is some of the terrain that a phrase names."""
        terms = terrain_terms(phrase)
        return any(term.tags <= self.tags and (term.kind is None or term.kind in self.kinds) for term in terms)


def pieces_of(features: Sequence[Feature], policy: SightPolicy, scale: Scale) -> list[TerrainPiece]:
    """One piece for each feature, in the same order."""
    grades = [folded(grade) for grade in policy.grades]
    pieces = [_counted(_as_drawn(feature, scale), policy, frozenset(grades)) for feature in features]
    if policy.areas_take_heaviest:
        for area, others in _standing_on_areas(pieces).items():
            tags = pieces[area].tags.union(*(pieces[other].tags.intersection(grades) for other in others))
            pieces[area] = replace(pieces[area], tags=tags)
    return [_with_heaviest_grade(piece, grades) for piece in pieces]


def _as_drawn(feature: Feature, scale: Scale) -> TerrainPiece:
    kind = kind_named(feature.kind)
    has_substance = kind.role not in (None, Role.CUT, Role.OBSCURANT) and not kind.is_cloud
    kinds = {kind.name, SOLID} if has_substance else {kind.name}
    outline = scale.to_lattice(standing_shape(feature))
    return TerrainPiece(feature, outline, frozenset(kinds), frozenset(map(folded, feature.tags)))


def _counted(piece: TerrainPiece, policy: SightPolicy, grades: frozenset[str]) -> TerrainPiece:
    """The piece with what the first fitting line of `counts_as` adds. A grade of its own is never changed."""
    for phrase, other in policy.counts_as.items():
        if piece.answers_to(phrase):
            (term,) = terrain_terms(other)
            added = term.tags - grades if piece.tags & grades else term.tags
            kinds = piece.kinds if term.kind is None else piece.kinds | {term.kind}
            return replace(piece, kinds=kinds, tags=piece.tags | added)
    return piece


def _standing_on_areas(pieces: Sequence[TerrainPiece]) -> dict[int, list[int]]:
    """The numbers of the other features that stand on each area. One that is on none belongs where most of it is."""
    standing: dict[int, list[int]] = {n: [] for n, piece in enumerate(pieces) if piece.feature.kind == "area"}
    for number, piece in enumerate(pieces):
        if number in standing:
            continue
        touched = (area for area in standing if pieces[area].outline.intersects(piece.outline))
        overlaps = {area: pieces[area].outline.intersection(piece.outline).area for area in touched}
        enough = min(max(overlaps.values(), default=0), _SHARE_ON_AN_AREA * piece.outline.area)
        for area, overlap in overlaps.items():
            if overlap >= enough and overlap > piece.outline.length:  # Rounding leaves slivers under a step wide.
                standing[area].append(number)
    return standing


def _with_heaviest_grade(piece: TerrainPiece, grades: Sequence[str]) -> TerrainPiece:
    lighter = [grade for grade in grades if grade in piece.tags][:-1]
    return replace(piece, tags=piece.tags.difference(lighter))
