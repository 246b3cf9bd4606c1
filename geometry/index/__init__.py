"""The spatial index: regions in the form that the kernels read, and the structures that find them quickly.

    regions        plan shapes, each with a role that says which heights it fills
    spatial_index  `Index`, which builds everything below from regions, each part on first use
    scene          the arrays of regions and edges, exact point location, and the ground at a point
    movables       what moves, laid over a scene without building its index again
    things         which regions make one wall, building or wood
    grid           a uniform grid, and the cells that a segment meets
    nearby         the edges near a line
    columns        what stands at each height over a point
    faces          the edges cut at every crossing, with a column on each side
    filter_index   the height rasters and filed faces that the float filter reads
    bvh            the bounding-volume hierarchy over mesh triangles, and its one traversal
    triangles      exact vector arithmetic on those triangles
    relief_edges   the edges and rasters by which the filters know slopes and roofs
    relief_heights the height of a slope or a roof over a point
    workspace      each thread's scratch arrays
    marks          the modes of regions for the line in hand
    counted_lists  lists of numbers that live in those arrays
    spatial_sort   ordering many lines by place

Other layers build an `Index` from `Region`s, and hand its `scene`, `filter_index`, `faces` and `work()` to kernels.
Kernels in any package may call the functions here whose names have no underscore.
"""
