from typing import Any

from google.adk.agents import LlmAgent
from google.adk.tools import BaseTool, ToolContext
from google.genai import types


class Dice(BaseTool):
    def _get_declaration(self) -> types.FunctionDeclaration:
        sides = types.Schema(type=types.Type.INTEGER)
        parameters = types.Schema(
            type=types.Type.OBJECT, properties={"sides": sides}, required=["sides"]
        )
        return types.FunctionDeclaration(
            name=self.name, description=self.description, parameters=parameters
        )

    async def run_async(
        self, *, args: dict[str, Any], tool_context: ToolContext
    ) -> dict[str, object]:
        return {"rolled": args["sides"], "by": tool_context.agent_name}


root_agent = LlmAgent(
    name="croupier",
    model="gemini-2.5-flash",
    instruction="Run the table.",
    tools=[Dice(name="roll", description="Rolls a loaded die.")],
)
