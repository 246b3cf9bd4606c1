"""What stands between two models once the policy's waivers are applied, and the questions put to the geometry."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from crestline.geometry.intervisibility import sight
from crestline.geometry.intervisibility.shapes import Point, Upright
from crestline.geometry.intervisibility.sight import Allowance, Sightline
from crestline.geometry.primitives.lattice import Bools
from crestline.rules.policies.footings import clear_of_slopes
from crestline.rules.policies.lineup import Lineup
from crestline.rules.policies.miniatures import Miniature
from crestline.rules.policies.scenery import Numbers, PlacedScreen
from crestline.rules.policies.stances import Stance
from crestline.rules.policies.vocabulary import Condition


class Waiver(NamedTuple):
    """Pieces of a screen that do not count for a pair. With no `condition`, an end is within them and sees out."""

    screen: PlacedScreen
    pieces: Numbers
    condition: Condition | None


class View(Stance):
    """`counts` marks the obstacles that may block this pair's line. Each answer is worked out once, when asked for."""

    def __init__(self, lineup: Lineup, observer: Miniature, target: Miniature) -> None:
        super().__init__(lineup, observer, target)
        self.counts = lineup.in_play.copy()
        self.counts[lineup.obstacles_of(self._seen_through())] = False
        self.waivers: list[Waiver] = []
        self.allowances: list[Allowance] = []
        self._masking_screens: list[int] = []
        self._is_unmasked: bool | None = None
        for screen in lineup.scenery.screens:
            self._apply(screen)
        if lineup.policy.building_depth:
            self._allow_for_enclosures()
        if min(observer.body.z, target.body.z) < 0:  # A point under the table top, which is no obstacle of ours.
            self.sightline = Sightline(None, None)

    @property
    def viewpoint(self) -> Upright:
        return self.observer.eye if self.lineup.policy.looks_from == "eye" else self.observer.body

    @property
    def masking_viewpoint(self) -> Upright:
        return self.observer.eye if self.lineup.policy.fully_visible_from == "eye" else self.viewpoint

    @property
    def shown_body(self) -> Upright:
        """As much of the target as could be masked."""
        return clear_of_slopes(self.target.body, self.lineup.scenery.slopes, self.lineup.width)

    @cached_property
    def sightline(self) -> Sightline:
        """A line that proves sight, or else the obstacle to blame."""
        if self.lineup.policy.one_line:
            return self.line_among(self.counts)
        past_screens = self.line_among(self.counts & self.lineup.is_screen)
        return self.line_among(self.counts & ~self.lineup.is_screen) if past_screens.is_clear else past_screens

    def line_among(self, counts: Bools) -> Sightline:
        lineup = self.lineup
        allowances = self._allowances_among(counts)
        return sight.find_line(lineup.obstacles, self.viewpoint, self.target.body, counts, lineup.width, allowances)

    @cached_property
    def masking_counts(self) -> Bools:
        """The obstacles that may keep the target from being fully visible."""
        counts = self.counts.copy()
        counts[self._masking_screens] = True
        return counts

    @cached_property
    def shrouds(self) -> Numbers:
        """The pieces that mask the target merely because it is wholly within them."""
        screens = (screen for screen in self.lineup.scenery.screens if screen.rule.masks_those_within)
        return frozenset().union(*(screen.pieces & self.target.wholly_within for screen in screens))

    @property
    def is_unmasked(self) -> bool:
        """Whether all of the target that faces the observer is in view."""
        if self._is_unmasked is None:
            self._is_unmasked = not (self.shrouds or self._hides_some(self.masking_counts))
        return self._is_unmasked

    def is_unmasked_but_for(self, models: Sequence[Miniature]) -> bool:
        """The same, if some models are seen through."""
        if self.is_unmasked or self.shrouds:
            return self.is_unmasked
        counts = self.masking_counts.copy()
        counts[self.lineup.obstacles_of(models)] = False
        return not self._hides_some(counts)

    def is_masked_by(self, pieces: Numbers) -> bool:
        """Whether some pieces, alone or together, keep the target from being fully visible.

        What is to blame for there being no line at all does so.
        """
        if self._is_unmasked:
            return False
        return self.blocking_piece in pieces or bool(pieces & self.shrouds) or self._hides_some(self._counts_of(pieces))

    @property
    def blocking_piece(self) -> int | None:
        """The piece that is most to blame, if there is no line and that is terrain's doing."""
        obstacle, owners = self.sightline.blocker, self.lineup.scenery.owners
        return owners[obstacle] if obstacle is not None and obstacle < len(owners) else None

    def maskers(self, pieces: Numbers | None = None) -> tuple[int, ...]:
        """The obstacles that mask the target, of some pieces or of everything."""
        lineup = self.lineup
        counts = self.masking_counts if pieces is None else self._counts_of(pieces)
        allowances = self._allowances_among(counts)
        return sight.masking(
            lineup.obstacles, self.masking_viewpoint, self.shown_body, counts, lineup.width, allowances
        )

    def share_hidden(self, pieces: Numbers | None = None, eye: Point | None = None) -> float:
        """How much of the target's silhouette is hidden from the eye, by some pieces or by all that blocks."""
        lineup, own = self.lineup, self.observer.eye
        counts = self.counts if pieces is None else self._counts_of(pieces)
        allowances = self._allowances_among(counts)
        place = eye or (own.x, own.y, own.z)
        return sight.share_hidden(lineup.obstacles, place, self.shown_body, counts, lineup.width, allowances)

    @staticmethod
    def find_lines(views: Sequence["View"]) -> None:
        """Settle the `sightline` of many views of one lineup at once, which is far quicker."""
        views = [view for view in views if "sightline" not in vars(view)]
        if not views or not views[0].lineup.policy.one_line:
            return
        lineup = views[0].lineup
        ends = [view.viewpoint for view in views], [view.target.body for view in views]
        counts = np.array([view.counts for view in views])
        allowances = [view._allowances_among(view.counts) for view in views]
        lines = sight.find_lines(lineup.obstacles, *ends, counts, lineup.width, allowances if any(allowances) else None)
        for view, line in zip(views, lines, strict=True):
            view.sightline = line

    @staticmethod
    def find_masks(views: Sequence["View"]) -> None:
        """The same for `is_unmasked`."""
        views = [view for view in views if view._is_unmasked is None and not view.shrouds]
        if not views:
            return
        lineup = views[0].lineup
        ends = [view.masking_viewpoint for view in views], [view.shown_body for view in views]
        counts = np.array([view.masking_counts for view in views])
        allowances = [view._allowances_among(view.masking_counts) for view in views]
        hidden = sight.hidden_points(
            lineup.obstacles, *ends, counts, lineup.width, allowances if any(allowances) else None
        )
        for view, point in zip(views, hidden, strict=True):
            view._is_unmasked = point is None

    def _seen_through(self) -> list[Miniature]:
        squad_of, rule = self.lineup.squad_of, self.lineup.policy.units_block
        if rule == "all but both squads":
            return [*squad_of(self.observer), *squad_of(self.target)]
        if rule == "all but own squad":
            return [*squad_of(self.observer), self.target]
        return [self.observer, self.target]

    def _apply(self, screen: PlacedScreen) -> None:
        """Waive what the screen's rule waives, and note how much of the rest may be crossed."""
        rule, standing = screen.rule, screen.pieces
        for condition in rule.waived:
            if standing and self.fits(condition):
                standing = self._waive(screen, standing, self._waived_by(condition, standing), condition)
        if rule.depth_at_ends is not None:
            entered = standing & (self.observer.within | self.target.within)
            if rule.depth_at_ends == "any":
                standing = self._waive(screen, standing, entered, None)
            else:
                depth = self.lineup.policy.wood_depth if rule.depth_at_ends == "wood_depth" else rule.depth_at_ends
                for number in entered:
                    ends_within = (number in self.observer.within) + (number in self.target.within)
                    self._allow([screen.obstacles[number]], depth * ends_within)
        if rule.depth_in_all is not None:
            self._allow((screen.obstacles[number] for number in standing), rule.depth_in_all)
        if rule.effect == "masks":
            self._masking_screens += [screen.obstacles[number] for number in standing]

    def _waived_by(self, condition: Condition, pieces: Numbers) -> Numbers:
        scenery = self.lineup.scenery
        if condition.terrain:
            pieces &= scenery.named(condition.terrain)
        if condition.except_terrain:
            pieces -= scenery.named(condition.except_terrain)
        return self.narrowed(condition, pieces)

    def _waive(self, screen: PlacedScreen, standing: Numbers, waived: Numbers, condition: Condition | None) -> Numbers:
        """Take some pieces out of play, and return those that are left."""
        if not waived:
            return standing
        self.waivers.append(Waiver(screen, waived, condition))
        for number in waived:
            self.counts[screen.obstacles[number]] = False
        return standing - waived

    def _allow_for_enclosures(self) -> None:
        """A model that stands inside a building, wall or hedge sees and is seen near its edge."""
        scenery = self.lineup.scenery
        enclosures = [*self.observer.enclosures(scenery), *self.target.enclosures(scenery)]
        for number in set(enclosures):
            if enclosures.count(number) > 1:
                self.counts[scenery.shapes[number]] = False
            else:
                self._allow([scenery.shapes[number]], self.lineup.policy.building_depth)

    def _allow(self, obstacles: Iterable[int], depth: float) -> None:
        screens = np.zeros_like(self.counts)
        screens[list(obstacles)] = True
        self.allowances.append(Allowance(screens, self.lineup.length(depth)))

    def _allowances_among(self, counts: Bools) -> list[Allowance]:
        shared = (Allowance(allowance.screens & counts, allowance.length) for allowance in self.allowances)
        return [allowance for allowance in shared if allowance.screens.any()]

    def _counts_of(self, pieces: Numbers) -> Bools:
        return self.masking_counts & self.lineup.obstacles_of_pieces(pieces)

    def _hides_some(self, counts: Bools) -> bool:
        lineup = self.lineup
        ends = self.masking_viewpoint, self.shown_body
        return (
            sight.hidden_point(lineup.obstacles, *ends, counts, lineup.width, self._allowances_among(counts))
            is not None
        )
