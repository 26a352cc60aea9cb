from google.adk.agents import LlmAgent
from google.adk.agents.callback_context import CallbackContext
from google.adk.models import LlmResponse
from pydantic import BaseModel


class Seat(BaseModel):
    row: int
    aisle: bool


def book(play: str, seat: Seat) -> dict[str, str]:
    """Books a seat."""
    return {"ticket": f"{play}, row {seat.row}"}


# The twin needs this, because adk-js would run each piece of a call.
def hide_pieces(callback_context: CallbackContext, llm_response: LlmResponse) -> LlmResponse | None:
    return LlmResponse(partial=True) if llm_response.partial else None


root_agent = LlmAgent(
    name="box_office",
    model="gemini-2.5-flash",
    instruction="Sell tickets.",
    tools=[book],
    after_model_callback=hide_pieces,
)
