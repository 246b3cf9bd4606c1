"""Shots, templates, morale and volleys on a free table.

Aimed fire:
    shot            `shot`: a gun at a vehicle, or a small arm at a figure
    tilt       how a shot meets a hull on a slope
    armour          which face a line meets, at what angle, and what gets through
    bands           range bands
    volley          `volley`: several tanks firing together

Templates:
    template        `template`: who is under one, and the odds
    aiming          `best_aim`: where it does the most harm
    missions        who fires what, before it is aimed
    shapes          a template's shape, and laying it over units
    effects         what it does to units and bridges
    shields         the walls, buildings and decks that shelter figures from a burst
    template_words  its ruling in plain words

Morale:
    morale          `morale`: the check, with control and cover read from the table

Shared:
    results         the answers
    settings        the sections of a rule set for fire, bridge damage, morale and volleys
    patterns        its `[templates]` section
    arguments       checking what a question is given
    phrases         phrases

Other packages may import the five questions, `results`, `settings`, `patterns`, `phrases`, `bands` (`band_name`,
`band_words`) and `shapes` (`TemplateShape`, `layout_of`).
"""
