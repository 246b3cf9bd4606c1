"""The kinds of terrain. A kind is one entry of `KINDS`, and no other code needs to know its name.

The table file and its schema follow the entry's `form`, and sight follows its `role`. Movement follows `goes_as`,
every picture and export follows its `look` and `colour`, and the importers follow its `words` and `map_tags`.
"""

from dataclasses import KW_ONLY, dataclass
from enum import Enum
from typing import NamedTuple

from crestline.geometry.index.regions import Role


class Form(Enum):
    """How a table file gives a feature's shape."""

    CONTOURS = "contours"
    """A stack of outlines. Only the hill has this form, since all contours make one ground."""
    AREA = "area"
    """One outline."""
    STRIP = "strip"
    """A path along its middle, and a width."""
    MODEL = "model"
    """A model file, and a place to stand it. Only the mesh has this form."""


class Look(Enum):
    """How a kind is drawn, in its own colour. They are listed from the ground up."""

    SLOPES = "slopes"
    """Stepped ground, coloured by its level."""
    FIELD = "field"
    """A plain patch on the ground."""
    MARSH = "marsh"
    """Tufts and puddles."""
    TREES = "trees"
    """Trees that the ground shows through."""
    WATER = "water"
    """Open water, which runs together with any that it meets."""
    TRACK = "track"
    """A way on the ground, with dark edges."""
    SHALLOWS = "shallows"
    """A way through water, with broken edges."""
    DECK = "deck"
    """A slab with kerbs."""
    HOUSE = "house"
    """Plaster walls with windows, under a roof of the kind's colour."""
    BUSHES = "bushes"
    """A leafy block."""
    MASONRY = "masonry"
    """A plain block."""

    @property
    def is_flat(self) -> bool:
        """Whether it is painted on the ground."""
        return self in (Look.FIELD, Look.MARSH, Look.WATER, Look.TRACK, Look.SHALLOWS)

    @property
    def is_built(self) -> bool:
        """Whether it is an opaque thing that stands on the ground, and so casts a shadow on a plan."""
        return self in (Look.DECK, Look.HOUSE, Look.BUSHES, Look.MASONRY)

    @property
    def layer(self) -> int:
        """Its place in the order of painting, from the bottom."""
        return list(Look).index(self)


class MapWidth(NamedTuple):
    """How wide a strip from a real map is made, when the map does not say."""

    usual_metres: float
    least_inches: float
    """The least that is worth modelling."""


@dataclass(frozen=True)
class Kind:
    """All that Crestline knows of a kind of terrain. Lengths are in inches, and colours are "#rrggbb"."""

    name: str
    """Its key in a table file, and what rulings call it: one word, in lower case."""
    form: Form
    look: Look
    colour: str
    _: KW_ONLY

    height: float = 0
    """The default. Only a kind that has one takes a `height` in the file."""
    width: float = 0
    """The default for a strip."""

    role: Role | None = None
    """Which heights it fills. With no role, sight takes no notice of it."""
    soft: bool = False
    """Whether the cover that it gives is soft, and not hard."""
    is_cloud: bool = False
    """Whether it is solid only to sight. A model may stand in it, and then neither sees nor is seen."""

    goes_as: str | None = None
    """The kind whose going it takes, wherever a rule set gives it none of its own. By default it hinders nobody."""
    is_ford: bool = False
    """Whether it lets units through the water that it lies on."""

    plural: str = ""
    """By default the name and an "s"."""
    words: tuple[str, ...] = ()
    """What else people call it, in the labels of a drawing."""
    is_vague: bool = False
    """Whether its name is also an everyday word, which gives way to any other kind's in a label: "wood area"."""
    map_tags: tuple[str, ...] = ()
    """Its tags in OpenStreetMap, as "key=value"."""
    map_width: MapWidth | None = None
    as_area: str | None = None
    """The kind that a strip is imported as, when it is drawn as a filled shape with no clear centre line."""

    colour_in_3d: str = ""
    colour_on_page: str = ""
    """Lit scenes wash out a map's pale colours, so a kind may have stronger ones. By default they are `colour`."""

    def __post_init__(self) -> None:
        defaults = {"plural": f"{self.name}s", "colour_in_3d": self.colour, "colour_on_page": self.colour}
        for key, default in defaults.items():
            object.__setattr__(self, key, getattr(self, key) or default)
        if fault := self._fault():
            raise ValueError(f"The kind of terrain {self.name!r} {fault}.")

    @property
    def label(self) -> str:
        return self.name.capitalize()

    @property
    def is_strip(self) -> bool:
        return self.form is Form.STRIP

    @property
    def is_road(self) -> bool:
        """Whether units go at road speed on it. A road also cuts a lane through whatever obscures."""
        return self.role is Role.CUT

    @property
    def is_bridge(self) -> bool:
        """Whether it has a class and a base, and carries units over what is beneath."""
        return self.is_strip and self.role is Role.DECK

    @property
    def is_floor(self) -> bool:
        """Whether it is a slab with a base of its own, which units stand on only if their `z` says so."""
        return self.form is Form.AREA and self.role is Role.BODY and self.look is Look.DECK

    @property
    def is_barrier(self) -> bool:
        """Whether it is a thin solid along a path, like a wall."""
        return self.is_strip and self.role in (Role.DRAPED, Role.BLOCK)

    @property
    def may_enclose(self) -> bool:
        """Whether a closed line of it in a drawing is likely to be a ring round a field, and not a filled shape."""
        return self.is_barrier or (self.is_strip and self.is_road)

    @property
    def can_hinder(self) -> bool:
        """Whether a rule set may give it a speed. Hills are priced by the climb, and ways and floors only help."""
        return not (self.form is Form.CONTOURS or self.is_road or self.is_ford or self.is_bridge or self.is_floor)

    def _fault(self) -> str | None:
        """Why the entry cannot be followed. Above all, a picture must not show a thing that sight does not find."""
        if not (self.name.isalpha() and self.name.islower()):
            return "needs a name that is one word, in lower case"
        if self.is_strip != bool(self.width):
            return "needs a width if it is a strip, and only then"
        if self.form in (Form.CONTOURS, Form.MODEL):
            return None if self.name in ("hill", "mesh") else "needs to be an area or a strip"
        if self.look is Look.SLOPES:
            return "needs a look other than a hill's"
        stands = self.role in (Role.BLOCK, Role.DRAPED, Role.OBSCURANT) or self.is_bridge or self.is_floor
        if not stands and self.role not in (None, Role.CUT):
            return "has a role that does not suit its form"
        if stands != bool(self.height) or stands == self.look.is_flat:
            return "needs all of a height, a role that fills it and a look that stands up, or none of them"
        if self.role is Role.OBSCURANT and self.look is not Look.TREES:
            return "can be seen into, so it needs a look that shows what stands inside"
        return None


_ENTRIES = (
    Kind(
        "hill",
        Form.CONTOURS,
        Look.SLOPES,
        "#d9c993",
        role=Role.GROUND,
        words=("contour", "level", "ridge", "knoll"),
        colour_on_page="#b7b069",
    ),
    Kind(
        "wood",
        Form.AREA,
        Look.TREES,
        "#6f9f5c",
        height=3,
        role=Role.OBSCURANT,
        soft=True,
        words=("woodland", "forest", "tree", "copse", "orchard"),
        map_tags=("natural=wood", "landuse=forest", "landuse=orchard", "landcover=trees"),
        colour_in_3d="#3f7a3c",
        colour_on_page="#47703a",
    ),
    Kind(
        "swamp",
        Form.AREA,
        Look.MARSH,
        "#a5c4ac",
        words=("marsh", "bog", "wetland"),
        map_tags=("natural=wetland", "natural=marsh", "natural=mud"),
        colour_in_3d="#6f9478",
        colour_on_page="#6d9078",
    ),
    Kind(
        "lake",
        Form.AREA,
        Look.WATER,
        "#8ec1e0",
        words=("pond", "water", "sea"),
        map_tags=("natural=water", "landuse=reservoir", "landuse=basin"),
        colour_in_3d="#6db8d4",
        colour_on_page="#62a9cc",
    ),
    Kind(
        "building",
        Form.AREA,
        Look.HOUSE,
        "#b9765c",
        height=2,
        role=Role.BLOCK,
        words=("house", "church", "barn", "ruin"),
        colour_in_3d="#ad5f45",
        colour_on_page="#b5583c",
    ),
    Kind(
        "river",
        Form.STRIP,
        Look.WATER,
        "#8ec1e0",
        width=3,
        words=("canal",),
        map_tags=("waterway=river", "waterway=canal", "waterway=riverbank"),
        map_width=MapWidth(usual_metres=20, least_inches=1),
        as_area="lake",
        colour_in_3d="#6db8d4",
        colour_on_page="#62a9cc",
    ),
    Kind(
        "stream",
        Form.STRIP,
        Look.WATER,
        "#8ec1e0",
        width=1,
        words=("brook", "creek", "ditch"),
        map_tags=("waterway=stream", "waterway=ditch", "waterway=drain"),
        map_width=MapWidth(usual_metres=3, least_inches=0.3),
        as_area="lake",
        colour_in_3d="#6db8d4",
        colour_on_page="#62a9cc",
    ),
    Kind(
        "road",
        Form.STRIP,
        Look.TRACK,
        "#f5ecd4",
        width=2,
        role=Role.CUT,
        words=("street", "lane", "track"),
        map_width=MapWidth(usual_metres=8, least_inches=0.5),
        colour_in_3d="#dcc9a0",
        colour_on_page="#d6c194",
    ),
    Kind(
        "ford",
        Form.STRIP,
        Look.SHALLOWS,
        "#d3e3df",
        width=2,
        is_ford=True,
        map_width=MapWidth(usual_metres=8, least_inches=0.5),
        colour_in_3d="#aec7c4",
        colour_on_page="#a5cbd3",
    ),
    Kind(
        "bridge",
        Form.STRIP,
        Look.DECK,
        "#bdb5a6",
        height=0.25,
        width=2,
        role=Role.DECK,
        map_width=MapWidth(usual_metres=8, least_inches=0.5),
        colour_in_3d="#aaa498",
        colour_on_page="#a39a8c",
    ),
    Kind(
        "wall",
        Form.STRIP,
        Look.MASONRY,
        "#77736c",
        height=0.5,
        width=0.2,
        role=Role.DRAPED,
        map_tags=("barrier=wall", "barrier=city_wall", "barrier=retaining_wall", "historic=citywalls"),
        as_area="building",
        colour_in_3d="#aaa498",
        colour_on_page="#b3ada0",
    ),
    Kind(
        "hedge",
        Form.STRIP,
        Look.BUSHES,
        "#3f7038",
        height=0.6,
        width=0.3,
        role=Role.DRAPED,
        soft=True,
        words=("hedgerow",),
        map_tags=("barrier=hedge", "natural=tree_row"),
        as_area="wood",
        colour_in_3d="#3f7a3c",
        colour_on_page="#38622f",
    ),
    Kind("area", Form.AREA, Look.FIELD, "#cfc8b8", is_vague=True),
    Kind(
        "smoke",
        Form.AREA,
        Look.TREES,
        "#c4c7cc",
        height=3,
        role=Role.DRAPED,
        soft=True,
        is_cloud=True,
        plural="smoke",
    ),
    Kind("floor", Form.AREA, Look.DECK, "#b3a58c", height=0.2, role=Role.BODY, is_vague=True),
    # A new kind goes here, at the end: features are numbered in this order, and ties between them go by number.
)

KINDS = {kind.name: kind for kind in _ENTRIES}
"""The kinds that are drawn in plan, by name, in the order of a table file."""

CLOUDS = tuple(name for name, kind in KINDS.items() if kind.is_cloud)
"""The kinds that come and go during a game. They follow all the other features."""

MESH = Kind("mesh", Form.MODEL, Look.MASONRY, "#a39d94", role=Role.SHELL, plural="meshes", colour_in_3d="#aaa498")
"""A printed or scanned model. Its shape is its own, so it has no defaults and cannot be drawn by hand."""


def kind_named(name: str) -> Kind:
    """The kind of any feature, from its `kind`."""
    return MESH if name == MESH.name else KINDS[name]


def counted_kind(count: int, name: str) -> str:
    """A number of features of one kind, or of anything whose plural is regular.

    >>> counted_kind(1, "wood"), counted_kind(1200, "mesh"), counted_kind(2, "unit")
    ('1 wood', '1,200 meshes', '2 units')
    """
    plural = kind_named(name).plural if name in (*KINDS, MESH.name) else f"{name}s"
    return f"{count:,} {name if count == 1 else plural}"


def bottom_up() -> list[Kind]:
    """The kinds in the order in which they are painted, one over another."""
    return sorted(KINDS.values(), key=lambda kind: kind.look.layer)
