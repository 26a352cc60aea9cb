from google.adk import Context
from google.adk.agents import LlmAgent


def log_call(callback_context: Context) -> None:
    callback_context.state["logged"] = True


sales = LlmAgent(
    name="sales",
    model="gemini-2.5-flash",
    description="Quotes prices.",
    instruction="Quote a price.",
)

root_agent = LlmAgent(
    name="switchboard",
    model="gemini-2.5-flash",
    instruction="Put the caller through.",
    sub_agents=[sales],
    after_agent_callback=log_call,
)
