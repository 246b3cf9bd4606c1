"""The questions that one can put to a table, and the rule sets that answer them.

This package builds on `terrain_models` and `geometry`. It gives rulings as data and words, and draws nothing.

    core/        What all questions share: loading tables and rule sets, results, dice and wording.
    sight/       Who can see whom on a free table.
    policies/    Sight as a rule set states it in data: squads, screens, range limits and effects.
    fire/        Shots, templates, morale and volleys on a free table.
    movement/    What a move costs, the quickest route and a unit's reach, on a free table.
    boards/      The questions as they are answered on a hex board.
    data/        The built-in rule sets, as one folder of TOML files for each.

Other packages may import the questions, their results and their settings, and whatever else each subpackage's own map
offers. They read a built-in rule set through `core.rulesets`, and never from `data/` directly.
"""
