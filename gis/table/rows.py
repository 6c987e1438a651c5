"""Cutting a layer or a text file into rows of cells, with no row lost on the way."""

import codecs
import csv
import io
import re
from collections import deque
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from qgis.PyQt.QtCore import QUrl, QUrlQuery

from ...core.messages import Message, UserError
from ..layer_files import storage_of
from ..vector.reader import VectorSource, as_text, values_of

MAX_TEXT_FILE_MB = 100

#: Stands for the row number of a layer's own field names, when those are read as its first row.
FIELD_NAMES = None

_SEPARATORS = ",;\t|"
#: A last row without a line break is taken to be cut short only if it differs from this many rows before it.
_FULL_ROWS = 4


class Row(NamedTuple):
    """The cells of one row, and the number by which a user can find it."""

    number: int | None  # the feature id, or the row as a spreadsheet numbers it
    values: list[Any]


def locate_row(table: str, row: Row, tabular: bool) -> Message:
    """Where a row is, for a message: by its row number if it is `tabular`, and otherwise by its feature id."""
    if tabular:
        return Message("'{table}', row {number}", table=table, number=row.number)
    return Message("'{table}', feature {number}", table=table, number=row.number)


class SplittingError(UserError):
    """The text does not split into whole rows at this separator."""


def candidate_splits(source: VectorSource, encoding: str) -> Iterator[Iterator[Row]]:
    """Each way to cut a table without geometry into rows: one for each separator of a text file, or else just one.

    The caller takes the first in which it finds a header.
    """
    storage = storage_of(source.layer)
    is_text_file = storage and storage.path.suffix.lower() in (".csv", ".tsv", ".txt") and storage.path.is_file()
    if storage and is_text_file and source.as_stored:
        # GDAL takes the separator and the number of columns from the first line, which may be a title.
        text = _read_text(storage.path, encoding)
        yield from (_split_text(text, separator, storage.path.name) for separator in _SEPARATORS)
    else:
        require_every_line(source)
        features = (Row(feature.id(), values_of(feature)) for feature in source.features())
        yield chain([Row(FIELD_NAMES, source.layer.fields().names())], features)


def require_every_line(source: VectorSource) -> None:
    """Refuse a delimited-text layer from which QGIS has left out lines that it cannot read. Other layers pass.

    The feature ids of such a layer are line numbers, which shows the lines that are missing.
    """
    if source.layer.providerType() != "delimitedtext" or (storage := storage_of(source.layer)) is None:
        return
    settings = QUrlQuery(QUrl.fromEncoded(source.layer.source().encode()))
    text = _read_text(storage.path, source.layer.dataProvider().encoding() or "UTF-8", errors="replace")
    skipped_lines = int(settings.queryItemValue("skipLines") or 0)
    has_header = not settings.queryItemValue("useHeader").lower().startswith("n")
    lines = list(enumerate(io.StringIO(text, newline=None), 1))[skipped_lines:]
    filled = [number for number, line in lines if any(map(str.isalnum, line))]
    unread = set(filled[1:] if has_header else filled)
    for feature in source.unfiltered().features():
        line_breaks = sum(as_text(value).count("\n") for value in values_of(feature))
        unread.difference_update(range(feature.id(), feature.id() + line_breaks + 1))
    if unread:
        raise UserError(
            "QGIS cannot read line {line} of '{table}', and leaves it out of the layer. Mend its position or quotation "
            "marks, or give the file itself as the input.",
            line=min(unread),
            table=source.name,
        )


def _read_text(path: Path, encoding: str, errors: str = "strict") -> str:
    if path.stat().st_size > MAX_TEXT_FILE_MB * 1e6:
        raise UserError("'{file}' is larger than the limit of {limit} MB.", file=path.name, limit=MAX_TEXT_FILE_MB)
    content = path.read_bytes()
    if content.endswith(bytes(4)):
        raise UserError(
            "'{file}' is damaged or cut short: it ends in zeros. Get a whole copy of the file.", file=path.name
        )
    try:
        return content.removeprefix(codecs.BOM_UTF8).decode(encoding, errors)
    except (UnicodeError, LookupError) as error:
        raise UserError(
            "'{file}' is not {encoding} text. Save it as 'CSV UTF-8', or give its encoding (such as windows-1252 or "
            "UTF-16) in the advanced parameters.",
            file=path.name,
            encoding=encoding,
        ) from error


def _split_text(text: str, separator: str, name: str) -> Iterator[Row]:
    """The rows of the text of the file `name`, cut at a separator.

    A `SplittingError` is raised if the text seems cut short, or if a quotation mark is left open or used for "ditto",
    which would swallow the rows below it.
    """
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))  # a polygon in WKT can be long
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    last_rows: deque[list[str]] = deque(maxlen=_FULL_ROWS + 1)
    try:
        for number, cells in enumerate(reader, 1):
            # A line inside a cell that has as many separators as a whole row is a swallowed row.
            inner_lines = (part for cell in cells if "\n" in cell for part in cell.split("\n")[1:])
            if any(part.count(separator) >= max(len(cells) - 1, 2) for part in inner_lines):
                raise csv.Error
            last_rows.append(cells)
            yield Row(number, [cell.strip() or None for cell in cells])
            line = reader.line_num + 1
    except csv.Error as error:
        raise SplittingError(
            "'{file}', line {line}: a quotation mark is out of place.", file=name, line=line
        ) from error
    if len(last_rows) > _FULL_ROWS and not text.endswith(("\n", "\r")) and _last_row_is_cut_short(*last_rows):
        raise SplittingError(
            "'{file}' ends in the middle of line {line}, so it may have been cut short. Get a whole copy or, if it "
            "is whole, end it with a line break.",
            file=name,
            line=line - 1,
        )


def _last_row_is_cut_short(*rows: list[str]) -> bool:
    """Whether the last row has fewer cells than the others, or ends in a much shorter number than they do."""
    *earlier, last = rows
    if len({len(cells) for cells in earlier}) > 1 or len(earlier[0]) < 2:
        return False
    if len(last) != len(earlier[0]):
        return 1 < len(last) < len(earlier[0])
    endings = [cells[-1] for cells in earlier]
    are_decimals = all(re.fullmatch(r"-?\d+[.,]\d+", ending) for ending in endings)
    return are_decimals and last[-1] != "" and len(last[-1]) < min(map(len, endings)) - 1
