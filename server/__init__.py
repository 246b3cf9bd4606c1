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
    page          the page's private ones, under `/page`
    converting    works out a change of units or of rule set for those
    kits          reads and writes a kit's file for those
    layouts       reads tournament layouts for those

A request, from its bytes to its answer:
    bodies        reads the body as plain data
    bounds        limits the work that it may ask for
    asking        puts its arguments to the library
    posted        answers about a table that comes in the request
    refusals      turns an error into a response

The served table:
    session       its revisions, and its way to and from the disk
    editing       checks an edit, which may name no new file

Only the command line imports this package. It may use `running.serve`, `session.open_session` and
`schemas.documents`.
"""
