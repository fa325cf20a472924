"""`main.py BINARY [PART]...` measures termhost, and exits 1 if it misses a target."""

import sys
import tempfile
from pathlib import Path

import cost
import load
import speed
import upkeep
from report import print_table
from rig import DSH, Rig

PEERS = {"dsh": DSH, "tmux": "tmux", "shell-use": "shell-use"}
POINTS = {
    "cost": cost.compare,
    "start": upkeep.start,
    "idle": upkeep.idle,
    "waiting": upkeep.waiting,
    "profile": load.profile,
    "state": load.state,
    "crowd": load.crowd,
    "flood": load.flood,
    "growth": load.growth,
    "memory": load.memory,
    "screens": load.screens,
    "interpreters": load.interpreters,
}
PARTS = ["speed", *PEERS, *POINTS]


def main(binary: str, *chosen: str) -> str | None:
    """Returns what went wrong, if anything did."""
    if unknown := [part for part in chosen if part not in PARTS]:
        return f"`{unknown[0]}` is not a part; the parts are {', '.join(PARTS)}"
    parts = chosen or PARTS
    figures = []
    with tempfile.TemporaryDirectory(prefix="bench-") as scratch:
        rig = Rig(Path(binary), Path(scratch))
        with rig.start() as host:
            host.open()  # Fills the compile cache.
        peers = [name for part, name in PEERS.items() if part in parts]
        if peers or "speed" in parts:
            print("Measuring speed", file=sys.stderr)
            figures += speed.compare(rig, peers)
        for part, measure in POINTS.items():
            if part in parts:
                print(f"Measuring {part}", file=sys.stderr)
                figures += measure(rig)
    print_table(["Measure", "termhost", "At most", "From"], [each.cells() for each in figures])
    missed = [each.name for each in figures if not each.met]
    return f"Missed: {'; '.join(missed)}" if missed else None


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
