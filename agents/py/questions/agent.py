from collections.abc import Iterator
from typing import Any

from google.adk import Event, Workflow
from google.adk.events import EventActions, RequestInput
from google.adk.workflow import BaseNode, JoinNode, node


def asking(name: str, ids: list[str], schema: Any = None) -> BaseNode:
    def ask() -> Iterator[RequestInput]:
        for interrupt_id in ids:
            yield RequestInput(interrupt_id=interrupt_id, message=None, response_schema=schema)

    return node(ask, name=name)


def note(node_input: Any) -> dict[str, object]:
    return {"noted": node_input}


def choose(node_input: str) -> Event:
    return Event(actions=EventActions(route=node_input))


def sweep() -> None:
    pass


ask_size, ask_colour = asking("ask_size", ["size"]), asking("ask_colour", ["colour"])
ask_both = asking("ask_both", ["width", "height"])
ask_first = asking("ask_first", ["first"])
ask_cloth = asking("ask_cloth", ["cloth"])
ask_number = asking("ask_number", ["number"], float | str)

root_agent = Workflow(
    name="tailor",
    edges=[
        (
            "START",
            choose,
            {
                "together": (ask_size, ask_colour),
                "both": ask_both,
                "series": ask_first,
                "aside": (ask_cloth, sweep),
                "digits": ask_number,
            },
        ),
        ((ask_size, ask_colour), JoinNode(name="gather")),
        (ask_both, node(note, name="note_both")),
        (ask_first, asking("ask_second", ["second"])),
        (ask_cloth, node(note, name="note_cloth")),
        (ask_number, node(note, name="note_number")),
    ],
)
