"""The `[sight]` section of a rule set."""

from typing import Annotated, Literal

from pydantic import Field

from crestline.terrain_models.document.values import Distance, Model
from crestline.terrain_models.table.ruleset import Section

Share = Annotated[float, Field(ge=0, le=1)]


class VisibilityBand(Model):
    """How far one can spot when the two dice total `roll` or more."""

    roll: Annotated[int, Field(ge=2, le=12)]
    unaided: Distance
    aided: Distance


class SightRules(Section):
    key = "sight"
    crest: Literal["summit", "off"]
    summit_height: Distance
    crest_reach: Distance
    wood_depth: Distance
    building_depth: Distance
    tolerance: Distance
    units_block: bool
    cover_share: Share
    own_cover_reach: Annotated[Distance, Field(validate_default=True)] = 1
    """It has a default, in inches, so that a rule set which was copied without it still opens."""
    hull_down_share: Share
    visibility: tuple[VisibilityBand, ...]
