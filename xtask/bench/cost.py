"""What each job costs an agent in calls, tokens and time, with termhost and with its peers."""

import json
import re
import shutil
import subprocess
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass

from agents import Agent, Bash, Dsh, Termhost, Tmux
from jobs import JOBS, Cannot, Facts
from report import Figure, number, print_table
from rig import DSH, HERE, TERMHOST, Rig

AGENTS: dict[str, type[Agent]] = {TERMHOST: Termhost, "One-shot bash": Bash, DSH: Dsh, "tmux": Tmux}


@dataclass
class Cost:
    calls: int
    tokens: int
    seconds: float

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(
            self.calls + other.calls, self.tokens + other.tokens, self.seconds + other.seconds
        )

    def __str__(self) -> str:
        return f"{self.calls} / {self.tokens:,} / {number(self.seconds * 1000)}"


# By job. One that a tool cannot do is left out.
Costs = dict[str, Cost]


def compare(rig: Rig) -> list[Figure]:
    """Prints everyone's costs, and returns termhost's against its peers'."""
    costs = {name: measure(rig, name) for name in AGENTS}
    rows = [[job, *(str(each.get(job, "cannot")) for each in costs.values())] for job in JOBS]
    rows.append(["All that it can do", *(str(total(each, each)) for each in costs.values())])
    print_table(["Calls / tokens / ms", *AGENTS], rows)

    ours = costs.pop(TERMHOST)

    def beyond_best(job: str, amount: Callable[[Cost], int]) -> int:
        return amount(ours[job]) - min(amount(each[job]) for each in costs.values() if job in each)

    calls = max(beyond_best(job, lambda cost: cost.calls) for job in JOBS)
    quick = beyond_best(next(iter(JOBS)), lambda cost: cost.tokens)
    figures = [
        Figure("Most calls on a job beyond the best peer's", calls, 0, ""),
        Figure("Tokens on a quick command beyond the best peer's", quick, 10, ""),
    ]
    for name, theirs in costs.items():
        used, rivals = total(ours, theirs).tokens, total(theirs, theirs).tokens
        basis = f"{used:,} against {rivals:,}, on {len(theirs)} jobs"
        figures.append(Figure(f"Tokens in all, against {name}", used / rivals, 0.5, "x", basis))
    return figures


def total(costs: Costs, jobs: Costs) -> Cost:
    return sum((costs[job] for job in jobs), Cost(0, 0, 0))


def measure(rig: Rig, name: str) -> Costs:
    done = {title: agent for title, job in JOBS.items() if (agent := perform(rig, name, job))}
    texts = json.dumps([text for agent in done.values() for text in agent.results])
    counts = iter(
        json.loads(subprocess.check_output(["node", HERE / "tokens.mjs"], input=texts, text=True))
    )
    return {
        title: Cost(len(agent.results), sum(next(counts) for _ in agent.results), agent.seconds)
        for title, agent in done.items()
    }


def perform(rig: Rig, name: str, job: Callable[[Agent], Facts]) -> Agent | None:
    """Fails if the results lack a fact, since a saving must not cost one."""
    shutil.rmtree(rig.workspace)
    rig.workspace.mkdir()
    with ExitStack() as stack:
        agent = AGENTS[name](rig, stack)
        try:
            facts = job(agent)
        except Cannot:
            return None
    seen = "\n".join(agent.results)
    if missing := [fact for fact in facts if not re.search(fact, seen)]:
        raise RuntimeError(f"{job.__name__} with {name} lacks {missing}:\n{seen[-3000:]}")
    return agent
