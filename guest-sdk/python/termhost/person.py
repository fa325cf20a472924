"""Questions for the person whom the agent works for. They need no capability.

With no way to reach a person, a question fails as `no_person`. A refusal, or no answer in time,
fails as `declined`.
"""

from wit_world.imports import person as raw

from ._error import calls_host


@calls_host
def confirm(description: str) -> None:
    """Returns once a person allows what `description` says. They also see the call's arguments."""
    raw.confirm(description)


@calls_host
def ask(question: str, *, timeout_ms: int | None = None) -> str:
    """Returns a person's answer. For a secret, use `terminal.handover`."""
    return raw.ask(question, timeout_ms)
