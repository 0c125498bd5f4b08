"""Reading records from text, bytes, paths and open files."""

import codecs
import io
import locale
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO

from ._halma import Position, Record, RecordError, RecordReader, Rules

Source = str | os.PathLike[str] | bytes | bytearray | memoryview | IO[bytes] | IO[str]

_CHUNK = 1 << 16


def read_records(
    source: Source,
    *,
    rules: Rules | str = "halma",
    reorient: bool = False,
    on_error: Callable[[RecordError], object] | None = None,
) -> Iterator[Record]:
    """The games in a file, one at a time. `source` is a path, an open file, or a file's bytes.

    `rules` are for games with no Rules tag. `reorient` reads a game mirrored or turned if it is
    legal only so. A bad game raises RecordError, or is given to `on_error` and left out.
    """
    with _reader(source, rules, reorient) as reader:
        while True:
            try:
                record = next(reader, None)
            except RecordError as error:
                if on_error is None:
                    raise
                on_error(error)
                continue
            if record is None:
                return
            yield record


def read_record(source: Source, *, rules: Rules | str = "halma", reorient: bool = False) -> Record:
    """The one game in a file. The arguments are those of read_records()."""
    with _reader(source, rules, reorient) as reader:
        record = next(reader, None)
        if record is None:
            raise _fault(1, "there is no game: no tag or move was found")
        if next(reader, None) is not None:
            raise _fault(reader.line, "a second game begins: read_records() reads several")
        return record


def parse_record(
    text: str | bytes, *, rules: Rules | str = "halma", reorient: bool = False
) -> Record:
    """The one game in a text."""
    source = _encoded(text) if isinstance(text, str) else text
    return read_record(source, rules=rules, reorient=reorient)


def _fault(line: int, cause: str) -> RecordError:
    error = RecordError(f"line {line}: {cause}")
    error.line = line
    return error


def _encoded(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


@contextmanager
def _reader(source: Source, rules: Rules | str, reorient: bool) -> Iterator[RecordReader]:
    start = Position(rules)
    with _opened(source) as file:
        # read1 gives what a pipe has, without waiting for a whole chunk.
        read = getattr(file, "read1", file.read)

        def more() -> bytes:
            chunk = read(_CHUNK)
            return _encoded(chunk) if isinstance(chunk, str) else chunk

        yield RecordReader(more, start, bool(reorient))


@contextmanager
def _opened(source: Source) -> Iterator[IO[bytes] | IO[str]]:
    if isinstance(source, str) and "\n" in source:
        raise ValueError("a string is a path here: for text, use parse_record() or io.StringIO")
    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as file:
            yield file
    elif isinstance(source, bytes | bytearray | memoryview):
        yield io.BytesIO(source)
    elif isinstance(source, io.TextIOWrapper) and _is_untouched_default(source):
        yield source.buffer
    elif hasattr(source, "read"):
        yield source
    else:
        raise TypeError(f"records come from a path, a file or bytes, not {type(source).__name__}")


def _is_untouched_default(file: io.TextIOWrapper) -> bool:
    """Whether a text file's bytes may be read instead, so that their true encoding is found."""
    usual = {codecs.lookup(name).name for name in ("utf-8", locale.getpreferredencoding(False))}
    if codecs.lookup(file.encoding).name not in usual:
        return False
    try:
        # This changes nothing, and is refused once text has been read ahead.
        file.reconfigure(encoding=file.encoding, errors=file.errors)
    except io.UnsupportedOperation:
        return False
    return True
