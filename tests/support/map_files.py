"""Small files of every imported format, with the quirks of real ones."""

import base64
import io
import json
import zlib
from xml.sax.saxutils import quoteattr

import numpy as np
from PIL import Image

FOOT = 0.3048


def knoll(rows=40, columns=60, feet=180, base=1005):
    """Heights in metres, first row north: one round hill in the north-east of a plain."""
    row, column = np.indices((rows, columns))
    distance = np.hypot((column + 0.5) / columns - 0.75, ((row + 0.5) / rows - 0.3) * rows / columns)
    return (base + feet * np.exp(-((distance / 0.1) ** 2))) * FOOT


def esri(heights, cell=30.48, nodata=-9999, corner=(500_000, 4_400_000)):
    rows = "\n".join(" ".join(f"{value:.6g}" for value in row) for row in np.nan_to_num(heights, nan=nodata))
    return (
        f"ncols {heights.shape[1]}\nnrows {heights.shape[0]}\nxllcorner {corner[0]}\nyllcorner {corner[1]}\n"
        f"cellsize {cell}\nNODATA_value {nodata}\n{rows}\n"
    ).encode()


def geotiff(heights, place=(0.0005, 0, 10, 0, -0.00025, 60.01), crs="EPSG:4326", **profile):
    import rasterio

    rows, columns = heights.shape
    profile = {"dtype": "float32", "compress": "lzw"} | profile
    with rasterio.MemoryFile() as memory:
        shape = {"width": columns, "height": rows, "count": 1, "transform": rasterio.Affine(*place)}
        with memory.open(driver="GTiff", crs=crs, **shape, **profile) as file:
            file.write(heights.astype(profile["dtype"]), 1)
        return memory.read()


def picture(pixels, form="PNG", **options):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, form, **options)
    return file.getvalue()


def tile(heights, encoding, **options):
    counts = np.rint((heights + 32768) * 256 if encoding == "terrarium" else (heights + 10_000) * 10).astype(int)
    return picture(np.dstack([counts >> 16, counts >> 8 & 255, counts & 255]).astype(np.uint8), **options)


def svg(body, page='width="48in" height="36in" viewBox="0 0 48 36"'):
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" '
        f'xmlns:xlink="http://www.w3.org/1999/xlink" {page}>{body}</svg>'
    ).encode()


def layer(name, body, more=""):
    return f'<g inkscape:groupmode="layer" inkscape:label="{name}" {more}>{body}</g>'


def feature(kind, coordinates, /, **properties):
    return {"type": "Feature", "properties": properties, "geometry": {"type": kind, "coordinates": coordinates}}


def geojson(*features, **members):
    return json.dumps({"type": "FeatureCollection", "features": features} | members).encode()


def square(x, y, half):
    return [
        [x - half, y - half],
        [x + half, y - half],
        [x + half, y + half],
        [x - half, y + half],
        [x - half, y - half],
    ]


def uvtt(walls=(), doors=(), origin=(0, 0), **more):
    def points(line):
        return [{"x": x, "y": y} for x, y in line]

    resolution = {"map_origin": points([origin])[0], "map_size": {"x": 10, "y": 8}, "pixels_per_grid": 70}
    portals = [{"bounds": points(bounds), "closed": closed} for bounds, closed in doors]
    return json.dumps(
        {"format": 0.2, "resolution": resolution, "line_of_sight": list(map(points, walls)), "portals": portals} | more
    ).encode()


def packed(numbers, compress=zlib.compress):
    return base64.b64encode(compress(np.array(numbers, "<u4").tobytes())).decode()


TILESET = (
    '<tile id="0" type="Grass"/><tile id="1"><image source="art/dark forest_02.png"/></tile>'
    '<tile id="2"><properties><property name="Biome" type="class"><properties>'
    '<property name="kind" value="Mountain"/></properties></property></properties></tile>'
    '<tile id="3" class="road"/>'
)


def tmx(numbers, axis="y", index="odd", data=None, tileset=f'<tileset firstgid="1">{TILESET}</tileset>'):
    rows, columns = np.shape(numbers)
    data = data or f'<data encoding="base64" compression="zlib">{packed(numbers)}</data>'
    return (
        f'<?xml version="1.0" encoding="UTF-8"?><map orientation="hexagonal" width="{columns}" height="{rows}" '
        f'tilewidth="14" tileheight="12" hexsidelength="6" staggeraxis="{axis}" staggerindex="{index}">{tileset}'
        f'<layer name="Ground" width="{columns}" height="{rows}">{data}</layer><objectgroup name="Spawns"/></map>'
    ).encode()


def infinite_tmj(x=-3, y=-1):
    chunk = {"x": x, "y": y, "width": 3, "height": 2, "data": [2, 1, 1, 1, 4, 4]}
    tiles = [
        {"id": 1, "properties": [{"name": "terrain", "type": "string", "value": "town"}]},
        {"id": 3, "type": "road"},
    ]
    layers = [{"type": "group", "layers": [{"type": "tilelayer", "name": "land", "chunks": [chunk]}]}]
    top = {"type": "map", "orientation": "hexagonal", "infinite": True, "width": 30, "height": 30}
    stagger = {"staggeraxis": "y", "staggerindex": "odd"}
    return json.dumps(top | stagger | {"layers": layers, "tilesets": [{"firstgid": 1, "tiles": tiles}]}).encode()


def model(form, extents=(50, 25, 75)):
    import trimesh

    content = trimesh.creation.box(extents).export(file_type=form)
    return content.encode() if isinstance(content, str) else content


DOORWAY = b"v 0 0 0\nv 1 0 0\nv 1 2 0\nv 2 2 0\nv 2 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nf -8 -7 -6 -5 -4 -3 -2 -1\n"
"""One concave face: a wall three units square, with a door in it."""

DRAWING = svg(
    "<style>.wide { stroke-width: 2.5 }</style>"
    + layer("hill 1", '<ellipse id="path12" cx="12" cy="12" rx="10" ry="8"/>')
    + layer("hill 2", '<path d="M 8,10 C 10,6 16,8 16,12 S 8,16 8,10 Z"/>')
    + layer("Woods", '<path fill-rule="evenodd" d="M30 4h10v10h-10z M33 7h4v4h-4z"/>', 'transform="scale(1.1)"')
    + layer("river", '<path class="wide" fill="none" stroke="blue" d="M0 30 Q 24 22 48 30"/>')
    + layer("roads", '<path d="M 20,0 22,0 24,18 22,36 20,36 22,18 Z"/>')
    + '<rect id="b" inkscape:label="Old barn" width="4" height="2" transform="translate(30 20) rotate(30)"/>'
    + '<use xlink:href="#b" x="6"/><text x="3" y="3">Title</text>'
)

VILLAGE = geojson(
    feature("Polygon", [square(10.01, 60.004, 0.001)], landuse="forest", name="Åsen"),
    feature("Polygon", [square(10.02, 60.002, 0.0003)], building="yes", height="12 m"),
    feature("LineString", [[10.015, 60.02], [10.015, 59.99]], waterway="river"),
    feature("LineString", [[10.0, 60.001], [10.0149, 60.001]], highway="primary"),
    feature("LineString", [[10.0149, 60.001], [10.0151, 60.001]], highway="primary", bridge="yes"),
    feature("LineString", [[10.0151, 60.001], [10.03, 60.001]], highway="primary"),
    feature("LineString", [[10.0, 60.008], [10.03, 60.008]], tags={"highway": "track"}),
    feature("Point", [10.015, 60.008], ford="yes"),
    feature("Point", [10.02, 60.005], amenity="bench"),
)

ISOLINES = geojson(
    feature("MultiLineString", [[[10, 0], [12, 15], [10, 30]], square(30, 8, 2)], elevation=100),
    feature("LineString", [[20, 0], [20, 30]], elevation=110),
    feature("LineString", square(30, 8, 4), elevation=110),
    feature("LineString", square(30, 22, 3), elevation=120),
    feature("MultiLineString", [], elevation=500),
    feature("LineString", square(20, 15, 14), description="a frame"),
)


def osm(*elements, relations=""):
    """Each element is its tags and its places, in thousandths of a degree from 5° E, 50° N. Ways count from 1."""
    nodes, ways = {}, []
    for number, (tags, places) in enumerate(elements, 1):
        tagged = "".join(f"<tag k={quoteattr(key)} v={quoteattr(value)}/>" for key, value in tags.items())
        for place in places:
            nodes[place] = nodes.get(place, "") + tagged * (len(places) == 1)
        references = "".join(f'<nd ref="{list(nodes).index(place)}"/>' for place in places)
        ways += [f'<way id="{number}">{references}{tagged}</way>'] * (len(places) > 1)
    listed = (
        f'<node id="{number}" lon="{5 + x / 1000}" lat="{50 + y / 1000}">{tagged}</node>'
        for number, ((x, y), tagged) in enumerate(nodes.items())
    )
    bounds = '<bounds minlon="5" minlat="50" maxlon="5.014" maxlat="50.01"/>'
    return f'<?xml version="1.0"?><osm version="0.6">{bounds}{"".join((*listed, *ways))}{relations}</osm>'.encode()


def multipolygon(tags, **ways):
    members = "".join(f'<member type="way" ref="{way}" role="{role}"/>' for role in ways for way in ways[role])
    tagged = "".join(f'<tag k="{key}" v="{value}"/>' for key, value in {"type": "multipolygon", **tags}.items())
    return f'<relation id="1">{members}{tagged}</relation>'


HAMLET = osm(
    ({}, [(1, 1), (6, 1), (6, 4)]),
    ({}, [(1, 1), (1, 4), (6, 4)]),
    ({"natural": "water"}, [(2, 2), (4, 2), (4, 3), (2, 3), (2, 2)]),
    ({"highway": "track", "width": "16'3\""}, [(-9, 5), (7, 5), (9, 5), (30, 5)]),
    ({"barrier": "hedge"}, [(9, 0), (9, 5), (9, 9)]),
    ({"barrier": "gate"}, [(9, 5)]),
    ({"waterway": "stream", "layer": "-1"}, [(7, 0), (7, 9)]),
    relations=multipolygon({"landuse": "forest", "name": "Holt"}, outer=[1, 2], inner=[3]),
)
