"""A scratch copy of the assistant, which sees none of your notes, keys or plugins."""

from __future__ import annotations

import os
import select
import shutil
import subprocess
from pathlib import Path

from .model import Model

PROJECT = Path(__file__).resolve().parent.parent
COMMAND = "new-assistant"
QUESTION = b"[y/N]"
# Only a failing test waits this long.
DEADLINE_SECONDS = 120


class Assistant:
    def __init__(self, folder: Path, home: Path) -> None:
        """Copies the assistant into `folder`, with no notes. `home` is termhost's own folder."""
        shutil.copy(PROJECT / COMMAND, folder)
        shutil.copytree(PROJECT / "skills", folder / "skills")
        self.folder = folder
        self.notes = folder / "notes"
        self.notes.mkdir()
        self._home = home
        self._command = [_find_termhost(), "chat", "--agent", str(folder / COMMAND)]

    def in_pipe(self, model: Model, *words: str) -> subprocess.CompletedProcess[str]:
        """Runs it as a script would, with nobody to ask."""
        return subprocess.run(
            [*self._command, *words],
            env=self._environment(model),
            input="",
            capture_output=True,
            encoding="utf-8",
            timeout=DEADLINE_SECONDS,
        )

    def at_terminal(self, model: Model, *words: str, answer: str) -> tuple[int, str]:
        """Types `answer` and Enter at its question. Returns the exit code and what it showed."""
        screen, terminal = os.openpty()
        process = subprocess.Popen(
            [*self._command, *words],
            env=self._environment(model),
            stdin=terminal,
            stdout=terminal,
            stderr=terminal,
            start_new_session=True,
        )
        os.close(terminal)
        try:
            shown = _read(screen, until=QUESTION)
            if QUESTION in shown:
                os.write(screen, f"{answer}\r".encode())
                shown += _read(screen)
            return process.wait(DEADLINE_SECONDS), shown.decode()
        finally:
            process.kill()
            os.close(screen)

    def _environment(self, model: Model) -> dict[str, str]:
        return {
            **{name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ},
            "TERMHOST_HOME": str(self._home),
            "TERMHOST_MODEL": "scripted",
            "OPENAI_BASE_URL": model.url,
            "OPENAI_API_KEY": "made-up-key",
        }


def _find_termhost() -> str:
    found = shutil.which(os.environ.get("TERMHOST_BIN") or "termhost")
    if found is None:
        raise FileNotFoundError("put termhost on PATH, or its path in TERMHOST_BIN")
    return found


def _read(screen: int, until: bytes | None = None) -> bytes:
    """Reads until that text is shown, or the program ends."""
    shown = b""
    while until is None or until not in shown:
        if not select.select([screen], [], [], DEADLINE_SECONDS)[0]:
            raise TimeoutError(f"the assistant went silent after showing {shown!r}")
        try:
            more = os.read(screen, 4096)
        except OSError:
            # This is how Linux says that the program has closed the terminal.
            break
        if not more:
            break
        shown += more
    return shown
