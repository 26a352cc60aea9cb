from google.adk.agents import LlmAgent
from google.adk.examples import Example
from google.adk.tools import ExampleTool
from google.genai import types

call = types.Part.from_function_call(name="ship", args={"to": {"town": "Ely"}, "insured": True})

example = Example(input=types.UserContent("Send it to Ely"), output=[types.ModelContent(call)])

root_agent = LlmAgent(
    name="courier",
    model="gemini-3.5-flash",
    instruction="Ship parcels.",
    tools=[ExampleTool([example])],
)
