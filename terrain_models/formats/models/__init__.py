"""3D models, read as meshes and written from tables.

    reader          a model as a `[[mesh]]`, or as a unit's body
    triangles       reads a model file as bare triangles
    glb_writer      writes binary glTF
    threemf_writer  writes 3MF
    solids          a table as closed solids, and the STL and OBJ writers
    checks          looks into a model before trimesh does
    wavefront       reads the faces of an OBJ file
    colouring       the one colour of each thing

Other packages may import those from `reader` to `solids`.
"""
