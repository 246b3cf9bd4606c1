"""GeoJSON and OpenStreetMap: real maps, and tables that Crestline exported.

    reader            a file as a table's keys
    writer            a table or board as a file
    features          a GeoJSON file's features, and what coordinates they are in
    osm_xml           an OSM file's features
    osm_tags          what OpenStreetMap's tags mean
    map_scale         widths and crossings that suit the models
    gaps              gates, culverts and passages
    contour_features  finds the contours among the features

Other packages may import `reader` and `writer`.
"""
