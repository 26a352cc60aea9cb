from google.adk.agents import LlmAgent
from google.adk.examples import BaseExampleProvider, Example
from google.adk.tools import ExampleTool
from google.genai import types


class Weighings(BaseExampleProvider):
    def get_examples(self, query: str) -> list[Example]:
        call = types.Part.from_function_call(name="weigh", args={"item": query, "times": 2})
        result = types.Part.from_function_response(name="weigh", response={"grams": 40})
        steps = [types.ModelContent(call), types.UserContent(result), types.ModelContent("Light.")]
        return [Example(input=types.UserContent(f"Weigh {query}"), output=[*steps])]


root_agent = LlmAgent(
    name="scales",
    model="gemini-2.5-flash",
    instruction="Weigh things.",
    tools=[ExampleTool(Weighings())],
)
