import numpy as np
import pytest
import segno
from online_desks import OnlineDesk

from atari_port.core import Point
from atari_port.net.membership import plain_match
from atari_port.net.messages import Opening, Say
from atari_port.video import Row, View
from atari_port.video.colours import BLACK, WHITE
from atari_port.video.room import InviteCode
from rom_tests.support.online_wires import Network


def lobby(tmp_path, has_site=True, seats=2):
    """A guest's."""
    network = Network(tmp_path)
    network.hall.has_site = has_site
    match = plain_match("classic") | {"players": [{"level": "human"}] * seats}
    OnlineDesk(network, "Ann", opening=Opening(match))
    return OnlineDesk(network, "Bob")


def shows(desk, link, width, height):
    """The whole code and its border, with modules of that size."""
    modules = np.array(list(segno.make_qr(link).matrix_iter(border=4)))
    code = np.where(modules, BLACK, WHITE).repeat(height, axis=0).repeat(width, axis=1)
    frame = desk.app.paint()
    places = np.lib.stride_tricks.sliding_window_view(frame, code.shape)
    row = 6 * height
    likely = (places[:, :, row] == code[row]).all(axis=-1)
    return any((place == code).all() for place in places[likely])


@pytest.mark.parametrize(
    ("view", "is_square", "small", "large"),
    [
        (View.NATIVE, False, (2, 2), (6, 6)),
        (View.SMALL, False, (1, 2), (2, 4)),
        (View.SMALL, True, (2, 2), (4, 4)),
    ],
)
def test_a_full_lobby_shows_the_link_and_its_code(tmp_path, view, is_square, small, large):
    desk = lobby(tmp_path, seats=6)
    desk.settings.view, desk.settings.square_pixels = view, is_square
    for _ in range(4):
        desk.client.request(Say("{hello}"))
    desk.hover(Point(0, 0))  # which brings out the buttons
    link = f"http://127.0.0.1:1/#{desk.client.ticket.room.secret}"
    assert desk.page.invite.replace("-", "") == link
    assert shows(desk, link, *small)
    desk.click(InviteCode)
    desk.hover(Point(0, 190))
    assert shows(desk, link, *large)
    desk.tap("escape")
    desk.click(Row(6 + desk.page.menu.index("Invite friends")))
    assert desk.box.footer.replace("-", "") == link


def test_a_server_without_the_site_has_no_link(tmp_path):
    page = lobby(tmp_path, has_site=False).page
    assert (page.invite.startswith("127.0.0.1:1/"), page.code) == (True, None)
