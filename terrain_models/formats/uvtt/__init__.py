"""Universal VTT maps.

    reader  a map's walls and doors as a table's keys
    writer  a table as walls, with a picture that the caller draws

Other packages may import both.
"""
