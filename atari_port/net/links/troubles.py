"""Why a server could not be reached, in words that say what to do about it."""

import asyncio
import errno
import socket
import ssl
from contextlib import closing, suppress
from http import HTTPStatus
from urllib.parse import urlsplit

import truststore
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidMessage, InvalidStatus
from websockets.http11 import Response
from websockets.uri import parse_uri

from atari_port.net.client.advice import Missing
from atari_port.net.client.pacing import CUT, Trouble
from atari_port.net.limits import NEXT_ADDRESS_SECONDS

_PROBE_SECONDS = 3
_REFUSALS = (f"[Errno {errno.ECONNREFUSED}]", "[WinError 1225]")
_FROM_A_PROXY = (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT)


def system_trust() -> ssl.SSLContext:
    """OpenSSL's own store is empty in some builds of Python."""
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def describe(error: Exception, url: str) -> Trouble:
    match error:
        case InvalidStatus():
            return _describe_answer(error.response, url)
        case TimeoutError():
            return Trouble(f"there is no answer{_hint(url)}", missing=Missing.ANSWER)
        case OSError() if _is_refusal(error):
            text = f"no server is listening there{_hint(url)}"
            return Trouble(text, is_absence=True, missing=Missing.LISTENER)
        case socket.gaierror():
            return Trouble("that name is not known", missing=Missing.NAME)
        case ssl.SSLError():
            return Trouble("it does not speak wss")
        case ConnectionError() | ConnectionClosed() | EOFError():
            return CUT
        case InvalidHandshake() if isinstance(error.__cause__, EOFError | ConnectionError):
            return CUT
        case OSError():
            return Trouble(str(error.strerror or error), missing=Missing.ANSWER)
    return Trouble(f"it is not a Scorch server ({error})")


async def wrong_scheme(error: Exception, url: str) -> Trouble | None:
    """A port that wants the other scheme hangs up like a bad line, so try that one on it."""
    if url.startswith("wss://"):
        if isinstance(error, ConnectionResetError | ssl.SSLError) and await _speaks_http(url):
            return Trouble(f"it is not encrypted; use ws{url.removeprefix('wss')}", is_mistake=True)
        return None
    is_rebuff = isinstance(error, InvalidMessage | ConnectionResetError | ConnectionClosed) or (
        isinstance(error, InvalidStatus) and error.response.status_code == HTTPStatus.BAD_REQUEST
    )
    if is_rebuff and await _speaks_tls(url):
        return Trouble(f"it is encrypted; use wss{url.removeprefix('ws')}", is_mistake=True)
    return None


def _describe_answer(response: Response, url: str) -> Trouble:
    status, places = response.status_code, response.headers.get_all("Location")
    if status in _FROM_A_PROXY:
        text = f"the proxy answers, but the server behind it does not (HTTP {status})"
        return Trouble(text, is_absence=True)
    if any(place.startswith("https://") for place in places) and url.startswith("ws://"):
        return Trouble("it is encrypted; begin the address with wss://", is_mistake=True)
    if any(place.endswith(f"{urlsplit(url).path}/") for place in places):
        return Trouble(f"its address ends in a slash; use {url}/", is_mistake=True)
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return Trouble("your address has too many connections to it (HTTP 429)")
    if status == HTTPStatus.NOT_FOUND:
        return Trouble("there is nothing at that path (HTTP 404); check it, to the last slash")
    return Trouble(f"it is not a Scorch server (HTTP {status})")


def _is_refusal(error: OSError) -> bool:
    """Of a name with several addresses, asyncio keeps only the text of each one's error."""
    return isinstance(error, ConnectionRefusedError) or any(map(str(error).count, _REFUSALS))


def _hint(url: str) -> str:
    """Only a proxy needs a path, and with no scheme it is sought on Scorch's own port."""
    is_for_proxy = url.startswith("ws://") and urlsplit(url).path
    return "; a proxy's address usually begins with wss://" if is_for_proxy else ""


async def _speaks_tls(url: str) -> bool:
    place = parse_uri(url)
    try:
        async with asyncio.timeout(_PROBE_SECONDS):
            transport, _ = await asyncio.get_running_loop().create_connection(
                asyncio.Protocol,
                place.host,
                place.port,
                ssl=system_trust(),
                happy_eyeballs_delay=NEXT_ADDRESS_SECONDS,
            )
    except OSError as error:
        return isinstance(error, ssl.SSLCertVerificationError)
    transport.abort()
    return True


async def _speaks_http(url: str) -> bool:
    """A proxy's encrypted port may answer in the clear too, but only with status 400."""
    place = parse_uri(url)
    with suppress(OSError):
        async with asyncio.timeout(_PROBE_SECONDS):
            reader, writer = await asyncio.open_connection(
                place.host, place.port, happy_eyeballs_delay=NEXT_ADDRESS_SECONDS
            )
            with closing(writer):
                writer.write(b"GET /server.json HTTP/1.1\r\nHost: scorch\r\n\r\n")
                answer = await reader.read(len(b"HTTP/1.1 200"))
        return answer.startswith(b"HTTP/") and not answer.endswith(b" 400")
    return False
