"""The immutable table, its features and units, and the files that they come from.

This package builds on `geometry`. It holds a rule set's values for a table, but makes no ruling.

    table/       The free table: its terrain, the kinds of terrain, hills, ground and units.
    document/    The table file: its schema, and reading, checking and saving TOML and JSON.
    boards/      Hex boards: their file, their hexes and counters, and their form as a free table.
    formats/     Other programs' maps and models, with each format's reader beside its writer.
    errors       Every error that bad input can raise.
    limits       The largest inputs that are accepted.
    palette      The colours that pictures, the page and exported files share.

Other packages may import `errors`, `limits` and `palette`, and whatever each subpackage's own map offers. They never
read an underscore attribute of a table or a board: `table.internals` and `boards.internals` give names to those.
"""
