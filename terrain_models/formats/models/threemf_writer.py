"""A table as 3MF: a named, coloured, closed object for each thing. Trimesh's own writer leaves out the colours."""

import io
import zipfile
from xml.sax.saxutils import quoteattr

from crestline.terrain_models.formats.models.colouring import colourer
from crestline.terrain_models.formats.models.solids import Solid, solids, with_corners_apart
from crestline.terrain_models.table.table import Table

_MODEL = "3D/3dmodel.model"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_FIXED_PARTS = {
    "[Content_Types].xml": f'<Types xmlns="{_PACKAGE}/content-types">'
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    '<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/></Types>',
    "_rels/.rels": f'<Relationships xmlns="{_PACKAGE}/relationships"><Relationship Target="/{_MODEL}" Id="rel0" '
    'Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>',
}
_MATERIALS_ID = 1


def encode(table: Table) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, xml in (_FIXED_PARTS | {_MODEL: _model(table)}).items():
            archive.writestr(
                zipfile.ZipInfo(name), f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}', zipfile.ZIP_DEFLATED
            )
    return file.getvalue()


def _model(table: Table) -> str:
    numbered, colour = list(enumerate(solids(table), _MATERIALS_ID + 1)), colourer(table)
    palette = list(dict.fromkeys(colour(solid.thing) for _, solid in numbered))
    materials = "".join(f'<base name="{each}" displaycolor="{each.upper()}"/>' for each in palette)
    objects = "".join(_object(number, solid, palette.index(colour(solid.thing))) for number, solid in numbered)
    items = "".join(f'<item objectid="{number}"/>' for number, _ in numbered)
    return (
        '<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">'
        f'<resources><basematerials id="{_MATERIALS_ID}">{materials}</basematerials>{objects}</resources>'
        f"<build>{items}</build></model>"
    )


def _object(number: int, solid: Solid, material: int) -> str:
    mesh = with_corners_apart(solid.mesh) if solid.mesh.is_watertight else solid.mesh
    corners = "".join(f'<vertex x="{x:.6f}" y="{y:.6f}" z="{z:.6f}"/>' for x, y, z in mesh.vertices.tolist())
    faces = "".join(f'<triangle v1="{a}" v2="{b}" v3="{c}"/>' for a, b, c in mesh.faces.tolist())
    kind = "model" if mesh.is_watertight else "surface"
    return (
        f'\n<object id="{number}" name={quoteattr(solid.name)} type="{kind}" pid="{_MATERIALS_ID}" pindex="{material}">'
        f"<mesh><vertices>{corners}</vertices><triangles>{faces}</triangles></mesh></object>"
    )
