"""The `crestline` command. No other package imports this one.

- `app`: the entry point. It imports only the command that was asked for, and turns errors into messages.
- `commands/`: one module for each command.
- `grouping`: the list of commands in `--help`. A new command needs a place in it.
- `options`: the arguments that most commands share, and the printing of a result.
- `boards`, `fire_options`, `scene_options` and `pairs`: what the hex, template, 3D and batch commands share.
- `playing`: changing a unit in a table's file, for `--apply`, `place`, `turn` and `remove`.
- `progress`: the bar shown during long work.
- `starter`: the table that `crestline new` writes.
"""
