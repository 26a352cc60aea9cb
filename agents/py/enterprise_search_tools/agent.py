from google.adk.agents import LlmAgent, SequentialAgent
from google.adk.agents.callback_context import CallbackContext
from google.adk.models import LlmRequest, LlmResponse
from google.adk.tools import VertexAiSearchTool, enterprise_web_search
from google.genai import types


# The client refuses these tools outside Vertex AI, so the request is read here and never sent.
def keep_tools(callback_context: CallbackContext, llm_request: LlmRequest) -> LlmResponse:
    config = llm_request.config.model_dump(by_alias=True, exclude_none=True, include={"tools"})
    callback_context.state[callback_context.agent_name] = config["tools"]
    return LlmResponse(content=types.ModelContent("Noted."))


shelves = VertexAiSearchTool(
    search_engine_id="library",
    data_store_specs=[types.VertexAISearchDataStoreSpec(data_store="stores/maps")],
    filter="year > 1900",
    max_results=3,
)

root_agent = SequentialAgent(
    name="research",
    sub_agents=[
        LlmAgent(
            name=name,
            model="gemini-2.5-flash",
            instruction="Look it up.",
            tools=[tool],
            before_model_callback=keep_tools,
        )
        for name, tool in [("web", enterprise_web_search), ("archive", shelves)]
    ],
)
