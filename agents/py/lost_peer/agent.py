from google.adk.agents.remote_a2a_agent import RemoteA2aAgent

root_agent = RemoteA2aAgent(
    name="courier", description="Tracks parcels.", agent_card="no-such-card.json"
)
