from typing import Literal

from google.adk.agents import LlmAgent


def pour(drink: Literal["tea", "cocoa"], cups: int, extras: list[str]) -> dict[str, str]:
    """Pours a drink."""
    return {"poured": f"{cups} {drink} with {extras[0]}"}


root_agent = LlmAgent(
    name="kiosk", model="gemini-2.5-flash", instruction="Serve drinks.", tools=[pour]
)
