from collections.abc import Iterator

from google.adk import Context, Event, Workflow
from google.adk.events import EventActions, RequestInput


def draft(ctx: Context) -> str:
    ctx.state["drafts"] = ctx.state.get("drafts", 0) + 1
    return f"proof {ctx.state['drafts']}"


def review(node_input: str) -> Iterator[RequestInput]:
    yield RequestInput(message=f"Print {node_input}?", response_schema=None)


def decide(node_input: dict[str, str]) -> Event:
    return Event(actions=EventActions(route=node_input["verdict"]))


def publish() -> str:
    return "printed"


def discard() -> str:
    return "binned"


root_agent = Workflow(
    name="proofing",
    edges=[
        ("START", draft, review, decide),
        (decide, {"revise": draft, "approve": publish, "reject": discard}),
    ],
)
