"""Other programs' files. Each format has a package, with its reader beside its writer.

    readers     which reader takes which file, and which options each heeds
    common/     what the readers and writers share
    elevation/  GeoTIFF, ESRI grids, heightmaps and map tiles
    geojson/    GeoJSON, with OpenStreetMap's tags
    layouts/    tournament layouts in the 40kdc format
    models/     glTF, STL, 3MF, OBJ and other 3D models
    svg/        SVG drawings
    tiled/      Tiled hex maps
    uvtt/       Universal VTT maps

A reader turns an `ImportJob` and a file's bytes into a table file's keys, and a writer turns a table into bytes.
Other packages may import `readers`, and what each subpackage's map allows. `viewer.exporting` lists the writers.
"""
