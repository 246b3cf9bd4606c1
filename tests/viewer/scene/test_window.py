"""The 3D window's mouse and keys, driven by VTK's own events; and the turntable."""

import pickle

import numpy as np
import pytest
from machine import need_opengl
from PIL import Image, ImageSequence
from sight_tables import box, table, unit

import crestline
from crestline.viewer.scene import stage, turntable
from crestline.viewer.scene.composing import compose, scenery_of
from crestline.viewer.scene.dispute import Dispute
from crestline.viewer.scene.render_process import job_of
from crestline.viewer.scene.window import DisputeWindow

UNITS = [unit("Able", "sherman", (10, 15), side="US"), unit("Anton", "mk-iv", (40, 15), side="German")]
KNOLL = {"contours": [box(30, 26, 44, 38), box(32, 28, 42, 36)], "crest": False}
TABLE = table(building=[{"name": "Barn", "outline": box(20, 10, 24, 20), "height": 3}], hill=[KNOLL], unit=UNITS)


class Hand:
    def __init__(self, plotter, window):
        self.plotter, self.window, self.interactor = plotter, window, plotter.iren.interactor

    def send(self, event, point):
        self.interactor.SetEventPosition(*map(round, self.window.on_screen(np.array(point, float))))
        self.interactor.InvokeEvent(event)

    def drag(self, start, end):
        self.send("LeftButtonPressEvent", start)
        self.send("MouseMoveEvent", end)
        self.send("LeftButtonReleaseEvent", end)

    def press(self, key):
        self.interactor.SetKeySym(key)
        self.interactor.InvokeEvent("KeyPressEvent")

    @property
    def caption(self):
        (text,) = (actor.input for actor in self.plotter.actors.values() if type(actor).__name__ == "Text")
        return " ".join(text.split())


@pytest.fixture
def hand():
    import pyvista

    need_opengl()
    camera = compose(TABLE, None, "angle", None, None, 1.6)[1]
    window = pickle.loads(pickle.dumps(DisputeWindow(Dispute(TABLE), camera)))
    plotter = pyvista.Plotter(off_screen=True, window_size=(640, 400), lighting="none")
    stage.set_up(plotter, job_of(scenery_of(TABLE), camera, (640, 400), None) | {"controls": window})
    plotter.screenshot()
    plotter.iren.interactor.Enable()
    yield Hand(plotter, window)
    plotter.close()


def test_two_clicks_give_the_ruling_and_it_follows_a_drag(hand):
    camera = hand.plotter.camera.position
    for model in ((10, 15, 0.7), (40, 15, 0.7)):
        hand.drag(model, model)
    assert hand.caption.startswith("Able cannot see Anton. Barn")
    hand.drag((40, 15, 0.7), (35, 33, 2))
    assert hand.caption.startswith("Able can see Anton")
    anton = hand.window.dispute.table.unit("Anton")
    assert (anton.at, anton.z) == (pytest.approx((35, 33), abs=0.3), 2)
    assert hand.plotter.camera.position == camera
    hand.drag((5, 40, 0), (15, 40, 0))
    assert hand.plotter.camera.position != camera


def test_d_shows_and_hides_dead_ground(hand):
    hand.drag((10, 15, 0.7), (10, 15, 0.7))
    before = hand.plotter.screenshot()
    hand.press("d")
    assert "The rest is dead ground" in hand.caption
    assert hand.plotter.screenshot().mean() < before.mean() - 2
    hand.press("d")
    assert (hand.plotter.screenshot() == before).all()


def test_a_model_stays_on_its_floor_until_it_is_dragged_off_it():
    floor = {"outline": box(5, 5, 15, 15), "base": 2.8}
    dispute = Dispute(table(floor=[floor], unit=[unit("Sniper", "rifleman", (6, 6), z=3)]))
    for x, z in ((12, 3), (20, 0)):
        dispute.drag("Sniper", np.array([x, 9, 50.0]), np.array([0, 0, -1.0]))
        assert (dispute.table.unit("Sniper").at, dispute.table.unit("Sniper").z) == ((x, 9), z)


@pytest.mark.parametrize("eyes", [None, "Able"])
def test_a_gif_goes_once_round(tmp_path, monkeypatch, eyes):
    need_opengl()
    monkeypatch.setattr(turntable, "FRAMES", 4)
    crestline.render(TABLE, tmp_path / "a.gif", size=(200, 120), eyes=eyes)
    with Image.open(tmp_path / "a.gif") as gif:
        assert len({frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(gif)}) == 4
        assert (gif.size, gif.info["loop"]) == ((200, 120), 0)
