"""What questions of every kind share.

    loading      Opens a table: its file, its rule set, and the class that suits it.
    importing    Makes a table from a map or a model, checks it and writes it.
    rulesets     Finds a rule set, follows what it extends, and applies a table's settings.
    catalogue    Builds the catalogue of unit types from a rule set and a table.
    questions    Sends a question to the code that answers it for a free table or for a hex board.
    arguments    Checks the arguments that many questions take.
    standing     Says whether a model has room to stand at a place, and what the models on a table overlap.
    results      Defines what every answer has in common.
    words        Gives the phrases that rulings share.
    dice         Works out exact odds by counting every way that the dice can fall.
    progress     Lets a caller watch long work.

Other top-level packages may import `loading`, `importing`, `rulesets`, `questions`, `standing`, `results`, `words` and
`progress`. The other modules serve only `rules`.
"""
