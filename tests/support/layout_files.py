"""Small files in the 40kdc format, of our own design, with the quirks of the real ones."""

import json


def at(x, y):
    return {"x": x, "y": y}


def rectangle(width, height):
    return {"type": "rectangle", "width": width, "height": height}


def polygon(*points):
    return {"type": "polygon", "points": [at(*point) for point in points]}


def piece(template, x, y, **keys):
    return {"template": template, "position": at(x, y), **keys}


def feature(name, footprint, category, height, **keys):
    keys |= {"terrain_category": category, "default_height_inches": height}
    return {"id": name, "name": name.title(), "kind": "feature", "footprint": footprint, **keys}


# Its area is 7 and its centroid is (19/14, 19/14).
CORNER = polygon((0, 0), (4, 0), (4, 1), (1, 1), (1, 4), (0, 4))

TEMPLATES = [
    {"id": "yard", "name": "Yard", "kind": "area", "footprint": rectangle(8, 6), "source": "ours"},
    {"id": "wedge", "name": "Wedge", "kind": "area", "footprint": {"type": "right-triangle", "width": 9, "height": 6}},
    {"id": "pen", "name": "Pen", "kind": "area", "footprint": rectangle(8, 6), "features": [piece("fence", 1, 2)]},
    feature("corner", CORNER, "dense", 5, upper_floor={"footprint": rectangle(3, 2), "floor": 1}),
    feature("fence", rectangle(4, 0.5), "light", 1),
    feature("stage", rectangle(2, 2), "dense", 3, upper_floor={"footprint": rectangle(2, 2)}, ground_accessible=False),
]

PATTERNS = [
    {
        "id": "ends",
        "zones": [
            {"player": "defender", "shape": rectangle(60, 10), "position": at(0, 0), "color": "#0000ff"},
            {"player": "attacker", "shape": polygon((0, 0), (60, 0), (0, -12)), "position": at(0, 44)},
        ],
        "objectives": [at(30, 22), at(10, 4)],
    }
]

LAYOUTS = [
    {
        "id": "old-mill",
        "name": "Old Mill",
        "deployment_pattern_id": "ends",
        "pieces": [
            piece("yard", 20, 10, id="a", rotation_degrees=30, mirror="horizontal", is_objective=True),
            piece("corner", -2, -1, parent_area_id="a", rotation_degrees=90),
            piece("wedge", 43, 32, link_group="middle", objective_role="center"),
            piece("wedge", 46, 34, link_group="middle", objective_role="center", rotation_degrees=180),
            piece("fence", 44, 33, footprint=rectangle(3, 0.25)),
            piece("pen", 10, 30),
            piece("stage", 50, 10),
        ],
    },
    {"id": "bare-field", "name": "Bare Field", "board": {"width": 30, "height": 22}, "pieces": []},
]


def contents(layouts=LAYOUTS, templates=TEMPLATES, patterns=PATTERNS):
    """The bytes of each file by its usual name. A file given as None is left out."""
    files = {"terrain-layouts": layouts, "terrain-templates": templates, "deployment-patterns": patterns}
    return {f"{name}.json": json.dumps(data).encode() for name, data in files.items() if data is not None}
