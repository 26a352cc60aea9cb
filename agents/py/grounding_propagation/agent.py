from google.adk import Context
from google.adk.agents import LlmAgent
from google.adk.models import LlmResponse
from google.adk.tools import AgentTool
from google.adk.tools.google_search_tool import GoogleSearchTool

researcher = LlmAgent(
    name="researcher",
    model="gemini-2.5-flash",
    description="Checks facts.",
    instruction="Check the fact.",
    tools=[GoogleSearchTool()],
)


def note_sources(callback_context: Context, llm_response: LlmResponse) -> None:
    callback_context.state["has_sources"] = "temp:_adk_grounding_metadata" in callback_context.state


root_agent = LlmAgent(
    name="columnist",
    model="gemini-2.5-flash",
    instruction="Write with sources.",
    tools=[AgentTool(researcher, propagate_grounding_metadata=True)],
    after_model_callback=note_sources,
)
