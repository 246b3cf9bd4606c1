"""A table file as text and as plain data. Rule sets and hex boards are read by the same code.

On the way in, bytes become text, the text is parsed, and the data is normalised and checked against the schema.

    decoding        Turns bytes into text.
    reading         Reads a file within the size limit, and parses its TOML or JSON.
    syntax_hints    Explains the slips that stop a file from parsing.
    source_map      Finds the line of each key and value, for errors and for edits.
    normalise       Brings data as people type it to its one clean form.
    spelling        Finds which known word a typed one means.
    measures        Reads numbers, lengths and facings as people type them.
    held_meshes     Spells out a caller's trimesh or pyvista mesh as vertices and faces.
    values          Defines the kinds of value in a file, and checks a file against its model.
    own_data        Checks that the caller's own `data` can be saved, and leaves it as it is.
    squads          Checks the squads that units name.
    schema          Defines the table file, key by key.
    documents       Holds a table as clean data, from which every table is built.
    lengths         Goes over every length in a document, to change its units or to spell it.
    scale           Converts between a table's unit of length and the lattice.

On the way out, clean data is either written afresh or edited into the text that it came from.

    serialise       Writes plain data as TOML or JSON that a person can edit.
    alignment       Recognises the features and corners of an edited list.
    edit_toml       Changes values in TOML text, and leaves its comments, order and layout alone.
    writing         Writes a file whole or not at all.

Other top-level packages may import the names without an underscore from every module except `edit_toml`,
`source_map` and `syntax_hints`, which serve only `terrain_models`.
"""
