from google.adk.agents import LlmAgent, ParallelAgent, SequentialAgent


def sample_water() -> dict[str, object]:
    """Samples the water."""
    return {"clean": True}


river = LlmAgent(
    name="river", model="gemini-2.5-flash", instruction="Test the river.", tools=[sample_water]
)

lake = LlmAgent(
    name="lake", model="gemini-2.5-flash", instruction="Test the lake.", tools=[sample_water]
)

well = LlmAgent(
    name="well", model="gemini-2.5-flash", instruction="Test the well.", tools=[sample_water]
)

fieldwork = ParallelAgent(name="fieldwork", sub_agents=[river, lake, well])

inspector = LlmAgent(name="inspector", model="gemini-2.5-flash", instruction="Sum up the tests.")

root_agent = SequentialAgent(name="water_board", sub_agents=[fieldwork, inspector])
