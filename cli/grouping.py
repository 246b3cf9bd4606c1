"""The list of commands in `crestline --help`: grouped by purpose, each with its whole summary."""

import inspect
from typing import Any

from typer.core import TyperGroup

PURPOSES = {
    "Starting": ("demo", "new", "serve", "host", "prepare"),
    "Sight": (
        "sight",
        "matrix",
        "sees",
        "viewshed",
        "dead-ground",
        "least-height",
        "hull-down",
        "can-see",
        "clear-lines",
        "crossings",
    ),
    "Fire": ("shot", "template", "best-aim", "volley", "morale"),
    "Movement": ("move", "route", "reach", "coherency"),
    "Playing a turn": ("place", "turn", "remove"),
    "Hex boards": (
        "overrun",
        "close-assault",
        "air-strike",
        "flare",
        "preregister",
        "rally",
        "stacking",
        "join",
        "to-table",
    ),
    "Designing a battle": ("appraise",),
    "Pictures and printing": ("view", "render", "aids"),
    "Files and rules": ("check", "import", "export", "rules", "schema"),
}
"""Every command has one place here."""


class GroupedCommands(TyperGroup):
    # Typer keeps the types of these two arguments private.
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for purpose, names in PURPOSES.items():
            rows = [(name.ljust(width), self._summary(name)) for name in names if name in self.commands]
            if rows:
                with formatter.section(purpose):
                    formatter.write_dl(rows)

    def _summary(self, name: str) -> str:
        first_paragraph = inspect.cleandoc(self.commands[name].help or "").partition("\n\n")[0]
        return " ".join(first_paragraph.split())
