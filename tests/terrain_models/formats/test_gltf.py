"""A glTF scene is read as a viewer shows it at rest."""

import json

import numpy as np
import pytest
import trimesh
from model_files import gltf, rigged_gltf

import crestline
from crestline.terrain_models.formats.models.triangles import read_model

SQUARE = np.float32([[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0]])
FAN = {"attributes": {"POSITION": 0}, "mode": 6}


@pytest.fixture
def read(tmp_path):
    def written_and_read(header):
        (tmp_path / "a.gltf").write_text(json.dumps(header), encoding="utf-8")
        model = read_model(tmp_path / "a.gltf")
        return trimesh.Trimesh(model.vertices, model.faces, metadata={"left_out": model.left_out})

    return written_and_read


@pytest.mark.parametrize(("mode", "indices"), [(4, [0, 1, 2, 0, 2, 3]), (5, [0, 1, 3, 2]), (6, [0, 1, 2, 3])])
def test_lists_strips_and_fans_all_face_the_same_way(read, mode, indices):
    mesh = read(gltf([SQUARE, np.uint16(indices)], FAN | {"mode": mode, "indices": 1})[0])
    assert (mesh.area, mesh.face_normals.tolist()) == (1, [[0, 0, 1]] * 2)


def test_a_bin_file_is_read_from_beside_the_model(read, tmp_path):
    header, buffer = gltf([SQUARE], FAN, uri="the%20shapes.bin")
    with pytest.raises(crestline.FileError, match=r"the shapes\.bin, which is missing"):
        read(header)
    (tmp_path / "the shapes.bin").write_bytes(buffer)
    assert read(header).area == 1
    assert len(crestline.import_file(tmp_path / "a.gltf").table.features) == 1


def test_joints_pose_a_skin(read):
    assert read(json.loads(rigged_gltf())).extents.tolist() == [1, 3, 0]


def test_a_nodes_morph_weights_override_its_meshs(read):
    header, _ = gltf([SQUARE, SQUARE], FAN | {"targets": [{"POSITION": 1}]}, [{"mesh": 0, "weights": [2]}])
    header["meshes"][0]["weights"] = [1]
    assert read(header).extents.tolist() == [3, 3, 0]


def test_quantised_and_sparse_positions(read):
    header, _ = gltf([np.int16(SQUARE * 32767), np.uint8([2]), np.int16([[32767, 32767, -32768]])], FAN)
    changes = {"count": 1, "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 2}}
    header["accessors"][0] |= {"normalized": True, "sparse": changes}
    assert read(header | {"extensionsRequired": ["KHR_mesh_quantization"]}).bounds.tolist() == [[0, 0, -1], [1, 1, 0]]


def test_instances_are_placed_within_their_node(read):
    copies = {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 1}}}
    nodes = [{"mesh": 0, "scale": [2, 1, 1], "extensions": copies}]
    mesh = read(gltf([SQUARE, np.float32([[0, 0, 0], [5, 0, 0]])], FAN, nodes)[0])
    assert (mesh.area, mesh.extents[0]) == (4, 12)


def test_hidden_nodes_and_other_scenes_are_named(read):
    hidden = {"mesh": 0, "name": "Roof", "extensions": {"KHR_node_visibility": {"visible": False}}}
    nodes = [{"mesh": 0}, hidden | {"translation": [3, 0, 0]}, {"mesh": 0, "translation": [6, 0, 0]}]
    mesh = read(gltf([SQUARE], FAN, nodes, scene=1, scenes=[{"name": "Spare", "nodes": [2]}, {"nodes": [0, 1]}])[0])
    assert (mesh.area, [each.what for each in mesh.metadata["left_out"]]) == (1, ["Spare", "Roof"])


def test_a_required_extension_is_refused_only_if_it_may_change_a_shape(read):
    header, _ = gltf([SQUARE], FAN)
    assert read(header | {"extensionsRequired": ["KHR_texture_basisu", "KHR_materials_unlit"]}).area == 1
    with pytest.raises(crestline.FileError, match="uses ACME_bend, which is not read"):
        read(header | {"extensionsRequired": ["ACME_bend"]})
