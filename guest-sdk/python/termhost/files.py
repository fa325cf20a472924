"""The files of the caller's workspace. Needs `read-workspace` or `write-workspace`."""

from wit_world.imports import files as raw
from wit_world.imports.files import Entry

from ._error import calls_host

__all__ = [
    "Entry",
    "list_folder",
    "make_folder",
    "metadata",
    "read",
    "read_part",
    "read_text",
    "remove",
    "scratch_folder",
    "write",
]


@calls_host
def read(path: str) -> bytes:
    """Returns a whole file."""
    return raw.read(path)


def read_text(path: str) -> str:
    """Returns a whole file as UTF-8, with U+FFFD for what is not."""
    return read(path).decode(errors="replace")


@calls_host
def read_part(path: str, offset: int, length: int) -> bytes:
    """Returns `length` bytes from `offset`, or fewer if the file ends."""
    return raw.read_part(path, offset, length)


@calls_host
def list_folder(path: str = ".") -> list[Entry]:
    """Returns what a folder holds, by name. An entry has `name`, `kind`, `size`, `modified_ms`."""
    return raw.list(path)


@calls_host
def metadata(path: str) -> Entry:
    """Describes what is at `path`, or fails as `not_found`."""
    return raw.metadata(path)


@calls_host
def write(path: str, contents: str | bytes) -> None:
    """Makes or replaces a file in one step, with any folders that it needs."""
    raw.write(path, contents.encode() if isinstance(contents, str) else contents)


@calls_host
def make_folder(path: str) -> None:
    """Makes a folder and its parents, unless they exist."""
    raw.make_folder(path)


@calls_host
def remove(path: str) -> None:
    """Removes a file or an empty folder."""
    raw.remove(path)


@calls_host
def scratch_folder() -> str:
    """A temporary folder, which terminals and these functions can use. Needs `scratch`."""
    return raw.scratch_folder()
