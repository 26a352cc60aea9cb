from google.adk.agents import LlmAgent
from google.adk.models import FallbackModel

model = FallbackModel(models=["gemini-2.5-pro", "gemini-2.5-flash"])

root_agent = LlmAgent(name="almanac", model=model, instruction="Tell the tides.")
