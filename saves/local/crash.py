"""The log of an unexpected error."""

import os
import platform
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from manni.version import __version__

_LOGS_KEPT = 20


def write_log(folder: Path, error: BaseException) -> Path | None:
    """Where the log was written: in the folder's `logs`, else in the system's temporary folder, else nowhere."""
    heading = f"Manni {__version__}, Python {platform.python_version()}, {platform.platform()}"
    text = f"{heading}\n{time.strftime('%Y-%m-%d %H:%M:%S %z')}\n\n{''.join(traceback.format_exception(error))}"
    with suppress(OSError):
        logs = folder / "logs"
        logs.mkdir(parents=True, exist_ok=True)
        for old in sorted(logs.glob("manni-crash-*.log"), reverse=True)[_LOGS_KEPT - 1 :]:
            old.unlink()
        return _write_in(logs, text)
    with suppress(OSError):
        return _write_in(None, text)
    return None


def _write_in(folder: Path | None, text: str) -> Path:
    descriptor, name = tempfile.mkstemp(".log", f"manni-crash-{time.strftime('%Y%m%d-%H%M%S')}-", folder)
    with os.fdopen(descriptor, "w", encoding="utf-8", errors="backslashreplace") as file:
        file.write(text)
    return Path(name)
