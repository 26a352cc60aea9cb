import os
from typing import Any
from unittest.mock import patch

from google.adk.agents import LlmAgent
from google.adk.models import LlmRequest
from google.adk.tools import (
    BaseTool,
    ToolContext,
    VertexAiSearchTool,
    enterprise_web_search,
    google_maps_grounding,
    google_search,
    url_context,
)
from google.adk.tools.retrieval.vertex_ai_rag_retrieval import VertexAiRagRetrieval
from google.adk.utils.model_name_utils import is_gemini_eap_or_2_or_above
from google.genai import types

SOURCES: dict[str, BaseTool] = {
    "search": google_search,
    "maps": google_maps_grounding,
    "pages": url_context,
    "enterprise": enterprise_web_search,
    "archive": VertexAiSearchTool(data_store_id="stores/maps"),
    "shared_archive": VertexAiSearchTool(
        data_store_id="stores/maps", bypass_multi_tools_limit=True
    ),
    "corpus": VertexAiRagRetrieval(
        name="vertex_rag_retrieval",
        description="Vertex AI RAG Retrieval Tool",
        rag_corpora=["corpora/tides"],
        similarity_top_k=2,
    ),
}


async def offered(
    tool: BaseTool, context: ToolContext, model: str, beside: bool, check: bool
) -> Any:
    request = LlmRequest(model=model)
    if beside:
        request.config.tools = [types.Tool(code_execution=types.ToolCodeExecution())]
    try:
        with patch.dict(os.environ, ADK_DISABLE_GEMINI_MODEL_ID_CHECK=str(not check)):
            await tool.process_llm_request(tool_context=context, llm_request=request)
    except ValueError:
        return "refused"
    return request.config.model_dump(mode="json", by_alias=True, exclude_none=True).get("tools", [])


async def offer(model: str, beside: bool, check: bool, tool_context: ToolContext) -> dict[str, Any]:
    """Says what each source adds to a request for this model."""
    return {
        key: {"name": tool.name, "tools": await offered(tool, tool_context, model, beside, check)}
        for key, tool in SOURCES.items()
    }


def open_archive(settings: dict[str, Any]) -> dict[str, bool]:
    """Says whether these settings describe an archive."""
    try:
        VertexAiSearchTool(
            data_store_id=settings.get("dataStoreId"),
            search_engine_id=settings.get("searchEngineId"),
            data_store_specs=settings.get("dataStoreSpecs"),
        )
    except ValueError:
        return {"refused": True}
    return {"refused": False}


def are_recent(models: list[str]) -> dict[str, list[str]]:
    """Picks the models that are Gemini 2 or later."""
    return {"recent": [model for model in models if is_gemini_eap_or_2_or_above(model)]}


root_agent = LlmAgent(
    name="librarian",
    model="gemini-2.5-flash",
    instruction="Try the sources.",
    tools=[offer, open_archive, are_recent],
)
