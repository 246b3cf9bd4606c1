"""The palette, as the page is sent it. A colour may have a fourth pair of digits, for its opacity."""

from crestline.terrain_models.palette import PAGE
from crestline.viewer.web.data.shapes import Data

_TONE_INKS = {
    "clear": "#1c7a3f",
    "blocked": "#bf2e22",
    "warning": "#a85f00",
    "info": "#1d6399",
    "shade": "#2d3152",
    "draft": "#22281f",
}
"""Each tone as lettering on the page's paper."""

_TONE_GLOWS = PAGE["tones"] | {"info": "#58b7ff", "shade": "#b8bce0"}
"""Each tone as a thin line over the table."""

_DRAWINGS = {
    "profile-sky": "#d9e7ee",
    "profile-horizon": "#edf0e8",
    "profile-blocker": "#e2705f",
    "profile-crest": "#b7b06940",
    "profile-crest-edge": "#8a8148",
    "profile-blocking-crest": "#bf2e2230",
    "hex-names": "#1c2412a0",
}

_MARSH = {"reed": "#10300a60", "puddle": "#cfe4ff"}


def palette_data() -> Data:
    """The colours that the page's script paints with, and under `css` the custom properties of its style sheets."""
    inks = {f"{tone}-ink": colour for tone, colour in _TONE_INKS.items()}
    glows = {f"{tone}-glow": colour for tone, colour in _TONE_GLOWS.items()}
    return {**PAGE, "scenery": PAGE["scenery"] | _MARSH, "css": inks | glows | _DRAWINGS}
