from google.adk import Context, Workflow
from google.adk.agents import LlmAgent
from pydantic import BaseModel

MODEL = "gemini-2.5-flash"


class Price(BaseModel):
    euros: int


def look_in_pantry() -> str:
    """Looks in the pantry."""
    return "Task completed."


planner = LlmAgent(
    name="planner",
    model=MODEL,
    mode="task",
    instruction="Choose a dish.",
    tools=[look_in_pantry],
    output_key="dish",
)

shopper = LlmAgent(
    name="shopper",
    model=MODEL,
    mode="task",
    instruction="List what to buy.",
    output_schema=list[str],
)


def tally(ctx: Context, node_input: list[str]) -> dict[str, object]:
    return {"items": node_input, "dish": ctx.state["dish"]}


cashier = LlmAgent(name="cashier", model=MODEL, instruction="Name the price.", output_schema=Price)


def pay(node_input: Price) -> int:
    return node_input.euros + 1


root_agent = Workflow(name="supper", edges=[("START", planner, shopper, tally, cashier, pay)])
