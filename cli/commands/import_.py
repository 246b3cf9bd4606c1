"""`crestline import`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from crestline.cli import options
from crestline.rules.core.importing import import_file
from crestline.terrain_models.document.writing import refuse_existing
from crestline.terrain_models.errors import QuestionError


def _option(metavar: str, text: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=text, show_default=False)


def command(
    file: Annotated[
        Path, typer.Argument(help="GeoTIFF, ASC, PNG, SVG, GeoJSON, UVTT, Tiled, layouts, a model, tiles.")
    ],
    output: Annotated[
        Path | None,
        _option("FILE", "The table file to write. By default, named after FILE or the layout.", "--output", "-o"),
    ] = None,
    force: options.ForceOption = False,
    onto: Annotated[str | None, _option("TABLE", "Add to this table, by its location if it has one.")] = None,
    size: Annotated[
        str | None, _option("W,D", "The table's size, as 72,48 or 6ft,4ft. Ground is cropped to fill it.")
    ] = None,
    units: Annotated[str | None, _option("in|cm|mm", "The table's units.")] = None,
    scale: Annotated[
        float | None, _option("N", "Table units to one of a drawing's or model's, or to a square.")
    ] = None,
    feet_per_inch: Annotated[float | None, _option("N", "The ground scale of a real map.")] = None,
    centre: Annotated[
        str | None,
        _option("X,Y", "The map's point for the table's middle; or a model's place.", "--centre", "--center"),
    ] = None,
    crop: Annotated[str | None, _option("W,S,E,N", "The part of a map to use, in its own coordinates.")] = None,
    step: Annotated[str | None, _option("HEIGHT", "Between contours: feet, or such as 20m. Usually 50.")] = None,
    smooth: Annotated[float | None, _option("LENGTH", "The finest detail of a contour, in table units.")] = None,
    profile: Annotated[str | None, _option("stepped|sloped", "The hills: stacked boards, or smooth.")] = None,
    ground_width: Annotated[str | None, _option("LENGTH", "The ground across a picture, such as 3km.")] = None,
    heights: Annotated[str | None, _option("BLACK,WHITE", "A grey picture's heights, in metres or with ft.")] = None,
    height_unit: Annotated[str | None, _option("m|ft", "What the file's heights are in.")] = None,
    nodata: Annotated[float | None, _option("N", "A value that means no data.")] = None,
    encoding: Annotated[str | None, _option("NAME", "A picture's: grey, terrarium or terrain-rgb.")] = None,
    tile: Annotated[str | None, _option("Z/X/Y", "Which web map tile a picture is.")] = None,
    coordinates: Annotated[str | None, _option("KIND", "GeoJSON's: table, geographic or metres.")] = None,
    level_key: Annotated[str | None, _option("NAME", "The GeoJSON property with a contour's height.")] = None,
    tiles: Annotated[str | None, _option("MAPPING", "Tiled's terrain: 3=woods,cave=town, or a TOML file.")] = None,
    up: Annotated[str | None, _option("y|z", "A model's upward axis.")] = None,
    as_unit: Annotated[str | None, _option("TYPE", "Make a model the body of a unit of this type.")] = None,
    layout: Annotated[str | None, _option("ID", "Which tournament layout. Without it, they are listed.")] = None,
    as_json: options.JsonOption = False,
    picture: Annotated[Path | None, _option("FILE", "Draw the new table: a .png, .svg or .pdf.")] = None,
) -> None:
    """Make a table file from a map, a tournament layout or a model, and say what was assumed and left out.

    \b
    Example:
      crestline export abbey-ridge -o plan.svg
      crestline import plan.svg -o table.toml
    """
    output = output or Path(f"{Path(layout).name if layout else file.stem}.toml")
    if picture is not None and not force:
        refuse_existing(picture)
    result = import_file(
        file,
        output,
        force=force,
        onto=onto,
        size=options.parts(size),
        units=units,
        scale=scale,
        feet_per_inch=feet_per_inch,
        centre=options.parts(centre),
        crop=options.parts(crop),
        step=step,
        smooth=smooth,
        profile=profile,
        ground_width=ground_width,
        heights=options.parts(heights),
        height_unit=height_unit,
        nodata=nodata,
        encoding=encoding,
        tile=tile,
        coordinates=coordinates,
        level_key=level_key,
        tiles=_mapping(tiles) if tiles and "=" in tiles else tiles,
        up=up,
        as_unit=as_unit,
        layout=layout,
    )
    typer.echo(json.dumps(result.to_dict()) if as_json else f"{result.text}\nWrote {output}.")
    if picture is not None:
        from crestline.viewer import drawing

        drawing.picture(result.table, picture)


def _mapping(text: str) -> dict[str, str]:
    pairs = [pair.split("=") for pair in text.split(",")]
    if any(len(pair) != 2 for pair in pairs):
        raise QuestionError(f"--tiles {text}: write pairs such as 3=woods,4=slope+woods.")
    return {pair[0]: pair[1] for pair in pairs}
