"""Makes the probe's window hurry, so that its tests spend little time in waiting for frames."""

import time

import pyxel

from atari_port.ui.host import FRAME_RATE
from atari_port.ui.input.presses import LONG_PRESS
from atari_port.ui.sound import Sound

FASTER = 2  # times the frame rate; at more, the renderer takes up what is saved
EXTRA_FRAMES = 20  # the most that the game is given in one of the window's
SPEED_UPS = {"f4", "rightshoulder"}


class Pace:
    """At `true_speed` the window is left alone, and the game hurries only while it is sped up."""

    def __init__(self, true_speed):
        self._true_speed = true_speed
        self._held, self._frames_held = set(), 0
        self._has_news = True
        if not true_speed:
            self._raise_frame_rate()
            self._keep_the_sounds_rate()

    def note_news(self):
        """The next picture is not to be left out."""
        self._has_news = True

    def extra_frames(self, reading, state):
        """Yield readings with no new press, while `state()` is one that a test can only sit out."""
        if self._may_be_a_tap(reading):
            # Or a tap that a busy machine has stretched would repeat sooner than a person's.
            time.sleep(0 if self._true_speed else 1 / FRAME_RATE)
            return
        mouse = reading.mouse._replace(clicked=False, right_clicked=False, wheel=0)
        is_sped_up = any(switch.name in SPEED_UPS for switch in reading.held)
        for _ in range(EXTRA_FRAMES):
            if not self._is_waiting(state(), is_sped_up):
                return
            if state()["saving"]:
                time.sleep(0.001)  # the game waits for the thread that writes, which needs the GIL
            yield reading._replace(pressed=(), mouse=mouse)

    def _may_be_a_tap(self, reading):
        held = {switch for switch in reading.held if switch.name not in SPEED_UPS}
        self._frames_held = self._frames_held + 1 if held == self._held else 0
        self._held = held
        return bool(held) and self._frames_held <= LONG_PRESS

    def _is_waiting(self, state, is_sped_up):
        if self._true_speed:
            return is_sped_up and not state["dialog"]
        return (
            state["too_soon"] or not state["listening"] or (state["busy"] and not state["dialog"])
        )

    def _keep_the_sounds_rate(self):
        """Each cue has the speaker write its clips anew, so cues go to it at the usual rate."""
        advance, due = Sound.advance, 0

        def advance_at_times(sound, content, paused):
            nonlocal due
            if pyxel.frame_count >= due:
                due = pyxel.frame_count + FASTER
                advance(sound, content, paused)

        Sound.advance = advance_at_times

    def _raise_frame_rate(self):
        init, run = pyxel.init, pyxel.run

        def faster_init(width, height, title, fps, *others, **named):
            init(width, height, title, fps * FASTER, *others, **named)

        def run_with_fewer_pictures(update, draw):
            def draw_at_times():
                if self._has_news or pyxel.frame_count % (FASTER * 4) == 0:
                    self._has_news = False
                    draw()

            run(update, draw_at_times)

        pyxel.init, pyxel.run = faster_init, run_with_fewer_pictures
