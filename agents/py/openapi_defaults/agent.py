import os

from google.adk.agents import LlmAgent
from google.adk.tools.openapi_tool import OpenAPIToolset

SPEC = f"""
openapi: 3.0.3
servers: [{{url: '{os.environ["API"]}'}}]
paths:
  /tides:
    get: {{operationId: list_tides, description: Lists the tides.}}
"""

root_agent = LlmAgent(
    name="harbour",
    model="gemini-2.5-flash",
    instruction="Tell the tides.",
    tools=[OpenAPIToolset(spec_str=SPEC, spec_str_type="yaml")],
)
