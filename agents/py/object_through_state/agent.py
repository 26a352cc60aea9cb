from google.adk.agents import LlmAgent, SequentialAgent
from google.adk.tools import ToolContext
from pydantic import BaseModel


class Order(BaseModel):
    topping: str
    slices: int


def bake(tool_context: ToolContext) -> dict[str, object]:
    """Bakes the order."""
    return {"baked": tool_context.state["order"]["topping"]}


waiter = LlmAgent(
    name="waiter",
    model="gemini-2.5-flash",
    instruction="Take the order.",
    output_schema=Order,
    output_key="order",
)
cook = LlmAgent(
    name="cook", model="gemini-2.5-flash", instruction="Cook this: {order}", tools=[bake]
)

root_agent = SequentialAgent(name="pizzeria", sub_agents=[waiter, cook])
