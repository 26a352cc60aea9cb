import os

from google.adk.agents import LlmAgent, SequentialAgent
from google.adk.agents.remote_a2a_agent import RemoteA2aAgent


def find_parcel(owner: str) -> dict[str, object]:
    """Looks a parcel up."""
    return {"owner": owner, "insured": True}


clerk = LlmAgent(
    name="clerk", model="gemini-2.5-flash", instruction="Find it.", tools=[find_parcel]
)

courier = RemoteA2aAgent(
    name="courier", description="Tracks parcels.", agent_card=os.environ["PARITY_PEER_CARD"]
)

root_agent = SequentialAgent(name="post_office", sub_agents=[clerk, courier])
