"""Tables and rulings as the plain data that the page draws, whether it is served or saved as one file.

    state     a table with all that the page needs in order to show it and edit it, the palette included
    scene     the terrain and units in that state
    features  the features in that scene, with its ruins, zones and objectives
    trim      what is painted on its water, roads and bridges
    kinds     the kinds of terrain, by whose form and look the page treats them
    kit       the pieces in a kit's file, and the common ones in `common-kit.toml`
    settings  what each setting of the rule set is called and may be, with its words in `settings.toml`
    ruling    a ruling with its marks, its side profile and its command
    shapes    polygons and prisms as lists of numbers

The page's types for this data are in `page/src/table`, and change with it.
Other packages may import `state.state_data`, `scene.units_data`, `ruling.ruling_data` and `kit`.
"""
