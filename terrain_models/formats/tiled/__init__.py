"""Tiled hex maps, which are read but not written.

    reader  a map as a board's keys
    files   maps and tilesets, in XML or JSON

Other packages may import `reader`.
"""
