from google.adk.agents import LlmAgent, SequentialAgent


def pick() -> dict[str, object]:
    """Picks the apples."""
    return {"kilos": 30, "ripe": True}


def press(kilos: int) -> dict[str, object]:
    """Presses apples."""
    return {"litres": kilos // 2}


picker = LlmAgent(
    name="picker", model="gemini-2.5-flash", instruction="Pick the apples.", tools=[pick]
)
presser = LlmAgent(
    name="presser", model="gemini-2.5-flash", instruction="Press what was picked.", tools=[press]
)

root_agent = SequentialAgent(name="harvest", sub_agents=[picker, presser])
