"""Looking at the working folder, and making the disk or the process fail."""

import os
import resource
import signal
from contextlib import contextmanager
from pathlib import Path


def folder():
    """The content of each file in the working folder, and False for each folder."""
    return {path.name: path.is_file() and path.read_bytes() for path in Path().iterdir()}


def open_files():
    return {link.resolve() for link in Path("/proc/self/fd").iterdir()}


@contextmanager
def files_limited_to(size):
    """No file can grow past a number of bytes, as on a disk that is nearly full."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def was_killed(work):
    """Do some work in a copy of this process, which may call `die`. The work must need no other thread."""
    if (child := os.fork()) == 0:
        try:
            work()
        finally:
            os._exit(0)
    return os.WIFSIGNALED(os.waitpid(child, 0)[1])
