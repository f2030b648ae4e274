"""A whole lap as letters and digits, which stand in a link where a stored lap's id would.

Version 1 is `Lap1` and then, as one number in base 62, a zlib stream of: the line `RULES MODE COURSE`, a byte
for each pair's buttons, and a byte for each pair's ticks. A hold of over 255 ticks is several pairs. The
stream's checksum finds a link that was cut. Like a run file it holds no time, so it cannot claim a false one.

An assisted lap is the same after `Lap2`, which a release that knows nothing of assists refuses.
"""

import re
import zlib

from game_core.formats.errors import FormatError
from game_core.formats.run_file import Run, read_run

START, ASSISTED_START = "Lap1", "Lap2"
DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
STORED_ID_LENGTH = 12  # a server's id may begin with any letters, but is shorter than any lap
MAX_LENGTH = 8_000  # characters, which is about what proxies take in an address
MAX_UNPACKED_BYTES = 80_000  # the longest course, and a change of buttons on every tick
MAX_HOLD = 255  # ticks


def carries_lap(text: str) -> bool:
    return len(text) != STORED_ID_LENGTH and re.match("Lap[0-9]", text) is not None


def write_lap(run: Run, assisted: bool = False) -> str:
    pairs = [
        (buttons, min(left, MAX_HOLD)) for buttons, ticks in run.inputs for left in range(ticks, 0, -MAX_HOLD)
    ]
    columns = b"".join(bytes(column) for column in zip(*pairs, strict=True))
    packed = zlib.compress(f"{run.rules} {run.mode} {run.course}\n".encode() + columns, 9)
    number, digits = int.from_bytes(packed), []
    while number:
        number, digit = divmod(number, len(DIGITS))
        digits.append(DIGITS[digit])
    text = (ASSISTED_START if assisted else START) + "".join(reversed(digits))
    if len(text) > MAX_LENGTH:
        raise FormatError("lap_link_too_long")
    return text


def read_lap(text: str) -> Run:
    if not text.startswith((START, ASSISTED_START)):
        raise FormatError("lap_link_newer")
    if len(text) > MAX_LENGTH:
        raise FormatError("lap_link_too_long")
    try:
        line, _, columns = _unpacked(text[len(START) :]).partition(b"\n")
        written_rules, mode, course = line.decode().split(" ")
        rules, half = int(written_rules), len(columns) // 2
        inputs = list(zip(columns[:half], columns[half:], strict=True))
    except (ValueError, zlib.error) as error:
        raise FormatError("lap_link_cut") from error
    return read_run({"rules": rules, "mode": mode, "course": course, "inputs": inputs})


def _unpacked(digits: str) -> bytes:
    number = 0
    for digit in digits:
        number = number * len(DIGITS) + DIGITS.index(digit)
    stream = zlib.decompressobj()
    content = stream.decompress(number.to_bytes((number.bit_length() + 7) // 8), MAX_UNPACKED_BYTES)
    if not stream.eof:
        raise zlib.error("the stream does not end")
    return content
