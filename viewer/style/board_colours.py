"""The colours of a hex board's terrain. Nothing heavy is imported here."""

HEX_COLOURS = {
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

SIDE_COLOURS = {
    "slope": "#8a5a2b",
    "hilltop": "#ee7f1a",
    "woods": "#23672f",
    "town": "#62666d",
    "pond": "#2b86d1",
    "dune": "#d1a800",
    "ridge": "#7b4397",
    "crest": "#c2478f",
}
