from google.adk.agents import LlmAgent, SequentialAgent
from google.adk.tools import FunctionTool


def charge_card() -> dict[str, object]:
    """Charges the customer's card."""
    return {"charged": True}


adviser = LlmAgent(name="adviser", model="gemini-2.5-flash", instruction="Quote the price.")

cashier = LlmAgent(
    name="cashier",
    model="gemini-2.5-flash",
    instruction="Take the payment.",
    tools=[FunctionTool(charge_card, require_confirmation=True)],
)

root_agent = SequentialAgent(name="checkout", sub_agents=[adviser, cashier])
