"""Rules of the source's structure that the import linter cannot state. They read the source and import none of it."""

import ast
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGES = ["api", "cli", "geometry", "rules", "server", "terrain_models", "viewer"]
BACKEND = Path("geometry/backend")
COMPILERS = {"numba", "llvmlite"}
PUBLIC_IN_PYTHON = {"_asdict", "_exit", "_field_defaults", "_fields", "_make", "_replace"}
"""The standard library documents these in spite of their underscore: `os._exit` and the members of a named tuple."""

Sources = dict[Path, list[ast.AST]]


@pytest.fixture(scope="module")
def sources() -> Sources:
    """Every node of every module, by the module's path from the root."""
    paths = [path for package in PACKAGES for path in sorted((ROOT / package).rglob("*.py"))]
    modules = [path for path in paths if "node_modules" not in path.parts]
    assert {path.relative_to(ROOT).parts[0] for path in modules} == set(PACKAGES)
    return {path.relative_to(ROOT): list(ast.walk(ast.parse(path.read_bytes()))) for path in modules}


def repeated_classes(sources: Sources) -> dict[str, list[str]]:
    places = defaultdict(list)
    for path, nodes in sources.items():
        for node in nodes:
            if isinstance(node, ast.ClassDef):
                places[node.name].append(f"{path.as_posix()}:{node.lineno}")
    return {name: found for name, found in places.items() if len(found) > 1}


def is_private(name: str) -> bool:
    return name.startswith("_") and not name.endswith("__") and name not in PUBLIC_IN_PYTHON


def names_defined(node: ast.AST) -> list[str]:
    match node:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            return [name]
        case ast.Name(id=name, ctx=ast.Store()) | ast.Attribute(attr=name, value=ast.Name(id="self"), ctx=ast.Store()):
            return [name]
    return []


def names_read(node: ast.AST) -> list[str]:
    match node:
        case ast.Attribute(attr=name) | ast.Call(func=ast.Name(id="getattr"), args=[_, ast.Constant(str(name)), *_]):
            return [name]
        case ast.ImportFrom(names=aliases):
            return [alias.name for alias in aliases]
    return []


def foreign_private_reads(sources: Sources) -> list[str]:
    """Where a top-level package reads an underscore name that it does not define.

    Types are not inferred, so a read goes unnoticed if the reading package defines the same name for itself.
    """
    defined = defaultdict(set)
    for path, nodes in sources.items():
        defined[path.parts[0]].update(name for node in nodes for name in names_defined(node))
    ours = set().union(*defined.values())

    faults = []
    for path, nodes in sources.items():
        for node in nodes:
            for name in filter(is_private, names_read(node)):
                is_numbas = path.is_relative_to(BACKEND) and name not in ours
                if name not in defined[path.parts[0]] and not is_numbas:
                    faults.append(f"{path.as_posix()}:{node.lineno} {name}")
    return faults


def libraries_imported(node: ast.AST) -> set[str]:
    match node:
        case ast.Import(names=aliases):
            return {alias.name.partition(".")[0] for alias in aliases}
        case ast.ImportFrom(module=str(module), level=0):
            return {module.partition(".")[0]}
    return set()


def compiler_imports_outside_the_backend(sources: Sources) -> list[str]:
    return [
        f"{path.as_posix()}:{node.lineno}"
        for path, nodes in sources.items()
        if not path.is_relative_to(BACKEND)
        for node in nodes
        if libraries_imported(node) & COMPILERS
    ]


def test_no_class_name_is_defined_twice(sources):
    assert repeated_classes(sources) == {}


def test_no_package_reads_the_underscore_names_of_another(sources):
    assert foreign_private_reads(sources) == []


def test_only_the_backend_imports_the_compiler(sources):
    assert compiler_imports_outside_the_backend(sources) == []


def test_each_check_finds_a_planted_fault():
    texts = {
        "geometry/backend/a.py": "import numba\nnumba._cache",
        "rules/b.py": "class Hill:\n    _top = 1\nHill._top",
        "viewer/c.py": "class Hill: ...\nhill._top\nhill._replace()\nfrom llvmlite.ir import IntType",
    }
    planted = {Path(name): list(ast.walk(ast.parse(text))) for name, text in texts.items()}
    assert repeated_classes(planted) == {"Hill": ["rules/b.py:1", "viewer/c.py:1"]}
    assert foreign_private_reads(planted) == ["viewer/c.py:2 _top"]
    assert compiler_imports_outside_the_backend(planted) == ["viewer/c.py:4"]
