"""A pytest plugin that adds trial kinds of terrain to the text of `kinds.py` as it is imported, and changes no more."""

from importlib.machinery import SourceFileLoader

MARKER = "    # A new kind goes here"
ENTRIES = """
    Kind(
        "fence", Form.STRIP, Look.MASONRY, "#8a5a3c", height=1.2, width=0.1, role=Role.DRAPED, soft=True,
        goes_as="wall", words=("paling",), map_tags=("barrier=fence",),
    ),
    Kind("crops", Form.AREA, Look.BUSHES, "#d8b838", height=1.5, role=Role.DRAPED, soft=True, plural="crops"),
    Kind("thicket", Form.AREA, Look.TREES, "#7fae4a", height=1.5, role=Role.OBSCURANT, soft=True),
    Kind("plough", Form.AREA, Look.FIELD, "#a8845c"),
    Kind("moat", Form.STRIP, Look.WATER, "#3fa7a0", width=2, goes_as="river"),
"""

_get_code = SourceFileLoader.get_code


def _get_code_with_trial_kinds(loader, module):
    if module != "crestline.terrain_models.table.kinds":
        return _get_code(loader, module)
    before, after = loader.get_source(module).split(MARKER)
    return compile(before + ENTRIES + MARKER + after, loader.path, "exec")


SourceFileLoader.get_code = _get_code_with_trial_kinds
