from collections.abc import AsyncGenerator

from google.adk import Context, Event, Workflow
from google.adk.events import EventActions
from google.adk.workflow import Node


class Stamp(Node):
    mark: str

    async def run_node_impl(self, *, ctx: Context, node_input: object) -> AsyncGenerator[str, None]:
        yield f"{node_input}, {self.mark}"


def is_long(node_input: str) -> Event:
    return Event(output=node_input, actions=EventActions(route=len(node_input) > 4))


by_van, by_bike = Stamp(name="by_van", mark="by van"), Stamp(name="by_bike", mark="by bike")

root_agent = Workflow(
    name="post",
    edges=[("START", is_long, {True: by_van, False: by_bike}, Stamp(name="frank", mark="paid"))],
)
