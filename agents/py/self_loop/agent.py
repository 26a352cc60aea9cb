from google.adk import Context, Event, Workflow
from google.adk.events import EventActions


def tick(ctx: Context) -> Event:
    left = ctx.state["left"] - 1
    ctx.state["left"] = left
    return Event(output=left, actions=EventActions(route="again" if left > 0 else "go"))


def launch() -> str:
    return "lift-off"


root_agent = Workflow(
    name="countdown", edges=[("START", tick), (tick, {"again": tick, "go": launch})]
)
