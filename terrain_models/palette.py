"""The one palette, as "#rrggbb", for maps, sheets, 3D scenes, exported files and the page.

It is in this package because the file writers need it. A kind of terrain has its colours in its own entry, in
`table/kinds.py`. Paper, the 3D scene and the page are lit differently, so each has its own shade of some things.
"""

from collections.abc import Iterable, Sequence

from crestline.terrain_models.table.features import Feature
from crestline.terrain_models.table.kinds import Look, kind_named
from crestline.terrain_models.table.table import Table

# Maps, sheets and exported files.

INK = "#20262b"
PAPER = "#ffffff"
MUTED = "#667078"
RULE = "#d5d8d4"
PANEL = "#f4f3ed"
SKY = "#f3f7fa"
GROUND = "#e3e9cd"
CONTOUR = "#97794a"
ELEVATION = "#5a4020"
TRUNK = "#5d4630"
FLARE = "#ffd23c"
RISKY = "#e3b23c"
DEEP_WATER = "#2f74b0"
FOAM = "#e8f6fb"
GLASS = "#bfe3f5"
OBJECTIVE = "#f2c230"
_LEVEL_RAMP = (GROUND, "#d9deab", "#dfcf98", "#d1ae74", "#bb8d5b")

TONES = {"clear": "#17803d", "blocked": "#c62f2a", "warning": "#d57a00", "info": "#1f62b5", "shade": "#2c3345"}
"""The marks of a ruling, by what they mean."""

AREA_TONES = TONES | {"clear": "#00a3b0", "warning": "#9230dc"}
"""The same as a wash over the ground. Green and orange would be lost on grass and tan to the colour-blind."""

WATCHED_RAMP = ("#ffffff", "#fff1a0", "#ffd45e", "#f9a94a")
"""Ground that more and more observers see."""

VIEW_RAMP = ("#3b4a8c", "#3e95a8", "#a5d29a", "#fff1a0")
"""From the spots that see least to those that see most. It grows lighter throughout, so it reads without hue."""

HIDING_RAMP = ("#fde3ea", "#f7a8c4", "#dd68a8", "#a23a9b", "#5c2384", "#2c3345")
"""Ground that hides taller and taller things."""

_TINTS = {
    "dense": ("#39404d", 0.3),
    "heavy": ("#39404d", 0.3),
    "light": ("#e3b454", 0.42),
    "wood": ("#4f8a42", 0.55),
    "crater": ("#8a6a45", 0.35),
}
"""A colour to mix into an area or a wall, and how much of it, by a tag that says what sort it is."""

# The players' sides.

_NO_SIDE = "#6b6f73"
_SIDES = ("#2563b0", "#b5382e", "#7a4aa8", "#0f8585", "#c77700", "#b03c86", "#56682a", "#424a57")
_SIDES_BY_COLOUR = dict(zip(("blue", "red", "purple", "teal", "orange", "pink", "green", "grey"), _SIDES, strict=True))

# Hex boards.

HEX_GRID = "#a9b096"
HEX_NAMES = "#49523f"

HEXES = {
    "slope": "#eadba8",
    "hilltop": "#e0b97a",
    "woods": "#96bd82",
    "town": "#dcd3c9",
    "swamp": "#9fc4b0",
    "marsh": "#c8dcc8",
    "river": "#bcdcea",
    "gully": "#b59a6e",
    "ford": "#d3e6ea",
}

HEXSIDES = {
    "slope": "#8a5a2b",
    "hilltop": "#ee7f1a",
    "woods": "#23672f",
    "town": "#62666d",
    "pond": "#2b86d1",
    "dune": "#d1a800",
    "ridge": "#7b4397",
    "crest": "#c2478f",
}

# The 3D scene.

BACKDROP = "#e6ecf0"
HEIGHT_RAMP = ("#6f9b55", "#93b25f", "#bcc273", "#d8c88b", "#ece0c2")
"""From the table top to the highest ground, here and on the page. It grows lighter throughout."""

DEPTH_RAMP = ("#ffffff", "#c0dcea", "#8cb2d0")
"""What water's colour is multiplied by, from its bank to its middle."""

FAINT_CONTOUR = "#8b9052"
BANK = "#b9b083"
CREST = "#c2478f"
EARTH = "#9b7f52"
TIMBER = "#6b4a30"
PLASTER = "#ece2cb"
WINDOW = "#47535e"
PUDDLE = "#74a6b4"
TUSSOCK = "#5c7f43"
HEX_GRID_IN_3D = "#5f7547"
RUBBER = "#2f3133"
STEEL = "#55595c"
WINDSCREEN = "#b9d3de"
SKIN = "#e2b48e"
HORSE = "#6e4a2e"

_SUNLIT_LEAVES = ((0, 0, 0), (16, 16, 6), (35, 28, 14))
"""What is added to the red, green and blue of a tree's colour, to vary a wood."""

# The page, which is sent these as data.

PAGE = {
    "tones": {
        "clear": "#3ddc84",
        "blocked": "#ff5043",
        "warning": "#ffb224",
        "info": "#7ccaff",
        "shade": "#171a38",
        "draft": "#fff3c4",
    },
    # Tones that would be lost to the colour-blind as a wash over the ground.
    "washes": {
        "clear": "#35d6e0",
        "warning": AREA_TONES["warning"],
    },
    # The ground, from the table top upwards.
    "heights": {str(number): colour for number, colour in enumerate(HEIGHT_RAMP)},
    # Lettering. A fourth pair of digits is an opacity.
    "inks": {
        "clear": "#1c7a3f",
        "blocked": "#bf2e22",
        "warning": "#a85f00",
        "info": "#1d6399",
        "shade": "#2d3152",
        "draft": "#22281f",
        "hex_names": "#1c2412a0",
    },
    # Tones that need a lighter or stronger shade as a thin line.
    "lines": {
        "info": "#58b7ff",
        "shade": "#b8bce0",
    },
    # The side view.
    "profile": {
        "sky": "#d9e7ee",
        "horizon": "#edf0e8",
        "blocker": "#e2705f",
        "crest": "#b7b06940",
        "crest_edge": "#8a8148",
        "blocking_crest": "#bf2e2230",
    },
    "hexes": {
        "clear": "#a9bb72",
        "slope": "#c4ac6c",
        "hilltop": "#dcb96f",
        "woods": "#47703a",
        "town": "#a29c92",
        "swamp": "#6d9078",
        "marsh": "#84a78c",
        "river": "#4f93bd",
        "gully": "#8f8659",
        "ford": "#a5cbd3",
    },
    "hexsides": {
        "slope": "#8f6230",
        "hilltop": "#e8801f",
        "woods": "#1f5424",
        "town": "#565a60",
        "pond": "#3f86b8",
        "dune": "#f0dc9c",
        "ridge": "#8a5630",
        "crest": "#62402a",
    },
    "scenery": {
        "grass": HEIGHT_RAMP[0],
        "upland": HEIGHT_RAMP[-2],
        "earth": "#a08f5a",
        "contour": "#54401f",
        "crest": "#7a5f38",
        "frame_top": "#6b4a2e",
        "frame_side": "#573a23",
        "plaster": "#f0e4cb",
        "window": "#4a5560",
        "glass": "#8fd3f4",
        "doorway": "#f0e4cb",
        "token": OBJECTIVE,
        "edge": "#2a2018",
        "trunk": "#5b422c",
        "dark_leaves": "#2c5a30",
        "light_leaves": "#6b9440",
        "reed": "#10300a60",
        "puddle": "#cfe4ff",
        "board": "#55613f",
        "hex_grid": "#39401f",
        "hex_road": "#efe2c0",
        "rubber": "#2c2a28",
        "skin": "#dcb08c",
        "unknown_unit": "#39434a",
        "blocker": "#f2281c",
        "blocker_edge": "#ffd9d4",
        "sky": "#c5d9e6",
        "sunlight": "#fff6e6",
        "skylight": "#f2f6ff",
        "groundlight": "#b0a688",
    },
}


def kind_colour(kind: str) -> str:
    """The colour of a kind of terrain on a map."""
    return kind_named(kind).colour


def feature_colour(feature: Feature, *, in_3d: bool = False) -> str:
    """Its kind's colour. An area or a wall takes a tint from the first of its tags that has one."""
    kind = kind_named(feature.kind)
    colour = kind.colour_in_3d if in_3d else kind.colour
    tints = [_TINTS[tag.lower()] for tag in feature.tags if tag.lower() in _TINTS]
    if not tints or kind.look not in (Look.FIELD, Look.MASONRY):
        return colour
    tinted = mixed(colour, *tints[0])
    # A wall's faces get less light than the ground does.
    return mixed(tinted, PLASTER, 0.5) if in_3d and kind.look is Look.MASONRY else tinted


def leaf_colours(colour: str) -> list[str]:
    """A tree's colour, and two sunnier shades of it.

    >>> leaf_colours("#3f7a3c")
    ['#3f7a3c', '#4f8a42', '#62964a']
    """
    channels = bytes.fromhex(colour[1:])
    return [
        "#" + bytes(min(channel + more, 255) for channel, more in zip(channels, sunlight, strict=True)).hex()
        for sunlight in _SUNLIT_LEAVES
    ]


def level_colour(level: int, highest: int) -> str:
    """The ground at a contour level, darker as it rises to the table's highest."""
    return on_ramp(_LEVEL_RAMP, level / max(highest, 4))


def on_ramp(ramp: Sequence[str], share: float) -> str:
    """The colour at a share of the way along some evenly spaced ones.

    >>> on_ramp(["#000000", "#800000", "#80ff00"], 0.25)
    '#400000'
    """
    place = min(max(share, 0), 1) * (len(ramp) - 1)
    below = min(int(place), len(ramp) - 2)
    return mixed(ramp[below], ramp[below + 1], place - below)


def side_colours(sides: Iterable[str | None]) -> dict[str | None, str]:
    """A colour for each side, in order of first mention, and for None. A side named for a colour gets it.

    >>> side_colours(["Red", "US"])
    {None: '#6b6f73', 'Red': '#b5382e', 'US': '#2563b0'}
    """
    names = [side for side in dict.fromkeys(sides) if side is not None]
    named = {side: _SIDES_BY_COLOUR[side.lower()] for side in names if side.lower() in _SIDES_BY_COLOUR}
    spare = [colour for colour in _SIDES if colour not in named.values()] or list(_SIDES)
    others = {side: spare[n % len(spare)] for n, side in enumerate(side for side in names if side not in named)}
    return dict([(None, _NO_SIDE), *named.items(), *others.items()])


def sides_of(table: Table) -> dict[str | None, str]:
    """The colour of each side that has a zone or a unit. Zones come first, so that deploying recolours none."""
    return side_colours([*(zone.side for zone in table.zones), *(unit.side for unit in table.units)])


def mixed(colour: str, other: str, share: float) -> str:
    """`colour`, with a share of `other` in it.

    >>> mixed("#000000", "#ff0000", 0.2)
    '#330000'
    """
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def darker(colour: str, share: float = 0.35) -> str:
    return mixed(colour, "#000000", share)


def lighter(colour: str, share: float = 0.35) -> str:
    return mixed(colour, "#ffffff", share)
