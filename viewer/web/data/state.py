"""A table with all that the page needs in order to show it and edit it."""

from functools import cache

from crestline.rules.core.questions import ANSWERS
from crestline.rules.core.rulesets import built_in_names, find_rules
from crestline.rules.fire.patterns import TemplateRules
from crestline.rules.fire.settings import FireRules
from crestline.rules.policies.tags import terrain_tags, unit_tags
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.schema import HexTerrain
from crestline.terrain_models.document.schema import Heading
from crestline.terrain_models.palette import PAGE
from crestline.terrain_models.table.internals import document_of, scale_of
from crestline.terrain_models.table.table import Table
from crestline.viewer.web.data.kinds import kinds_data
from crestline.viewer.web.data.scene import scene_data
from crestline.viewer.web.data.settings import settings_data
from crestline.viewer.web.data.shapes import Data


def state_data(table: Table, known_terrain: str | None = None) -> Data:
    key, scene = scene_data(table, known_terrain)
    rules = table.rules
    types = table.counter_types if isinstance(table, Board) else rules.unit_types
    return {
        "fingerprint": table.fingerprint,
        "document": document_of(table),
        "rule_sets": _rule_sets(isinstance(table, Board)),
        "rules": rules.name,
        "settings": dict(rules.settings),
        "setting_forms": settings_data(rules, table.length_unit),
        "catalogue": {name: profile.model_dump(mode="json") for name, profile in types.items()},
        "kinds": kinds_data(scale_of(table)),
        "palette": PAGE,
        "templates": list(rules.section(TemplateRules).kind) if rules.has(TemplateRules) else [],
        "policy": _policy_data(table),
        "questions": sorted(name for name, kinds in ANSWERS.items() if type(table) in kinds),
        "terrain_key": key,
        "scene": scene,
    }


def _policy_data(table: Table) -> Data:
    """What the rule set has values for, so that the page offers nothing else."""
    rules = table.rules
    sight = rules.section(SightRules) if rules.has(SightRules) else None
    patterns = rules.section(TemplateRules).kind if rules.has(TemplateRules) else {}
    return {
        "has_shots": isinstance(table, Board) or rules.has(FireRules),
        "has_coherency": sight is not None and sight.coherency is not None,
        "is_eye_line": sight is None or sight.is_bare_eye_line,
        "templates_from_firer": [name for name, pattern in patterns.items() if pattern.from_firer],
        "terrain_tags": sorted(set(terrain_tags(sight))) if sight else [],
        "unit_tags": sorted(set(unit_tags(sight))) if sight else [],
    }


@cache
def _rule_sets(for_boards: bool) -> list[str]:
    names = built_in_names()
    return [name for name in names if find_rules(Heading(format=1, rules=name), None).has(HexTerrain) == for_boards]
