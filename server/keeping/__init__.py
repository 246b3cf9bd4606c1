"""Keeping a table that several people edit, so that no acknowledged edit is lost.

    identities   the lasting identity of each feature and unit
    differences  an edit as changes to those pieces, which can be checked, merged and taken back
    store        the SQLite file, and its versions
    session      one table's revisions, and the operations that make them
    served_file  the session of `crestline serve`, which also has a file to save

The rest of `server` may import any of these. The command line may use `served_file.open_session` and
`served_file.user_store`.
"""
