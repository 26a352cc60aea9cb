import os

from fastapi.openapi.models import APIKey
from google.adk.agents import LlmAgent
from google.adk.auth import AuthCredential, AuthCredentialTypes
from google.adk.tools.openapi_tool import OpenAPIToolset

BED = {"name": "bedNo", "in": "path", "required": True, "schema": {"type": "integer"}}
SPEC = {
    "openapi": "3.0.3",
    "info": {"title": "Beds", "version": "1"},
    "servers": [{"url": os.environ["API"] + "/v2"}],
    "paths": {
        "/beds/{bedNo}": {
            "parameters": [BED],
            "get": {"operationId": "read", "description": "Reads a bed.", "responses": {}},
            "delete": {"operationId": "clear", "description": "Clears a bed.", "responses": {}},
        }
    },
}

root_agent = LlmAgent(
    name="nursery",
    model="gemini-2.5-flash",
    instruction="Look after the beds.",
    tools=[
        OpenAPIToolset(
            spec_dict=SPEC,
            tool_name_prefix="beds",
            tool_filter=lambda tool, readonly_context=None: not tool.name.endswith("clear"),
            auth_scheme=APIKey.model_validate({"type": "apiKey", "in": "query", "name": "key"}),
            auth_credential=AuthCredential(
                auth_type=AuthCredentialTypes.API_KEY, api_key="made-up-key"
            ),
            preserve_property_names=True,
            header_provider=lambda context: {"X-Gardener": context.state["gardener"]},
            # The case's service is on the loopback address.
            allow_private_network_access=True,
        )
    ],
)
