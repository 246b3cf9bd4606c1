"""The textures that give the ground its tint, light and shade.

They are worked out once, from the model, and not by OpenGL. So they cost little in software, look the same on every
machine, and stay put when the table is turned.
"""

import numpy as np
from matplotlib.colors import to_rgb
from numpy.typing import NDArray

from crestline.geometry.primitives.lattice import Floats
from crestline.terrain_models import palette
from crestline.viewer.scene.model import SceneModel, Texture
from crestline.viewer.style.relief import HeightMap, Raster, Sun, resized

CELLS = 1100
"""Along the table's longer side."""

SUN = Sun(east=2, north=1, fall=0.85)

_SHADOW = np.array([0.43, 0.38, 0.26], np.float32)
"""The share of red, green and blue that a shadow takes away. What is left is the blue of the sky."""

_SHALLOWS_INCHES = 0.4


def light_ground(model: SceneModel, ground: HeightMap, highest: float) -> None:
    """Make the textures, with the shadows of all that is modelled so far. The tints run up to the height `highest`."""
    solids = [
        part
        for finish, parts in model.surfaces.items()
        if finish.lit and finish.opacity == 1 and finish.texture is None
        for part in parts
    ]
    slopes = ground.hillshade(SUN)
    shadows = ground.shadows(SUN, np.concatenate(solids))
    dark = 1 - (1 - 0.9 * shadows) * (1 - 0.95 * np.maximum(-slopes, 0)) * (1 - 0.5 * ground.hollows())
    light = 1 - dark[..., None] * _SHADOW
    sunlit = 1 + 0.13 * np.maximum(slopes, 0) * (1 - shadows)
    flock = 1 + _noise(ground, 5, 0.016) + _noise(ground, 1.1, 0.011) + _noise(ground, 0.16, 0.016)
    tints = _ramp(palette.HEIGHT_RAMP, ground.heights / highest)
    _keep(model, ground, "ground", tints * light * (sunlit * flock)[..., None])
    _keep(model, ground, "daylight", light)
    water = [part for finish, parts in model.surfaces.items() if finish.texture == "water" for part in parts]
    if water:
        _keep(model, ground, "water", _depths(ground, np.concatenate(water)) * light)


def _depths(ground: HeightMap, water: Floats) -> Raster:
    """Water is clear at its banks and darkens towards its middle."""
    is_wet = ground.covered_by(water)
    near, far = (ground.blurred(is_wet, reach * _SHALLOWS_INCHES * ground.inch) for reach in (0.5, 2.5))
    return _ramp(palette.DEPTH_RAMP, near + far - 1 + _noise(ground, 0.6, 0.05))


def _ramp(colours: tuple[str, ...], shares: Raster) -> Raster:
    stops = np.linspace(0, 255, len(colours))
    shades = np.column_stack([np.interp(range(256), stops, part) for part in np.transpose(list(map(to_rgb, colours)))])
    return shades.astype(np.float32).take((np.clip(shares, 0, 1) * 255).astype(np.uint8), axis=0)


def _noise(ground: HeightMap, inches: float, strength: float) -> Raster:
    """Blotches of about one size, the same in every picture."""
    shrink = max(inches * ground.inch / ground.cell, 1)
    coarse = [int(side / shrink) + 2 for side in ground.shape]
    return resized(np.random.default_rng(0).standard_normal(coarse, np.float32) * strength, ground.shape)


def _keep(model: SceneModel, ground: HeightMap, name: Texture, colours: NDArray[np.floating]) -> None:
    model.textures[name] = (np.clip(colours[::-1], 0, 1) * 255).astype(np.uint8)
    model.textured_size = ground.extent[1], ground.extent[3]
