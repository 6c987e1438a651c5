"""What the bytes of a .dbf file, the table of a shapefile, say about it."""

import struct
from typing import NamedTuple

import numpy as np

_HEADER = struct.Struct("<4xIHH17xB")
HEADER_BYTES = _HEADER.size
#: The codes for no code page at all, and for "whichever Windows uses".
_UNSTATED_CODE_PAGES = (0, 0x57)


class DbfHeader(NamedTuple):
    """The start of a .dbf file."""

    rows: int
    length: int  # of the header in bytes, with its list of fields
    row_length: int  # in bytes
    code_page: int

    @classmethod
    def of(cls, content: bytes) -> "DbfHeader":
        """The header of a file's bytes. A file that is too short for one counts as having no rows."""
        return cls(*_HEADER.unpack_from(content)) if len(content) >= HEADER_BYTES else cls(0, 0, 0, 0)

    @property
    def states_encoding(self) -> bool:
        """Whether the header names a definite code page."""
        return self.code_page not in _UNSTATED_CODE_PAGES


def has_zeroed_rows(content: bytes) -> bool:
    """Whether zeros stand in place of rows, as after a copy that broke off. GDAL reads them as blank rows.

    Some programs pad their cells with zeros. But a row starts with a space or a star, and the file ends with 0x1A.
    """
    header = DbfHeader.of(content)
    end = header.length + header.rows * header.row_length
    if not header.length < end <= len(content):
        return False
    rows = np.frombuffer(content, np.uint8)[header.length : end].reshape(header.rows, header.row_length)
    is_end_zeroed = content[end - 1 : end + 1] == bytes(2) and rows[:-1].all()
    return bool(is_end_zeroed or not rows.any(axis=1).all())
