"""adk-python has no compactors that can be called on a history, so the policies are written out."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Any

from google.adk.agents import LlmAgent

Values = dict[str, Any]
FOCUS = "CRITICAL INSTRUCTION FOR SUMMARY: Please summarize the history. Focus especially on:"


@dataclass(frozen=True)
class Entry:
    time: int
    author: str = "ann"
    text: str = ""
    thought: str = ""
    call: str = ""
    result: str = ""
    tokens: int | None = None
    since: int = 1
    covers: int | None = None
    scratchpad: bool = False

    def __str__(self) -> str:
        said = "+".join(filter(None, [self.thought, self.text, self.call, self.result]))
        if self.covers is None:
            return said
        kind = "scratchpad" if self.scratchpad else "summary"
        return f"{kind} by {self.author} as model of {self.since} to {self.covers}: {said}={said}"


def prompt_tokens(events: list[Entry]) -> int | None:
    counts = [event.tokens for event in events if event.tokens is not None]
    if counts:
        return counts[-1]
    tools = [name for event in events for name in (event.call, event.result) if name]
    texts = [json.dumps({"name": name, "id": "c"}, separators=(",", ":")) for name in tools]
    return ceil(len("".join([*texts, *(event.text for event in events)])) / 4) or None


def retained_from(events: list[Entry], keep: int) -> int:
    start = max(0, len(events) - keep)
    while start > 0 and events[start].result and events[start - 1].call:
        start -= 1
    return start


@dataclass
class History:
    events: list[Entry]
    pieces: list[str]
    request: Values | None
    log: list[str] = field(default_factory=list)

    def split(self, scratchpads_only: bool = False) -> tuple[list[Entry], list[Entry]]:
        """The latest summary, if there is one, and the events that it does not cover."""
        summaries = [
            event
            for event in self.events
            if event.covers is not None and (event.scratchpad or not scratchpads_only)
        ]
        end = (summaries[-1].covers or 0) if summaries else 0
        return summaries[-1:], [
            each for each in self.events if each.time > end and each not in summaries
        ]

    def summarise(self, events: list[Entry]) -> Entry:
        lines = [
            f"[Event {n} - Author: {each.author}] {each.text}" for n, each in enumerate(events, 1)
        ]
        self.log.append(" ".join(f"user: Sum up. {' '.join(lines)}".split()))
        if not self.pieces or not self.pieces[0]:
            raise ValueError("There is no summary.")
        return Entry(
            99, "system", "".join(self.pieces), since=events[0].time, covers=events[-1].time
        )


# Whether compaction is due, and what it does.
Plan = tuple[bool, Callable[[], None]]


def by_tokens(history: History, limit: int, keep: int) -> Plan:
    summary, raw = history.split()
    start = retained_from(raw, keep)
    tokens = prompt_tokens(summary + raw)

    def run() -> None:
        if start:
            history.events.append(history.summarise(summary + raw[:start]))

    return start > 0 and tokens is not None and tokens > limit, run


def anchored(history: History, limit: int, keep: int) -> Plan:
    pad, raw = history.split(scratchpads_only=True)
    start = retained_from(raw, keep)
    tokens = sum(
        ceil(len(each.text) / 4) if each.tokens is None else each.tokens for each in pad + raw
    )

    def run() -> None:
        if start:
            inactive = history.events[: history.events.index((pad + raw)[0])]
            new_pad = replace(history.summarise(pad + raw[:start]), scratchpad=True)
            history.events = [*inactive, new_pad, *raw[start:]]

    return start > 0 and tokens > limit, run


def thoughts(history: History, limit: int, keep: int) -> Plan:
    if keep < 0:
        raise ValueError("The number of events to keep is negative.")
    older = history.events[: max(0, len(history.events) - keep)]

    def run() -> None:
        history.events[: len(older)] = [replace(event, thought="") for event in older]

    return any(event.thought for event in older), run


def truncating(history: History, limit: int, keep: int) -> Plan:
    excess = max(0, len(history.events) - limit - keep)

    def run() -> None:
        del history.events[keep : keep + excess]

    return excess > 0, run


def controlled(history: History, limit: int, keep: int) -> Plan:
    summary, raw = history.split()
    active = summary + raw
    end = max((i for i, each in enumerate(active) if each.call == "consolidate_context"), default=0)

    def run() -> None:
        if not (events := active[:end]):
            return
        if detail := (history.request or {}).get("detail"):
            events.append(Entry(events[-1].time, "system", f"{FOCUS} {detail}"))
        with suppress(ValueError):
            history.events.append(history.summarise(events))

    return history.request is not None, run


POLICIES = {
    "tokens": by_tokens,
    "anchored": anchored,
    "thoughts": thoughts,
    "truncating": truncating,
    "controlled": controlled,
}


def attempt(trial: Values) -> Values:
    events = [
        Entry(time, text=row) if isinstance(row, str) else Entry(time, **row)
        for time, row in enumerate(trial["events"], 1)
    ]
    history = History(events, trial.get("pieces", ["Gist"]), trial.get("consolidate"))
    if history.request is not None:
        history.log.append('{"status":"success","message":"Context consolidation requested."}')
    for policy in trial["policies"]:
        due, run = POLICIES[policy["kind"]](history, policy.get("limit", 0), policy.get("keep", 0))
        if trial.get("forced"):
            run()
            break
        if due:
            trigger = "AgentControlled" if policy["kind"] == "controlled" else "Auto"
            before = list(history.events)
            history.log.append(f"{trigger} from {len(before)}")
            run()
            history.log.append(f"{trigger} to {len(history.events)}")
            history.log += [f"new {event}" for event in history.events if event not in before]
            break
    return {"log": history.log, "events": [str(event) for event in history.events], "stateLeft": []}


def compact(title: str, trial: Values) -> Values:
    """Compacts a made-up history."""
    try:
        return {title: attempt(trial)}
    except ValueError:
        return {title: {"refused": True}}


root_agent = LlmAgent(
    name="archivist", model="gemini-2.5-flash", instruction="Try the policies.", tools=[compact]
)
