from collections.abc import AsyncGenerator

from google.adk.agents import BaseAgent, InvocationContext, LlmAgent
from google.adk.events import Event


# adk-python has no class for this, so it is a custom agent.
class ByShift(BaseAgent):
    async def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        on_duty = next(each for each in self.sub_agents if each.name == ctx.session.state["shift"])
        async for event in on_duty.run_async(ctx):
            yield event


root_agent = ByShift(
    name="reception",
    sub_agents=[
        LlmAgent(name=name, model="gemini-2.5-flash", instruction=f"Work the {name} shift.")
        for name in ["day", "night"]
    ],
)
