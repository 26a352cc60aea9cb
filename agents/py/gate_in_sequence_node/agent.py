from google.adk import Workflow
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

till = SequentialAgent(name="till", sub_agents=[cashier])


def print_receipt(node_input: object = None) -> dict[str, object]:
    return {"payment": node_input}


root_agent = Workflow(name="shop", edges=[("START", till, print_receipt)])
