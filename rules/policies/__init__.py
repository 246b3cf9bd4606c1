"""Sight as a policy that a rule set states in data: squads, screens, range limits and effects.

What a policy says:

    vocabulary      the keys of `[sight]` that state it
    terms           the phrases that its values are written in
    contradictions  refuses one that cannot mean what it says
    tags            the tags that it reads
    phrasing        its rules in plain words

A table under a policy, in lattice steps:

    pieces          what each feature counts as
    scenery         the obstacles that terrain puts in a line's way
    miniatures      a model, post or point, and what it stands in
    footings        the part of a model that stands clear of the slope under it
    lineup          all the models, in one placing
    crests          the crest rule, where a policy keeps it
    squads          reading a squad's name
    parties         the figure, or the squad's figures, that an end of a question names

One pair, each class adding to the one before:

    stances         what needs no line: tags, distance, height and standing
    views           waivers, and the questions put to the geometry
    fans            the fan between two bases
    encounters      clauses, range limits and effects; and the `Hearing` that many pairs share

From verdicts to an answer:

    comparison      many pairs as arrays, by the kernels of `rules.sight` where they serve, or else by the search
    ruling          one pair's `Sighting`
    squad_ruling    the same between squads
    obstruction     what is to blame, and where
    proofs          the lines that prove sight
    shelter         `exposure` and `cover`
    nudging         close calls, and the test of places for the shortest step
    steadiness      a quick proof that a verdict is no close call
    watching        where a model that moves would be seen
    placings        who sees one model at each of many places
    wording         the ruling in plain words
    coherency       the question of that name

Other packages may import `vocabulary`, `contradictions`, `tags`, `squads`, `coherency`, `proofs` and `shelter`.
The other rules may also use `lineup`, `miniatures`, `parties`, `encounters`, `comparison`, `watching`, `placings` and
the two rulings.
"""
