"""The lines that roads, rivers and gullies are drawn along. No ruling on a board depends on them."""

from collections.abc import Iterator, Sequence

from crestline.terrain_models.boards.terrain import BoardTerrain, pair

_WET = {"river", "gully", "ford"}


def channels(layout: BoardTerrain, kind: str) -> Iterator[list[int]]:
    """Chains of hexes that between them link each river or gully hex to those beside it."""
    atlas, cells = layout.atlas, set(layout.having(kind))
    if kind == "gully":
        cells |= {ford for ford in layout.having("ford") if cells.intersection(atlas.neighbours(ford))}
    links = {cell: [near for near in atlas.neighbours(cell) if near in cells] for cell in sorted(cells)}
    yield from ([cell] for cell in links if not links[cell])
    for start in sorted(links, key=lambda cell: len(links[cell]) != 1):
        while links[start]:
            chain = [start]
            while links[chain[-1]]:
                chain.append(links[chain[-1]].pop())
                links[chain[-1]].remove(chain[-2])
            yield chain


def centre_line(layout: BoardTerrain, chain: Sequence[int], beyond: float) -> list[list[float]]:
    """Through the centres of some hexes. An end that heads off the board runs on for `beyond` hexes."""
    atlas = layout.atlas
    if len(chain) == 1:
        return [atlas.towards(chain[0], chain[0] + atlas.grid.steps[0], share) for share in (-0.45, 0.45)]
    first, last = (
        [] if 2 * end - inward in atlas.names else [atlas.towards(end, inward, -beyond)]
        for end, inward in (chain[:2], chain[:-3:-1])
    )
    return [*first, *(list(atlas.centre(cell)) for cell in chain), *last]


def way_over(layout: BoardTerrain, cell: int) -> list[list[float]]:
    """The line of a ford or bridge: along the road if there is one, or else between the driest sides."""

    def unfitness(near: int) -> tuple[bool, int]:
        wet = sum(bool(_WET.intersection(layout.kinds(each))) for each in (near, 2 * cell - near))
        return pair(cell, near) not in layout.road_sides, wet

    atlas = layout.atlas
    first, second, *_ = sorted((cell + step for step in atlas.grid.steps), key=unfitness)
    second = second if pair(cell, second) in layout.road_sides else 2 * cell - first
    return [atlas.towards(cell, first, 0.45), list(atlas.centre(cell)), atlas.towards(cell, second, 0.45)]
