from google.adk.agents import LlmAgent, SequentialAgent
from google.adk.tools import FunctionTool


def charge_card() -> dict[str, object]:
    """Charges the customer's card."""
    return {"charged": True}


cashier = LlmAgent(
    name="cashier",
    model="gemini-2.5-flash",
    instruction="Take the payment.",
    tools=[FunctionTool(charge_card, require_confirmation=True)],
)

packer = LlmAgent(name="packer", model="gemini-2.5-flash", instruction="Ship the parcel.")

root_agent = SequentialAgent(name="mail_order", sub_agents=[cashier, packer])
