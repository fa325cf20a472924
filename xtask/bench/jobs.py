"""What an agent has to get done. Each job returns the facts that its results must hold."""

import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable

import far
from agents import Agent, Bash, Termhost, Tmux
from rig import HERE

Facts = list[str]

PYTHON = shlex.quote(sys.executable)
COMPILE_ERROR = r"broken\.c:2:\d+: error: .count. undeclared"
FAILED = r"(?i)exit(?: code:?)? [1-9]"
MAKEFILE = """\
all: early broken.o late
early:
\t@seq -f '[%5g/20000] Building C object src/CMakeFiles/core.dir/unit.c.o' 1 12000
late:
\t@seq -f '[%5g/20000] Building C object src/CMakeFiles/core.dir/unit.c.o' 12001 20000
"""
PRICES = """\
def price(item):
    return item["cost"] * item["count"]

def total(items, tax):
    return sum(map(price, items)) * tax

total([{"cost": 3, "count": 2}, {"cost": 5, "amount": 1}], 1.2)
"""


class Cannot(Exception):
    """The tool has no way to do the job."""


def set_up(agent: Agent, script: str = "", **files: str) -> None:
    """A file's name has `_` for its dot."""
    for name, text in files.items():
        (agent.rig.workspace / name.replace("_", ".")).write_text(text)
    subprocess.run(["bash", "-ec", script], cwd=agent.rig.workspace, env=agent.rig.env, check=True)


def set_up_build(agent: Agent) -> None:
    set_up(agent, Makefile=MAKEFILE, broken_c="int twice(void) {\n  return count * 2;\n}\n")


def quick(agent: Agent) -> Facts:
    set_up(agent, "git init -qb release-7")
    agent.run("git branch --show-current")
    return ["release-7"]


def strict(agent: Agent) -> Facts:
    script = "set -euo pipefail; mkdir -p out; cp app.conf out/; echo deployed"
    # It would end the shell of a terminal that is not termhost's.
    agent.run(script if isinstance(agent, Bash | Termhost) else f"({script})")
    return ["app.conf.: No such file", FAILED]


def foreseen_build(agent: Agent) -> Facts:
    set_up_build(agent)
    agent.run("(set -o pipefail; make -k 2>&1 | grep -w error)")
    return [COMPILE_ERROR, FAILED]


def unforeseen_build(agent: Agent) -> Facts:
    set_up_build(agent)
    if not re.search(COMPILE_ERROR, agent.run("make -k")):
        find_error(agent)
    return [COMPILE_ERROR, FAILED]


def earlier_error(agent: Agent) -> Facts:
    set_up_build(agent)
    for command in ("make -k", "ls"):
        agent.run(command)
    agent.forget()
    find_error(agent)
    return [COMPILE_ERROR]


def find_error(agent: Agent) -> None:
    if isinstance(agent, Termhost):
        agent.call("read", search="error:")
    elif isinstance(agent, Tmux):
        agent.shell(f"{agent.tmux} capture-pane -pJ -S - | grep error:")
    else:
        # Bash has kept nothing, and DSH cannot search what it has.
        agent.run("make -k 2>&1 | grep error:")


def three_builds(agent: Agent) -> Facts:
    set_up_build(agent)
    build = '(make -s $part >$part.log 2>&1; echo "$part $?") &'
    # In a subshell, a terminal's shell does not announce each job.
    builds = f"(for part in early broken.o late; do {build} done; wait)"
    agent.run(f"{builds}; grep -h error: *.log")
    return ["early 0", "late 0", r"broken\.o 2", COMPILE_ERROR]


def dev_server(agent: Agent) -> Facts:
    serve = f"{PYTHON} -um http.server 0 -b 127.0.0.1"
    log = ""
    if isinstance(agent, Termhost):
        started = agent.call("send", command=f"{serve} &", waitFor="port")
    else:
        wait = "until grep -qs port log; do sleep 0.01; done"
        started = agent.run(f"(nohup {serve} >log 2>&1 &); {wait}; cat log")
        log = "; tail -n +2 log"
    port = re.findall(r"port (\d+)", started)[0]
    agent.run(f"curl -so /dev/null -w '%{{http_code}}\\n' 127.0.0.1:{port}/absent{log}")
    return [r"(?m)^404\s*$", r"GET /absent HTTP/1\.1. 404"]


def scaffolder(agent: Agent) -> Facts:
    if isinstance(agent, Bash):
        raise Cannot
    create = HERE.parent.parent / "target/tools/js/node_modules/create-vite/index.js"
    set_up(agent, f"ln -s {shlex.quote(str(create))} create-vite")
    agent.start(f"{shutil.which('node')} create-vite app", "Others")
    agent.answer("Select a variant", keys=("Down", "Down", "Enter"))
    agent.answer("npm run dev", keys=("Enter",))
    set_up(agent, "test -f app/src/App.tsx")
    return ["Svelte", "TypeScript . SWC", "npm run dev"]


def debugger(agent: Agent) -> Facts:
    """Each question depends on the answer before it."""
    set_up(agent, prices_py=PRICES)
    pdb, questions = f"{PYTHON} -m pdb -c continue prices.py", ["p item", "up", "p tax"]
    if isinstance(agent, Bash):
        # It runs the program again for each, and shows only the new answer.
        agent.run(f"{pdb} 2>&1 | head -n 20")
        for count in range(1, len(questions) + 1):
            script = f"printf '%s\\n' {shlex.join(questions[:count])} | {pdb} 2>&1"
            agent.run(f"{script} | grep -F '(Pdb)' | sed -n {count}p")
    else:
        agent.start(pdb, "(Pdb)")
        for question in questions:
            agent.answer("(Pdb)", question)
    return ["KeyError: 'count'", "'amount': 1", r"\(5\)total", r"1\.2\s*(\n|$)"]


def staging(agent: Agent) -> Facts:
    """`git add -p` reads its answers from a pipe, which takes fewer calls than typing each."""
    commit = "git -c user.name=a -c user.email=a@example.com commit -qm first"
    edit = "sed -i 's/^10$/fix/; s/^30$/debug/; s/^50$/fix too/' notes"
    set_up(agent, f"git init -q; seq 60 >notes; git add notes; {commit}; {edit}")
    agent.run("git --no-pager diff")
    agent.run(r"printf 'y\nn\ny\n' | git add -p >/dev/null; git --no-pager diff --cached --stat")
    return [r"\+debug", r"2 insertions"]


def over_ssh(agent: Agent) -> Facts:
    agent.stack.enter_context(far.server(agent.rig.workspace))
    agent.run("ssh -F config far 'id -un; ls /srv/absent'")
    return ["guest", "No such file", FAILED]


JOBS: dict[str, Callable[[Agent], Facts]] = {
    "A quick command": quick,
    "A strict script that fails": strict,
    "A 20,000-line build with one error": unforeseen_build,
    "The same, by an agent that foresees its size": foreseen_build,
    "Three builds side by side": three_builds,
    "A dev server, a request and its log": dev_server,
    "A scaffolder's menus": scaffolder,
    "A pdb session": debugger,
    "`git add -p`": staging,
    "A command over ssh": over_ssh,
    "An earlier command's error": earlier_error,
}
