from google.adk.agents import LlmAgent


def count_votes(votes: dict[str, int]) -> dict[str, object]:
    """Counts the votes for each motion."""
    return {"cast": sum(votes.values())}


root_agent = LlmAgent(
    name="secretary",
    model="gemini-2.5-flash",
    instruction="Write the minutes.",
    tools=[count_votes],
    output_key="minutes",
)
