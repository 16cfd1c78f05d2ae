"""The log of an unexpected error."""

import platform
import re
import secrets
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from manni.version import __version__
from saves.local import disk

_LOGS_KEPT = 20


def write_log(folder: Path, error: BaseException) -> Path | None:
    """Where the log was written: in the folder's `logs`, else in the system's temporary folder, else nowhere."""
    heading = f"Manni {__version__}, Python {platform.python_version()}, {platform.platform()}"
    text = f"{heading}\n{time.strftime('%Y-%m-%d %H:%M:%S %z')}\n\n{''.join(traceback.format_exception(error))}"
    with suppress(OSError):
        logs = sorted((_number(log), log) for log in (folder / "logs").glob("manni-crash-*.log"))
        for _, old in logs[: 1 - _LOGS_KEPT]:
            old.unlink()
        return _write_in(folder / "logs", logs[-1][0] + 1 if logs else 1, text)
    with suppress(OSError):
        return _write_in(Path(tempfile.gettempdir()), 1, text)
    return None


def _number(log: Path) -> int:
    """Logs are counted, since the clock may have been set back."""
    found = re.match(r"manni-crash-no([0-9]+)-", log.name)
    return int(found[1]) if found else 0


def _write_in(folder: Path, number: int, text: str) -> Path:
    path = folder / f"manni-crash-no{number:04}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}.log"
    disk.write(path, text.encode(errors="backslashreplace"), durable=False)
    return path
