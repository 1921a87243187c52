import zlib
from random import Random

import pytest
from websockets.frames import Frame, Opcode

from snippets_service.api.deflating import DEFLATING


def deflater(bits):
    return DEFLATING.process_request_params([("server_max_window_bits", str(bits))], [])[1]


def received(frame, bits):
    return zlib.decompressobj(-bits).decompress(bytes(frame.data) + b"\x00\x00\xff\xff")


@pytest.mark.parametrize("bits", [9, 12, 15])
def test_each_socket_gets_its_own_view_whatever_was_deflated_before(bits):
    chance = Random(bits)
    rooms = [bytes(chance.choices(b"crab ", k=size)) for size in (8000, 8001, 60_000, 60_000)]
    for _ in range(60):
        view = chance.randbytes(chance.choice([0, 1, 300, 5000])) + chance.choice(rooms)
        for window in (15, bits):
            frame = deflater(window).encode(Frame(Opcode.TEXT, view))
            assert frame.rsv1
            assert len(frame.data) < len(view)
            assert received(frame, window) == view


@pytest.mark.parametrize("opcode", [Opcode.TEXT, Opcode.PING])
def test_a_small_frame_goes_as_it_is(opcode):
    assert deflater(15).encode(Frame(opcode, b"{}")) == Frame(opcode, b"{}")
