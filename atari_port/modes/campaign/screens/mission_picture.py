"""A mission's field in small, with its objective marked."""

from functools import partial

from atari_port.modes.campaign.rules.figures import SQUARE, Ground
from atari_port.modes.campaign.rules.objective import Objective
from atari_port.modes.campaign.screens.chart import WIDTH, stamp
from atari_port.modes.campaign.screens.ledger_page import GOLD, PICTURE_HEIGHT, Picture
from atari_port.modes.campaign.screens.pictures import landscape
from atari_port.plans.maps import MapPlan
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK


def battlefield(figures: Ground, plan: MapPlan, objective: Objective) -> Picture:
    return partial(_draw, landscape(figures, plan), plan, objective)


def _draw(land: Picture, plan: MapPlan, objective: Objective, canvas: Canvas, top: int) -> None:
    land(canvas, top)
    width = WIDTH if canvas.small else 2 * WIDTH
    left = (canvas.style.view.width - width) // 2
    strip = canvas.frame[top : top + PICTURE_HEIGHT, left : left + width]
    for square in objective.squares:
        x = square * SQUARE + SQUARE // 2
        stamp(strip, "pin", (min(x // 2, WIDTH - 2), plan.heights[x] // 4 - 14), GOLD + 2, BLACK)
