"""How much of a body an eye sees, and what hides the rest.

    burial        a filter that proves most hidden bodies hidden, from the height rasters
    screening     a filter that proves most of the rest hidden, from the walls and what moves
    view_axis     distances and bearings from an eye that faces a body, for those two filters
    silhouettes   the shares of a whole body, as an integral over vertical slices
    bearings      the bearings at which that integral is broken: those of the corners in view
    slices        the shares of one slice
    severing      the parts of a body that a solid cuts off from its centre
    party_walls   where a ray passes straight from one building into another
    slopes        the slopes at which a slice is broken: those at which a ray's fate can change
    rays          the fate of one ray within a slice
    facets        the slopes that the cut triangles of a mesh cover

Each module draws only on those below it. All of them measure in floats, and none settles a tie: a line that only
touches is left to `geometry.raycast`.

Other packages may import `silhouette` and its efforts from `silhouettes`, `Conditions`, `Models` and `Shares` from
`slices`, `follow`, its fates and `AT_EYE` from `rays`, and the functions of `burial`, `screening`, `severing` and
`party_walls`.
"""
