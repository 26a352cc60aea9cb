from google.adk.agents import LlmAgent
from google.adk.apps import App
from google.adk.plugins.global_instruction_plugin import GlobalInstructionPlugin

app = App(
    name="global_instruction",
    root_agent=LlmAgent(name="guide", model="gemini-2.5-flash", instruction="Show the way."),
    plugins=[
        GlobalInstructionPlugin("You work at {museum}.", name="from_template"),
        GlobalInstructionPlugin(lambda context: context.state["notice"], name="from_function"),
    ],
)
