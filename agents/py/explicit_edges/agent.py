from google.adk import Event, Workflow
from google.adk.events import EventActions
from google.adk.workflow import DEFAULT_ROUTE, START, Edge, node


@node
def read_label(node_input: str) -> Event:
    return Event(actions=EventActions(route=[*node_input.split()]))


@node
def chill() -> str:
    return "chilled"


@node
def pad() -> str:
    return "padded"


@node
def stack() -> str:
    return "stacked"


root_agent = Workflow(
    name="depot",
    edges=[
        Edge(from_node=START, to_node=read_label),
        Edge(from_node=read_label, to_node=chill, route=["fish", "milk"]),
        Edge(from_node=read_label, to_node=pad, route="glass"),
        Edge(from_node=read_label, to_node=stack, route=DEFAULT_ROUTE),
    ],
)
