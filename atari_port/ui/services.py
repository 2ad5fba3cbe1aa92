"""The services that every window has."""

from atari_port.ui.capture import Capture
from atari_port.ui.flow import Flow
from atari_port.ui.host import Host, Service


def standing_services(host: Host, flow: Flow) -> list[Service]:
    return [Capture(host, flow), flow.exports]
