"""`crestline host`: many tables, each reached by its tokens.

    club         the folder of tables, the host's key, and whose each token is
    tables       one hosted table, and what each side sees of it
    hiding       a side's view of a hidden table, and its edits carried back to the whole
    limits       what one table may take of the host, in size, rate and time
    workers      the processes that slow questions run in, so that they can be stopped
    guests       a token's seat at its table
    admission    from a request's token or key to its seat
    routes       making tables, reading and changing them, and their tokens and links
    description  their OpenAPI description
    app          puts these together with the public API and the page

The rest of `server` may use `app.create_host_app` and `club.Club`.
"""
