"""Compression for views on WebSockets. A reveal shrinks to a tenth; others are not worth it."""

import zlib
from dataclasses import replace
from typing import Any, ClassVar

from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame

_SMALLEST_BYTES = 8000
_OWN_BYTES = 4000
# The protocol leaves these off the end of each message.
_FLUSH_BYTES = 4


class _Deflater(PerMessageDeflate):
    """A room's views differ only at the start, so the ending that they share is deflated once.

    No message refers to an earlier one, which allows that and spares each socket a buffer.
    """

    _last_ending: ClassVar[dict[int, tuple[bytes, bytes]]] = {}

    def encode(self, frame: Frame) -> Frame:
        if len(frame.data) < _SMALLEST_BYTES:
            return frame
        view, bits = bytes(frame.data), self.local_max_window_bits
        ending, deflated = self._last_ending.get(bits, (b"", b""))
        if not ending or not view.endswith(ending):
            ending = view[_OWN_BYTES:]
            deflated = _deflate(ending, bits)
            self._last_ending[bits] = ending, deflated
        whole = _deflate(view[: len(view) - len(ending)], bits) + deflated
        return replace(frame, data=whole[:-_FLUSH_BYTES], rsv1=True)


def _deflate(part: bytes, bits: int) -> bytes:
    deflater = zlib.compressobj(level=1, wbits=-bits)
    return deflater.compress(part) + deflater.flush(zlib.Z_SYNC_FLUSH)


class _Factory(ServerPerMessageDeflateFactory):
    def process_request_params(self, *offer: Any) -> tuple[Any, PerMessageDeflate]:  # noqa: ANN401
        answer, agreed = super().process_request_params(*offer)
        bits = agreed.remote_max_window_bits, agreed.local_max_window_bits
        return answer, _Deflater(True, True, *bits)


DEFLATING = _Factory(server_no_context_takeover=True, client_no_context_takeover=True)
