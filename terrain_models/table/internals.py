"""What Crestline's other packages may read of a table, a unit or a feature, beyond its public attributes.

The classes are public and every plain attribute on them is a promise, so these are functions instead.
No package outside `terrain_models` reads an underscore attribute of its classes.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from crestline.geometry.index.movables import Movable
from crestline.geometry.primitives.lattice import Floats
from crestline.geometry.primitives.meshes import Mesh
from crestline.terrain_models.document.documents import Document
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.schema import Heading
from crestline.terrain_models.errors import QuestionError
from crestline.terrain_models.table.features import Feature, FeatureSource, ModelFeature
from crestline.terrain_models.table.ground import Ground, TrueShape
from crestline.terrain_models.table.origin import Origin
from crestline.terrain_models.table.ruleset import RuleSet, Section
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.terrain import Terrain
from crestline.terrain_models.table.units import Unit

AnyTable = TypeVar("AnyTable", bound=Table)


def scale_of(table: Table) -> Scale:
    """The table's unit of length, and the way to and from the lattice."""
    return table._scale


def terrain_of(table: Table) -> Terrain:
    """Tables that differ only in their units share it, and those that differ in their smoke share its `fixed`."""
    return table._terrain


def origin_of(table: Table) -> Origin:
    """Where the table came from. Its `label` begins every error about the table."""
    return table._origin


def document_of(table: Table) -> Document:
    """The table as clean data. Unlike `to_dict`, this is not a copy, and must not be changed."""
    return table._document


def document_as_read(table: Table) -> Document:
    """The document that was first read from the table's origin, before any change."""
    return table._as_read


def unit_numbers(table: Table) -> Mapping[str, int]:
    """Each unit's place in `units`, by its name."""
    return table._unit_numbers


def units_by_name(table: Table) -> Mapping[str, Unit]:
    return table._units_by_name


def squads_of(table: Table) -> dict[str, tuple[Unit, ...]]:
    """The models of each squad, by its name, in the order of the file. A unit with no `squad` is in none."""
    members: dict[str, list[Unit]] = {}
    for unit in table.units:
        if unit.squad is not None:
            members.setdefault(unit.squad, []).append(unit)
    return {squad: tuple(units) for squad, units in members.items()}


def saved_text(table: Table, path: Path) -> str:
    """What `save` would write to a path."""
    return table._text(path)


def with_keys(table: AnyTable, **keys: Any) -> AnyTable:
    """A new table with some top-level keys of its document replaced. None removes a key."""
    return table._with(**keys)


def schema_for(kind: type[Table], document: Mapping[str, Any]) -> type[Heading]:
    """The model by which one kind of table reads a document."""
    return kind._schema_of(document)


def unknown_name(table: Table, lead: str, name: object, known: Mapping[str, object]) -> QuestionError:
    """The error for a name that is not among the known ones. `lead` is like "no side is"."""
    return table._unknown(lead, name, known)


def sections_of(rules: RuleSet) -> Mapping[str, Section]:
    return rules._sections


def ground_of(feature: Feature) -> Ground:
    """The ground of the table that a feature stands on."""
    return feature._ground


def true_shape(feature: Feature) -> TrueShape:
    """A feature's level prisms and sloping reliefs. Its public `prisms` only bound the latter."""
    return feature._true_shape


def source_of(feature: Feature) -> FeatureSource:
    """The entry of the table file that a feature comes from. That of a part of a ruin is the ruin's."""
    return feature._source


def feature_model(feature: ModelFeature) -> Mesh:
    """A model's triangles as they stand on the table, in lattice steps."""
    return feature._model


def keeps_height(unit: Unit) -> bool:
    """Whether a unit's `z` is its own, and not the index's: it was given, or the unit is perched on something."""
    return unit._keeps_height


def model_of(unit: Unit) -> Mesh | None:
    """The unit's body as triangles about its feet, unless it is a cylinder or boxes: its own mesh, or an oval's."""
    return unit._triangles


def has_own_model(unit: Unit) -> bool:
    """Whether the unit's body comes from a model file."""
    return unit._model is not None


def movable_of(unit: Unit) -> Movable:
    """The unit's body about its feet, as it blocks other units' sight."""
    return unit._movable


def body_parts(unit: Unit) -> list[tuple[Floats, float, float]]:
    """The hull, then any turret: its corners in lattice steps from the centre, and its heights above the feet.

    Each is a box. That of a curved hull only bounds it.
    """
    return unit._parts("box")
