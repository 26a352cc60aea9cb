"""Each case brings its own spec, so that it declares only the operations that it is about."""

import os

from google.adk.agents import LlmAgent
from google.adk.auth import AuthCredential
from google.adk.tools.openapi_tool import OpenAPIToolset

API = os.environ["API"]
SERVER = os.environ.get("SERVER", "{url: '$API'}")
SPEC = f"openapi: 3.0.3\nservers: [{SERVER}]\n{os.environ['SPEC']}".replace("$API", API)
CREDENTIAL = os.environ.get("CREDENTIAL")

root_agent = LlmAgent(
    name="nursery",
    model="gemini-2.5-flash",
    instruction="Look after the plants.",
    tools=[
        OpenAPIToolset(
            spec_str=SPEC,
            spec_str_type="yaml",
            auth_credential=AuthCredential.model_validate_json(CREDENTIAL) if CREDENTIAL else None,
            credential_key="nursery",
            # The case's service is on the loopback address.
            allow_private_network_access=True,
        )
    ],
)
