from google.adk.agents import LlmAgent
from google.adk.code_executors import BuiltInCodeExecutor

root_agent = LlmAgent(
    name="abacus",
    model="gemini-2.5-flash",
    instruction="Compute with code.",
    code_executor=BuiltInCodeExecutor(),
)
