"""SVG drawings, with a layer for each kind of terrain.

    reader  a drawing as a table's keys
    page    the page that the writer draws on
    layers  the layers of terrain, ruins and zones on it
    writer  a table or board as a plan at its real size
    shapes  a file's shapes, flattened and with their transforms applied

Other packages may import `reader` and `writer`.
"""
