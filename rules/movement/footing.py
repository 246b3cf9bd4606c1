"""Which surface a mover is on, from its start and along a path.

A face of the plan may have the ground, a roof and a deck over it, but a weighted mesh has one rate for each face. So a
`Mover` says what it is on and what it is under, and each such choice gives a country of its own: a sheet. A path is
priced by changing sheets as it goes. It keeps to its surface as far as that goes, and then steps onto the highest one
that is no higher than its feet.
"""

from collections.abc import Sequence
from dataclasses import replace

from crestline.geometry.paths.pricing import PathStretch
from crestline.geometry.paths.subdivision import OUTSIDE
from crestline.geometry.paths.weighted_mesh import WeightedMesh
from crestline.geometry.primitives.lattice import Floats
from crestline.rules.movement.going import Mover, Patch
from crestline.rules.movement.graph import Country, MovementGraph
from crestline.rules.movement.surfaces import SAME_HEIGHT, Surface, surface_of
from crestline.terrain_models.table.features import Bridge, Feature


def starting_mover(mover: Mover, graph: MovementGraph, start: Floats, feet: float) -> Mover:
    """The mover on the surface that it stands on. It may use a weak bridge that it is already on."""
    here = graph.patches_near(start)
    bridges = _bridges(here)
    overhead = [
        bridge for bridge in bridges if all(patch.has(bridge) for patch in here) and _is_over(bridge, feet, mover)
    ]
    ground = min(patch.level for patch in here) * mover.contour_height
    under_feet = [
        surface.feature
        for surface in _perches(here)
        if feet > ground + SAME_HEIGHT and feet >= surface.lowest + (-SAME_HEIGHT if surface.is_level else SAME_HEIGHT)
    ]
    mover = replace(mover, aloft=_ids(under_feet))
    sound = [patch for patch in here if not mover.going(patch).is_barred]
    risked = [bridge for bridge in bridges if mover.too_heavy_by(bridge) and all(patch.has(bridge) for patch in sound)]
    return replace(mover, risked=_ids(risked), beneath=_ids(overhead))


class Footing:
    """Follows one path. `country` is the sheet that the mover is on, and `countries` that of each stretch so far."""

    def __init__(self, graph: MovementGraph, mover: Mover, start: Floats, feet: float) -> None:
        self._graph, self._feet = graph, feet
        self.country = graph.country(mover)
        self.countries: list[Country] = []
        here = graph.patches_near(start)
        self._boarded = _ids([bridge for bridge in _bridges(here) if self._feet >= bridge.top - SAME_HEIGHT])
        self._on_deck: list[int] = []
        """The faces of a deck that the last stretch was on."""
        aloft = [going for going in map(mover.going, here) if id(going.feature) in mover.aloft]
        self.start_surface = aloft[0].surface if aloft else None
        self.level = max((going.rate.level for going in aloft), default=None)
        """The level that it sets out from, if that is not the ground's."""

    def choose_sheet(self, stretch: PathStretch) -> tuple[WeightedMesh, Sequence[int]]:
        faces = [face for face in stretch.faces if face != OUTSIDE]
        patches = [self._graph.patches[face] for face in faces]
        mover = self.country.mover
        if rails := self._rails_crossed(patches):
            self.country = self._graph.country(replace(mover, railed=rails))
            return self.country.weighted_mesh, self._on_deck
        aloft, beneath = self._aloft(patches), self._beneath(patches)
        if (aloft, beneath) != (mover.aloft, mover.beneath):
            self.country = self._graph.country(replace(mover, aloft=aloft, beneath=beneath))
        self.countries.append(self.country)

        # Along the edge of a roof or a deck, it does not drop to the ground beside.
        goings = self.country.goings
        raised = [face for face in faces if goings[face].surface and not goings[face].is_barred]
        self._boarded = _ids(_bridges(patches)) - beneath if raised else frozenset()
        self._on_deck = raised if self._boarded else []
        if faces:
            self._feet = min(mover.feet(self._graph.patches[face], goings[face]) for face in raised or faces)
        return self.country.weighted_mesh, raised or stretch.faces

    def _rails_crossed(self, patches: Sequence[Patch]) -> frozenset[int]:
        """The decks that it would leave by an open side in going on to some patches, if it may not."""
        mover = self.country.mover
        if not mover.heeds_cliffs:
            return frozenset()
        behind = [self._graph.patches[face] for face in self._on_deck]
        left = [
            bridge
            for bridge in _bridges(behind)
            if id(bridge) in self._boarded
            and all(mover.fits_under(patch, bridge) for patch in behind)
            and all(mover.feet(patch, mover.going(patch)) < bridge.top - SAME_HEIGHT for patch in patches)
        ]
        return _ids(left)

    def _aloft(self, patches: Sequence[Patch]) -> frozenset[int]:
        mover = self.country.mover
        return _ids(
            [
                surface.feature
                for surface in _perches(patches)
                if id(surface.feature) in mover.aloft or steps_onto(mover, surface, self._feet)
            ]
        )

    def _beneath(self, patches: Sequence[Patch]) -> frozenset[int]:
        """A mover that comes to a deck from the side stays on the ground, if it fits under and can go there."""
        mover = self.country.mover
        beneath = []
        for bridge in _bridges(patches):
            if id(bridge) in mover.beneath:
                beneath.append(bridge)
            elif id(bridge) not in self._boarded and self._feet < bridge.top - SAME_HEIGHT:
                below = replace(mover, beneath=mover.beneath | {id(bridge)})
                fits = all(mover.fits_under(patch, bridge) for patch in patches if patch.has(bridge))
                if fits and not all(below.going(patch).is_barred for patch in patches):
                    beneath.append(bridge)
        return _ids(beneath)


def steps_onto(mover: Mover, surface: Surface, feet: float) -> bool:
    """Whether a mover at some height goes onto a surface that it comes to, and not into what is under it."""
    is_on_foot = mover.gait == "infantry" or mover.may_enter(surface.feature)
    return is_on_foot and surface.is_level and feet >= surface.top - SAME_HEIGHT


def _is_over(bridge: Bridge, feet: float, mover: Mover) -> bool:
    return feet + mover.height <= bridge.top if bridge.base is None else feet < bridge.base


def _bridges(patches: Sequence[Patch]) -> list[Bridge]:
    return [feature for patch in patches for feature in patch.features if isinstance(feature, Bridge)]


def _perches(patches: Sequence[Patch]) -> list[Surface]:
    """The surfaces that a mover is on only if it is high enough. A deck takes whoever comes to its end."""
    features = (feature for patch in patches for feature in patch.features if not isinstance(feature, Bridge))
    return list(filter(None, map(surface_of, features)))


def _ids(features: Sequence[Feature]) -> frozenset[int]:
    return frozenset(map(id, features))
