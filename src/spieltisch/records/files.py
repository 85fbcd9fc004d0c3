"""Writing a file that is never seen half written."""

import os
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """After a crash or Ctrl-C the file has its old content or the new."""
    if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
        path.write_bytes(data)
        return
    path = path.resolve()
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
