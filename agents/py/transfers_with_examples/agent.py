from google.adk.agents import LlmAgent
from google.adk.examples import Example
from google.adk.tools import ExampleTool
from google.genai import types

coin = LlmAgent(
    name="coin", model="gemini-2.5-flash", description="Tosses a coin.", instruction="Toss a coin."
)

prizes = LlmAgent(
    name="prizes",
    model="gemini-2.5-flash",
    description="Hands out prizes.",
    instruction="Hand out a prize.",
)

example = Example(
    input=types.UserContent("Heads?"), output=[types.ModelContent("Try the coin stall.")]
)

root_agent = LlmAgent(
    name="fairground",
    model="gemini-2.5-flash",
    description="Runs the fair.",
    instruction="Send guests to a stall.",
    sub_agents=[coin, prizes],
    tools=[ExampleTool([example])],
)
