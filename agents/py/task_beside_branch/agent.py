from google.adk import Workflow
from google.adk.agents import LlmAgent

joiner = LlmAgent(
    name="joiner", model="gemini-2.5-flash", instruction="Take the order.", mode="task"
)


def sweep() -> dict[str, bool]:
    return {"swept": True}


root_agent = Workflow(
    name="workshop", edges=[("START", joiner), ("START", sweep)], max_concurrency=1
)
