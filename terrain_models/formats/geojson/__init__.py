"""GeoJSON: real maps, and tables that Crestline exported.

    reader            a file as a table's keys
    writer            a table or board as a file
    features          a file's features, and what coordinates they are in
    osm               OpenStreetMap's tags as kinds of terrain
    contour_features  finds the contours among the features

Other packages may import `reader` and `writer`.
"""
