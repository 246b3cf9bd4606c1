"""3MF and glTF files, written as slicers and modelling programs write them."""

import base64
import io
import json
import zipfile

import numpy as np
import trimesh

WALL = (0, 0, 0), (100, 4, 50)
WINDOW = (35, -10, 10), (65, 20, 40)
WALL_VOLUME, WINDOW_VOLUME = 100 * 4 * 50, 30 * 4 * 30


def mesh_xml(*boxes):
    mesh = trimesh.util.concatenate([trimesh.creation.box(bounds=bounds) for bounds in boxes])
    vertices = "".join(f'<vertex x="{x}" y="{y}" z="{z}"/>' for x, y, z in mesh.vertices)
    faces = "".join(f'<triangle v1="{a}" v2="{b}" v3="{c}"/>' for a, b, c in mesh.faces)
    return f"<mesh><vertices>{vertices}</vertices><triangles>{faces}</triangles></mesh>"


def model_xml(objects, items='<item objectid="1"/>', keys=""):
    names = (
        'xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02" '
        'xmlns:p="http://schemas.microsoft.com/3dmanufacturing/production/2015/06"'
    )
    return f"<model {names} {keys}><resources>{objects}</resources><build>{items}</build></model>"


def package(model, members=(), root="3D/3dmodel.model"):
    link = f'<Relationship Target="/{root}" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>'
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, text in {
            **dict(members),
            "_rels/.rels": f"<Relationships>{link}</Relationships>",
            root: model,
        }.items():
            archive.writestr(name, text)
    return file.getvalue()


def prusa(purpose='key="volume_type" value="NegativeVolume"', items='<item objectid="1"/>', more=""):
    """A wall and a second volume where its window would be, as two runs of one mesh."""
    volumes = (
        '<volume firstid="0" lastid="11"><metadata type="volume" key="volume_type" value="ModelPart"/></volume>'
        f'<volume firstid="12" lastid="23"><metadata type="volume" {purpose}/></volume>'
    )
    settings = {"Metadata/Slic3r_PE_model.config": f'<config><object id="1">{volumes}</object></config>'}
    return package(model_xml(f'<object id="1">{mesh_xml(WALL, WINDOW)}</object>{more}', items), settings)


def bambu(subtype="negative_part"):
    """The same as two components, in members of their own."""
    components = '<component p:path="/3D/a.model" objectid="2"/><component p:path="/3D/b.model" objectid="3"/>'
    parts = f'<part id="2" subtype="normal_part"/><part id="3" subtype="{subtype}"/>'
    members = {
        "3D/a.model": model_xml(f'<object id="2">{mesh_xml(WALL)}</object>', ""),
        "3D/b.model": model_xml(f'<object id="3">{mesh_xml(WINDOW)}</object>', ""),
        "Metadata/model_settings.config": f'<config><object id="1">{parts}</object></config>',
    }
    return package(model_xml(f'<object id="1"><components>{components}</components></object>'), members)


def gltf(arrays, primitive, nodes=({"mesh": 0},), uri=None, **keys):
    """A `.gltf` with an accessor for each array, and its buffer."""
    types = {np.int16: 5122, np.uint8: 5121, np.uint16: 5123, np.float32: 5126}
    buffer, views, accessors = b"", [], []
    for number, array in enumerate(arrays):
        width = array.size // len(array)
        form = {1: "SCALAR", 16: "MAT4"}.get(width, f"VEC{width}")
        accessors.append(
            {"bufferView": number, "componentType": types[array.dtype.type], "count": len(array), "type": form}
        )
        views.append({"buffer": 0, "byteOffset": len(buffer), "byteLength": array.nbytes})
        buffer += array.tobytes()
    uri = uri or f"data:application/octet-stream;base64,{base64.b64encode(buffer).decode()}"
    header = {
        "asset": {"version": "2.0"},
        "nodes": list(nodes),
        "meshes": [{"primitives": [primitive]}],
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{"uri": uri, "byteLength": len(buffer)}],
    }
    return header | keys, buffer


def rigged_gltf():
    """A triangle whose apex follows a bone that is raised by 2 from where it was bound."""
    corners = np.float32([[0, 0, 0], [1, 0, 0], [0, 1, 0]])
    joints = np.uint8([[0, 0, 0, 0], [0, 0, 0, 0], [1, 0, 0, 0]])
    weights = np.float32([[1, 0, 0, 0]] * 3)
    bound = np.float32([np.eye(4), trimesh.transformations.translation_matrix([0, -1, 0]).T])
    nodes = [{"mesh": 0, "skin": 0, "scale": [9, 9, 9]}, {"children": [2]}, {"translation": [0, 3, 0]}]
    primitive = {"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}
    skins = [{"joints": [1, 2], "inverseBindMatrices": 3}]
    return json.dumps(gltf([corners, joints, weights, bound], primitive, nodes, skins=skins)[0]).encode()
