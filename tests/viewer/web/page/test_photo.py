"""Tracing a rendered photograph of a known table, by tapping wherever its corners show on the screen."""

import io
from dataclasses import dataclass

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw
from playwright.sync_api import expect

SIZE = (72, 48)
TABLE = np.array([(0, 0), (72, 0), (72, 48), (0, 48)])
PIXELS = np.array([2000, 1500])
GEARING = 0.35
"""A corner follows the finger at this share of its pace."""


@dataclass(frozen=True)
class Block:
    """Its top corners are spotted with `spot`, so that they can be found in a screenshot."""

    tool: str
    outline: tuple
    bottom: float
    top: float
    spot: tuple


BLOCKS = [
    Block("Hill", ((6, 14), (44, 12), (42, 45), (5, 43)), 0, 1, (255, 0, 0)),
    Block("Hill", ((11, 19), (38, 18), (36, 39), (12, 38)), 1, 2, (0, 0, 255)),
    Block("Building", ((18, 24), (28, 24), (28, 32), (18, 32)), 2, 4, (255, 0, 255)),
    Block("Wood", ((52, 24), (67, 26), (66, 44), (53, 42)), 0, 3, (0, 255, 255)),
]


@dataclass(frozen=True)
class Camera:
    """It looks at a point of the table from `away` inches, `steep` degrees up and `round_` degrees east of south."""

    steep: float
    round_: float
    away: float
    lens: int
    tagged: bool = False
    on_its_side: bool = False
    at: tuple = (36, 24)

    def pixels(self, points, z):
        steep, round_ = np.radians([self.steep, self.round_])
        back = np.array([np.sin(round_) * np.cos(steep), -np.cos(round_) * np.cos(steep), np.sin(steep)])
        right = np.array([np.cos(round_), np.sin(round_), 0])
        rays = np.column_stack([points, np.full(len(points), z)]) - [*self.at, 0] - back * self.away
        focal = self.lens * np.hypot(*PIXELS) / np.hypot(36, 24)
        return (
            PIXELS / 2 + focal * np.column_stack([rays @ right, rays @ np.cross(right, back)]) / -(rays @ back)[:, None]
        )

    def photograph(self, blocks=BLOCKS, sheet=None):
        picture = Image.new("RGB", tuple(PIXELS), "#554d44")
        pen = ImageDraw.Draw(picture)

        def fill(points, z, colour):
            pen.polygon([tuple(pixel) for pixel in self.pixels(points, z)], colour)

        fill(TABLE, 0, "#6f8f4f")
        if sheet is not None:
            fill(sheet, 0, "#f4f4f0")
        for block in blocks:
            for z in np.linspace(block.bottom, block.top, 30):
                fill(block.outline, z, "#a8a070" if z == block.top else "#6b5a3c")
        disc = 0.4 * np.array([(np.cos(turn), np.sin(turn)) for turn in np.linspace(0, 2 * np.pi, 16)])
        for block in blocks:
            for corner in block.outline:
                fill(disc + corner, block.top, block.spot)

        tags = Image.Exif()
        if self.tagged:
            tags.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.FocalLengthIn35mmFilm] = self.lens
        if self.on_its_side:
            picture, tags[ExifTags.Base.Orientation] = picture.rotate(90, expand=True), 6
        file = io.BytesIO()
        picture.save(file, "JPEG", quality=92, exif=tags)
        return {"name": "table.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}


def lay(player, camera):
    """Choose the photograph and mark its corners, in no particular order."""
    player.page.get_by_label("Start from a photo").set_input_files(camera.photograph())
    mark(player, camera.pixels(TABLE[[2, 0, 1, 3]], 0))


def mark(player, pixels):
    """The finger moves in whole pixels. It lands a few out, and slides until the magnifier shows it on the point."""
    box = player.page.get_by_label("The photograph").bounding_box()
    room = np.array([box["width"], box["height"]])
    middle = np.array([box["x"], box["y"]]) + room / 2
    for corner in pixels:
        exact = middle + (corner - PIXELS / 2) * min(room / PIXELS)
        landed = np.rint(exact) + np.array([3, -4])
        player.hold([landed, landed + 20, np.rint(landed + (exact - landed) / GEARING)])
        player.let_go()


def spots(player, block):
    """The pixels at which a block's corners show on the plan."""
    screen = np.array(Image.open(io.BytesIO(player.page.screenshot())).convert("RGB"), dtype=int)
    found = np.argwhere(np.abs(screen - block.spot).sum(axis=2) < 120)[:, ::-1] + 0.5
    nearest = np.linalg.norm(found[:, None] - player.pixels(*block.outline), axis=2).argmin(axis=1)
    return [found[nearest == corner].mean(axis=0) for corner in range(len(block.outline))]


def start_tracing(player):
    with player.editing():
        player.press("Trace")
    player.page.locator("dialog").wait_for(state="detached")


def trace(player, block):
    player.press(block.tool, "Outline")
    for pixel in spots(player, block):
        player.tap_pixel(pixel)
    with player.editing():
        player.press("Finish")


@pytest.mark.parametrize(
    ("screen", "camera"),
    [
        pytest.param("desktop", Camera(45, 25, 85, 24), id="45° from a corner"),
        pytest.param("phone", Camera(45, 0, 130, 45, on_its_side=True), id="45° square on, zoomed, rotation tag"),
        pytest.param("phone", Camera(65, -90, 105, 26), id="65° from the west end"),
        pytest.param("phone", Camera(90, 0, 40, 15, tagged=True), id="overhead, with a tagged wide lens"),
    ],
)
def test_traced_corners_are_within_a_quarter_of_an_inch(screen, camera, serve, visit, record_property):
    player = visit(screen, *serve(), sharp=True)
    lay(player, camera)
    player.press("6 × 4 ft")
    start_tracing(player)
    for block in BLOCKS:
        trace(player, block)

    table = player.table.to_dict()
    traced = [*table["hill"][0]["contours"], table["building"][0]["outline"], table["wood"][0]["outline"]]
    worst = np.linalg.norm(np.array(traced) - [block.outline for block in BLOCKS], axis=2).max()
    record_property("worst error, in", float(worst))
    assert worst <= 0.25
    assert worst <= table["settings"]["tolerance"] <= 0.75


@pytest.mark.parametrize("reference", ["A4 sheet", "Barn, from the kit"])
def test_a_photo_of_part_of_the_table_is_traced_within_its_estimate(reference, serve, visit, record_property):
    camera = Camera(65, 5, 46, 26, tagged=True, at=(20, 12))
    wood = Block("Wood", ((28, 16), (40, 17), (39, 27), (29, 26)), 0, 3, (0, 255, 255))
    barn = Block("Building", ((16, 8), (23, 8), (23, 12), (16, 12)), 0, 3, (255, 0, 255))
    sheet = np.array([(0, 0), (297, 0), (297, 210), (0, 210)]) / 25.4 @ [[0.6, 0.8], [-0.8, 0.6]] + (14, 6)
    is_sheet = reference == "A4 sheet"
    photo = camera.photograph([wood], sheet) if is_sheet else camera.photograph([wood, barn])

    player = visit("phone", *serve({"size": SIZE}), sharp=True)
    player.page.get_by_label("Start from a photo").set_input_files(photo)
    player.choose("Corners of", reference)
    player.choose("Place the photo by", "South-west")
    mark(player, camera.pixels(sheet, 0) if is_sheet else camera.pixels(barn.outline, barn.top))
    mark(player, camera.pixels([(0, 0), (36, 0)], 0))
    words = player.page.locator("dialog .prompt").inner_text()
    start_tracing(player)
    trace(player, wood)

    table = player.table.to_dict()
    estimate = table["settings"]["tolerance"]
    worst = np.linalg.norm(np.array(table["wood"][0]["outline"]) - wood.outline, axis=1).max()
    record_property("worst error and estimate, in", (float(worst), estimate))
    assert f"may be off by {estimate:g} in" in words
    assert worst <= min(estimate, 0.75)


def test_the_wizard_shares_nothing_until_trace_and_forgets_nothing_after(serve, visit, file):
    player = visit("phone", *serve({"size": (48, 48)}))
    lay(player, Camera(50, 180, 90, 26))
    player.press("8 × 6 ft", "6 × 4 ft")
    player.choose("Near edge", "North")
    assert player.session.now.revision == 1
    start_tracing(player)
    assert player.table.size == SIZE

    file.write_text("# Something else wrote this.", encoding="utf-8")
    player.save("Save this table as a copy")
    player.press("Menu")
    with player.editing():
        player.choose("Units", "cm")
    player.reload()
    expect(player.sheet).to_contain_text("Trace the photo")
    player.press("Menu", "Move the photo's corners")
    expect(player.page.get_by_label("Near edge")).to_have_value("North")
    expect(player.page.get_by_label("Width, cm")).to_have_value("182.88")


def test_an_untagged_overhead_photo_asks_for_the_height_and_survives_a_reload(serve, visit):
    player = visit("phone", *serve({"size": SIZE}), sharp=True)
    player.page.get_by_label("Start from a photo").set_input_files({"name": "a.jpg", "mimeType": "", "buffer": b"no"})
    expect(player.notice).to_contain_text("not a picture")

    lay(player, Camera(90, 0, 40, 15))
    expect(player.page.locator("dialog")).to_contain_text("That is a guess")
    for typed, words in [("tall", "“tall” is not a length"), ("3ft 4in", "Taken from about 40 in up")]:
        player.page.get_by_label("Lens height").fill(typed)
        player.page.keyboard.press("Enter")
        expect(player.page.locator("dialog")).to_contain_text(words)
    start_tracing(player)
    expect(player.sheet).to_contain_text("Trace the photo")
    player.reload()
    expect(player.sheet).to_contain_text("Trace the photo")
    player.press("Wood")
    wood = BLOCKS[-1]
    inch = np.ptp(player.pixels((0, 0), (1, 0))[:, 0])
    assert np.linalg.norm(spots(player, wood) - player.pixels(*wood.outline), axis=1).max() <= 0.25 * inch
