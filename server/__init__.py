"""The HTTP API, and the routes behind the page.

The application:
    app           puts the guard, the public API and the page together
    guard         the token, and the checks that keep other sites' pages out
    running       listens for requests, and tells people where
    warming       has the kernels ready for the common questions
    worker_pools  the threads, kept apart so that a quick ruling never waits for slow work

The routes:
    api           the public ones, `POST /api/v1/NAME`
    openapi       their description
    schemas/      JSON Schemas of the table file, and of each question and result
    page          the page's private ones for rulings and downloads, under `/page`
    page_table    and those by which it reads, follows and changes the table
    converting    works out a change of units or of rule set for those
    kits          reads and writes a kit's file for those
    layouts       reads tournament layouts for those

A request, from its bytes to its answer:
    seats         holds all that it may reach
    bodies        reads the body as plain data
    bounds        limits the work that it may ask for
    asking        puts its arguments to the library
    posted        answers about a table that comes in the request
    refusals      turns an error into a response

The tables:
    editing       checks an edit, which may name no new file
    keeping/      identities, operations and the store; and the table of `crestline serve`
    hosting/      the many tables of `crestline host`, their tokens, and hidden movement

Only the command line imports this package. It may use `running`, `warming`, `keeping.served_file` and
`schemas.documents`.
"""
