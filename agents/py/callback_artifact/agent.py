from google.adk import Context
from google.adk.agents import LlmAgent
from google.genai import types


async def file_record(callback_context: Context) -> None:
    await callback_context.save_artifact("record.txt", types.Part(text="Hearing closed."))


root_agent = LlmAgent(
    name="magistrate",
    model="gemini-2.5-flash",
    instruction="Hear the case.",
    after_agent_callback=file_record,
)
