"""The program's own log of what it did and what failed: a small rotated file, never stdout."""

import io
import logging
import os
from functools import cache
from logging.handlers import RotatingFileHandler

import structlog
from structlog.typing import FilteringBoundLogger

from singularity.adapters.home.files import make_private_folder, open_private
from singularity.adapters.home.home import Home
from singularity.domain.text.redaction import redact

FILE_BYTES = 200_000
OLDER_FILES = 1


def logger(home: Home) -> FilteringBoundLogger:
    render = structlog.processors.JSONRenderer()
    bound: FilteringBoundLogger = structlog.wrap_logger(
        _sink(home.log_file()),
        wrapper_class=structlog.make_filtering_bound_logger(logging.INFO),
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.processors.format_exc_info,
            lambda _logger, _level, fields: {k: redact(v) if isinstance(v, str) else v for k, v in fields.items()},
            render,
        ],
    )
    return bound


@cache
def _sink(path: str) -> logging.Logger:
    make_private_folder(os.path.dirname(path))
    sink = logging.Logger(path)
    sink.addHandler(_PrivateFile(path, maxBytes=FILE_BYTES, backupCount=OLDER_FILES, delay=True))
    return sink


class _PrivateFile(RotatingFileHandler):
    def _open(self) -> io.TextIOWrapper:
        return open(self.baseFilename, "a", encoding="utf-8", errors="replace", opener=open_private)

    def handleError(self, record: logging.LogRecord) -> None:
        """Drop the line silently, as on a full disk. The default prints a traceback on stderr."""
