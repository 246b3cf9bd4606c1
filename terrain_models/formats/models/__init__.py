"""3D models, read as meshes and written from tables.

    reader           a model as a `[[mesh]]`, or as a unit's body
    triangles        reads a model file as bare triangles
    objects          a table as trimesh and pyvista objects
    glb_writer       writes binary glTF
    threemf_writer   writes 3MF
    solids           a table as closed solids, and the STL and OBJ writers
    gltf_reader      a glTF scene at rest
    gltf_buffers     a glTF file's JSON and numbers
    threemf_reader   what a 3MF file would print
    threemf_package  the members of a 3MF archive
    wavefront        reads the faces of an OBJ file
    parts            the limits and helpers that the readers share
    colouring        the one colour of each thing

Other packages may import those from `reader` to `solids`.
"""
