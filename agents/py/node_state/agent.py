from google.adk import Context, Event, Workflow
from google.adk.events import EventActions


def label(ctx: Context, node_input: str) -> None:
    ctx.state["owner"] = node_input


def weigh() -> Event:
    return Event(actions=EventActions(state_delta={"kilos": 18}))


def print_tag(owner: str, kilos: int) -> str:
    return f"{owner}, {kilos} kg"


root_agent = Workflow(name="luggage", edges=[("START", label, weigh, print_tag)])
