"""Tournament layouts in the 40kdc format: a file of layouts, with their templates and deployment patterns beside it.

    reader            one layout as a table's keys
    library           the three files, and finding a record in them
    records           what the format's records hold
    placing           where each piece lies on the table
    scenery           pieces as areas, walls and floors
    assumptions       what the format leaves unsaid, from assumptions.toml

Other packages may import `reader` and `library`.
"""
