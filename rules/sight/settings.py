"""The `[sight]` section of a rule set: a policy, and the figures that go with a bare line from the eye."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from crestline.rules.policies.contradictions import refuse_contradictions
from crestline.rules.policies.tags import terrain_tags, unit_tags
from crestline.rules.policies.vocabulary import SightPolicy
from crestline.terrain_models.document.values import Distance, Model
from crestline.terrain_models.table.ruleset import Section, SettingPlaces

Share = Annotated[float, Field(ge=0, le=1)]
DefaultedDistance = Annotated[Distance, Field(validate_default=True)]
"""Its default is in inches, like any length in a rule set."""

_ALWAYS_OFFERED = ("looks_from", "line_width", "units_block", "distance", "summit_height", "crest_reach")
_OF_THE_EYE_LINE = ("wood_depth", "building_depth", "tolerance", "cover_share", "own_cover_reach", "hull_down_share")


class VisibilityBand(Model):
    """How far one can spot when the two dice total `roll` or more."""

    roll: Annotated[int, Field(ge=2, le=12)]
    unaided: Distance
    aided: Distance


class SightRules(Section, SightPolicy):
    key = "sight"
    crest: Literal["summit", "off"]
    summit_height: DefaultedDistance = 1
    crest_reach: DefaultedDistance = 1
    wood_depth: DefaultedDistance = 2
    building_depth: DefaultedDistance = 1
    tolerance: DefaultedDistance = 0.125
    cover_share: Share = 0.25
    own_cover_reach: DefaultedDistance = 1
    hull_down_share: Share = 0.1
    visibility: tuple[VisibilityBand, ...] | None = None
    """With none, whatever is seen is spotted."""

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        refuse_contradictions(self)
        return self

    def setting_places(self) -> SettingPlaces:
        """Keys that this policy has no use for are not offered. Those that its `settings` names are."""
        offered = {*self.model_fields_set, *_ALWAYS_OFFERED, *(_OF_THE_EYE_LINE if self.is_bare_eye_line else ())}
        plain = {name: places for name, places in super().setting_places().items() if name in offered}
        return plain | self.named_places()

    def tags_read(self) -> set[str]:
        return {*terrain_tags(self), *unit_tags(self)}
