"""Every package that the source imports is declared."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[2]
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def imports():
    """Each source file and each package that it imports, anywhere in it."""
    for folder in SETTINGS["tool"]["setuptools"]["package-dir"].values():
        for file in (ROOT / folder).rglob("*.py"):
            if "node_modules" in file.parts or "page" in file.relative_to(ROOT).parent.parts:
                continue  # The page's own tools are not installed.
            for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Import):
                    yield from ((file, alias.name.partition(".")[0]) for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and not node.level:
                    yield file, node.module.partition(".")[0]


def plain_name(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def test_every_imported_package_is_declared():
    project = SETTINGS["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    declared = {plain_name(requirement) for group in groups for requirement in group}
    providers = packages_distributions()
    imported = {package for _, package in imports()} - sys.stdlib_module_names - {"crestline"}
    assert "numpy" in imported
    assert [name for name in imported if declared.isdisjoint(map(plain_name, providers.get(name, [name])))] == []
