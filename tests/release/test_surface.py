"""What programs may rely on. `surface.txt` lists it: facts may be added there, but never removed or changed.

After adding to the public surface on purpose:  python tests/release/test_surface.py
"""

import dataclasses
import inspect
import json
import subprocess
import sys
from pathlib import Path

import typer.main

import crestline
from crestline.cli.app import build_app
from crestline.rules.core.loading import example_names
from crestline.rules.core.questions import ANSWERS
from crestline.rules.core.rulesets import built_in_names
from crestline.server.hosting.description import host_openapi
from crestline.server.schemas.documents import schema_names, schema_text

LISTED = Path(__file__).with_name("surface.txt")
REFERENCE = Path(__file__).parents[2] / "docs" / "api.md"


def signature_facts(function):
    """What must be given is one fact, so that asking for more breaks it."""
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    named = [each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    yield f"needs({', '.join(each.name for each in named if each.default is each.empty)})"
    for place, each in enumerate(parameters):
        if each not in named:
            yield str(each.replace(annotation=each.empty))
        elif each.kind != each.KEYWORD_ONLY:
            yield f"{place}:{each.name}"
        if each in named and each.kind != each.POSITIONAL_ONLY:
            yield f"{each.name}={'' if each.default is each.empty else repr(each.default)}"


def python_facts():
    for name in crestline.__all__:
        thing = getattr(crestline, name)
        if not inspect.isclass(thing):
            yield f"python {name}", signature_facts(thing)
            if (on_board := ANSWERS.get(name, {}).get(crestline.Board)) and len(ANSWERS[name]) > 1:
                yield f"python {name} on a board", signature_facts(on_board)
            continue
        ours = [base for base in thing.__mro__ if base.__module__.startswith("crestline")]
        members = {key for base in ours for key in (*vars(base), *inspect.get_annotations(base))}
        members |= {each.name for each in dataclasses.fields(thing)} if dataclasses.is_dataclass(thing) else set()
        members = sorted(key for key in members if not key.startswith("_"))
        bases = [f"is {base.__name__}" for base in ours[1:] if base.__name__ in crestline.__all__]
        inherited = {key for base in ours[1:] if base.__name__ in crestline.__all__ for key in vars(base)}
        yield f"python {name}", bases + members
        for key in members:
            if inspect.isfunction(getattr(thing, key, None)) and key not in inherited:
                yield f"python {name}.{key}", signature_facts(getattr(thing, key))


def command_facts():
    for name, command in typer.main.get_command(build_app()).commands.items():
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        options = [each for each in command.params if each not in arguments]
        needed = [each.opts[0] for each in command.params if each.required]
        places = [f"{place}:{each.name}" for place, each in enumerate(arguments)]
        flags = [flag for each in options for flag in (*each.opts, *each.secondary_opts)]
        yield f"command {name}", [f"needs({', '.join(needed)})", *places, *flags]


def key_paths(schema, root, path=""):
    """Every key that a JSON Schema allows, as `blocker.name`. A mapping's own keys are `*`."""
    if isinstance(schema, bool):
        return
    if "$ref" in schema:
        target = root
        for part in schema["$ref"].split("/")[1:]:
            target = target[part]
        yield from key_paths(target, root, path)
    for part in (*schema.get("anyOf", ()), *schema.get("prefixItems", ()), schema.get("items", True)):
        yield from key_paths(part, root, path)
    yield from key_paths(schema.get("additionalProperties", True), root, f"{path}*.")
    for key, part in schema.get("properties", {}).items():
        yield path + key
        yield from key_paths(part, root, f"{path}{key}.")


def data_facts():
    for name in schema_names():
        schema = json.loads(schema_text(name))
        yield "file" if name == "table" else f"result {name}", sorted(set(key_paths(schema, schema)))
    description = host_openapi()
    for route, methods in description["paths"].items():
        for method, operation in methods.items():
            body = operation["requestBody"]["content"]["application/json"]["schema"] if method == "post" else {}
            keys = {key for key in key_paths(body, description) if not key.startswith("table.")}
            yield f"route {method.upper()} {route}", sorted(keys)
    yield "examples", example_names()
    for name in built_in_names():
        shape = {"board": {"rows": 1, "columns": 1}} if name in ("panzerblitz", "steppe-leader") else {"size": [1, 1]}
        yield f"rules {name}", sorted(crestline.load({"format": 1, "rules": name, **shape}).rules.settings)


def current():
    return {subject: list(facts) for subject, facts in (*python_facts(), *command_facts(), *data_facts())}


def listed():
    lines = (line.split(" | ") for line in LISTED.read_text(encoding="utf-8").splitlines())
    return {subject: facts for subject, *facts in lines}


def lacking(wanted, offered):
    """What one surface has that another does not."""
    gone = [subject for subject in wanted if subject not in offered]
    return gone + [f"{key}: {fact}" for key in wanted for fact in wanted[key] if fact not in offered.get(key, [fact])]


def test_the_surface_is_what_is_listed():
    surface = current()
    assert lacking(listed(), surface) == [], "This was promised, and programs rely on it."
    assert lacking(surface, listed()) == [], "Make this private, or list it by running this file."


def test_a_narrower_signature_is_noticed_and_a_wider_one_is_not():
    def breaks(function):
        return bool(lacking({"f": list(signature_facts(lambda a, b=1: 0))}, {"f": list(signature_facts(function))}))

    narrower = (lambda a: 0, lambda a, b: 0, lambda a, b=2: 0, lambda a, *, b=1: 0, lambda a, b=1, *, c: 0)
    assert all(map(breaks, (*narrower, lambda a, /, b=1: 0, lambda a, c=0, b=1: 0)))
    assert not breaks(lambda a, b=1, c=2: 0)


def test_the_reference_names_everything_public():
    text = REFERENCE.read_text(encoding="utf-8")
    assert [name for name in crestline.__all__ if f"`{name}`" not in text and f"`{name}(" not in text] == []


def test_importing_loads_nothing_heavy():
    code = "import sys, crestline; crestline.load; print(*{name.partition('.')[0] for name in sys.modules})"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "shapely" in loaded
    assert {"vtk", "vtkmodules", "pyvista", "matplotlib", "fastapi", "trimesh"}.isdisjoint(loaded)


if __name__ == "__main__":
    if LISTED.exists() and (broken := lacking(listed(), current())):
        sys.exit("\n".join(["These were promised, so the list is left as it is:", *broken]))
    LISTED.write_text("".join(" | ".join([key, *facts]) + "\n" for key, facts in current().items()), encoding="utf-8")
