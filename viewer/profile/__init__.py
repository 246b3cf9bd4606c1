"""The ground from the side, along a line of sight.

    cut        the profile as plain data, for the sheet and the page
    side_view  draws it with matplotlib

The rest of the viewer may import both.
"""
