import os
from typing import Any

from google.adk.agents import LlmAgent
from google.adk.models import Gemini, LlmRequest

expert = Gemini(use_interactions_api=os.environ.get("API") == "interactions")


async def ask(fields: dict[str, Any], stream: bool) -> dict[str, Any]:
    """Sends a request to the expert, and returns each response."""
    request = LlmRequest.model_validate(
        {
            "model": "gemini-2.5-pro",
            "contents": [{"role": "user", "parts": [{"text": "Well?"}]}],
            "previous_interaction_id": fields.get("after"),
            **{key: value for key, value in fields.items() if key != "after"},
        }
    )
    return {
        "responses": [
            response.model_dump(
                mode="json", by_alias=True, exclude_none=True, exclude={"model_version"}
            )
            async for response in expert.generate_content_async(request, stream)
        ]
    }


root_agent = LlmAgent(
    name="relay", model="gemini-2.5-flash", instruction="Pass questions on.", tools=[ask]
)
