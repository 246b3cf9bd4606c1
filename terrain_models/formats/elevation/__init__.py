"""Grids of heights, read as contours and written from them.

    rasters           reads GeoTIFF and ESRI ASCII files, and arrays
    srtm              reads SRTM tiles
    heightmaps        reads grey pictures, and Terrarium and Terrain-RGB tiles
    projection_files  reads the `.prj` beside a grid
    vertical_units    what one of a grid's values stands for
    relief            resamples, fills and smooths a grid
    contouring        traces the contours
    sloping           makes sloped hills of them
    steps             chooses the heights of the contours
    ground            turns a grid into nested contours
    writer            the ground as a 16-bit PNG

Other packages may import all but `relief`.
"""
