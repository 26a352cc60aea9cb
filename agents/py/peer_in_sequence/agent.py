import os

from google.adk.agents import LlmAgent, SequentialAgent
from google.adk.agents.remote_a2a_agent import RemoteA2aAgent

clerk = LlmAgent(name="clerk", model="gemini-2.5-flash", instruction="Find the number.")

courier = RemoteA2aAgent(
    name="courier", description="Tracks parcels.", agent_card=os.environ["PARITY_PEER_CARD"]
)

root_agent = SequentialAgent(name="post_office", sub_agents=[clerk, courier])
