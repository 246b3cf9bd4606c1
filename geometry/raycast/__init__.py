"""Whether a line is clear, exactly, and by how much.

One exact walk finds what a line passes through, and one rule judges that. Everything quicker is a filter in front of
them, which may answer "unsure".

    float_filter  settles plain lines in floats, and hands the rest to the exact trace
    relief_filter its test of slopes and roofs
    probes        proves most blocked lines blocked from the height rasters alone
    exact_trace   the verdict: judges what the walk finds
    walk          the exact walk: the stretches of a line that lie in solids, obscurants or enclosures
    stretches     every stretch of a line that is inside something, for those who want more than a verdict
    obscurants    the rule for what can be seen into but not through
    crossings     where a line meets edges, as exact fractions of its length
    contact       what a line touches at one place, as arcs; `mesh_contact` does the same for triangles
    touching      whether those arcs block
    sections      a vertical cut in floats, for measuring; `relief_sections` adds the meshes, slopes and roofs
    margins       a line's clearance
    gaps          distances in plan between segments and footprints
    culprit       the region that a blocked line strikes

Other packages' kernels call `is_clear`, `filter_line`, `trace`, `walk`, `section`, `clearance` and `culprit`, and may
use any other name here that has no underscore.
"""
