"""A real sshd on loopback, with a made-up user in a container."""

import socket
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

CONTAINER = "--die-with-parent --unshare-user --uid 1000 --gid 1000 --bind / / --dev /dev"


@contextmanager
def server(folder: Path) -> Iterator[None]:
    """Meanwhile, `ssh -F config far` in `folder` can log in once."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        subprocess.run(["ssh-keygen", "-qt", "ed25519", "-N", "", "-f", folder / "key"], check=True)
        port = listener.getsockname()[1]
        files = {
            "config": f"Host far\nHostName 127.0.0.1\nPort {port}\nUser guest\n"
            "IdentityFile key\nIdentityAgent none\nLogLevel error\n"
            "UserKnownHostsFile /dev/null\nStrictHostKeyChecking no",
            "sshd": f"HostKey {folder}/key\nAuthorizedKeysFile {folder}/key.pub\nStrictModes no",
            "passwd": f"guest:*:1000:1000::{folder}:/bin/sh",
        }
        for name, text in files.items():
            (folder / name).write_text(f"{text}\n")

        def serve() -> None:
            user = ["--ro-bind", f"{folder}/passwd", "/etc/passwd"]
            sshd = ["/usr/sbin/sshd", "-i", "-f", f"{folder}/sshd"]
            with listener.accept()[0] as link:
                argv = ["bwrap", *CONTAINER.split(), *user, *sshd]
                subprocess.run(argv, stdin=link.fileno(), stdout=link.fileno(), check=False)

        threading.Thread(target=serve, daemon=True).start()
        yield
