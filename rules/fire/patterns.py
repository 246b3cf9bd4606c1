"""The `[templates]` section of a rule set: each template's pattern, and what it does to those under it."""

from typing import Annotated, Literal, Self

import shapely
from pydantic import Field, model_validator

from crestline.rules.fire.settings import Calibre, DieFace
from crestline.terrain_models.document.values import Distance, Extent, Model, Point
from crestline.terrain_models.table.ruleset import Section
from crestline.terrain_models.table.units import Category

DIE = (1, 2, 3, 4, 5, 6)
ANY_GUN = "gun"
"""As a template's `weapon`, this is whatever gun the firer has."""

Faces = Annotated[tuple[DieFace, ...], Field(min_length=1)]


class Cone(Model):
    """A triangle with its point at the firer, `width` across at its far end."""

    length: Extent
    width: Extent


class Piece(Model):
    """One section of a template, with x to the firer's right and y away from the firer."""

    name: str | None = None
    faces: Faces = DIE
    at: Point = (0, 0)
    out: Literal["left", "right", "short", "long"] | None = None
    circle: Extent | None = None
    rectangle: tuple[Extent, Extent] | None = None
    cone: Cone | None = None
    polygon: Annotated[tuple[Point, ...], Field(min_length=3, max_length=1000)] | None = None

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        if sum(shape is not None for shape in (self.circle, self.rectangle, self.cone, self.polygon)) != 1:
            raise ValueError("give a section exactly one of circle, rectangle, cone and polygon")
        if self.polygon and (len(set(self.polygon)) < 3 or not shapely.Polygon(self.polygon).is_valid):
            raise ValueError("the polygon crosses itself or has no area; list its corners in order round the edge")
        return self


class Pattern(Model):
    """A template. `effect` names a line of `[templates.effect]` or a small arm."""

    sections: Annotated[tuple[Piece, ...], Field(min_length=1, max_length=36)]
    effect: str
    weapon: str | None = None
    origin: Literal["aim", "firer"] | None = None
    range: Extent | None = None
    thrown: bool = False
    ranging: Faces | None = None
    safe_ring: Extent | None = None
    house: tuple[str, ...] = ()

    @property
    def from_firer(self) -> bool:
        """Whether it is laid from the firer, as a cone is, and so catches only what the firer sees."""
        return self.origin == "firer" if self.origin else any(piece.cone for piece in self.sections)

    @property
    def has_die(self) -> bool:
        return any(set(piece.faces) != set(DIE) for piece in self.sections)


class Effect(Model):
    lost: tuple[DieFace, ...] = ()
    immobilised: tuple[DieFace, ...] = ()
    house: bool = False

    @model_validator(mode="after")
    def _faces_differ(self) -> Self:
        if len({*self.lost, *self.immobilised}) < len(self.lost) + len(self.immobilised):
            raise ValueError("give each face once, under either lost or immobilised")
        return self


class TemplateRules(Section):
    key = "templates"
    caught_by: Literal["overlap", "centre", "wholly"]
    mortar_spread: Distance
    shell_burst_long_side: Literal["along", "across"]
    off_table_calibre: Calibre
    immobilised_worth: Annotated[float, Field(strict=True, ge=0, le=1)]
    burst_shelter: bool = False
    kind: dict[str, Pattern]
    effect: dict[str, dict[Category, Effect]]
