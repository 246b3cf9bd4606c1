"""The maps of virtual tabletops.

    reader   a Universal VTT map as a table's keys
    foundry  the same for a Foundry scene
    writer   a table as a Universal VTT map, with a picture that the caller draws
    walls    walls, doors and windows as a table

Other packages may import all but `walls`.
"""
