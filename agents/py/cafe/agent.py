from google.adk.agents import LlmAgent


def brew(drink: str, cups: int = 1) -> dict[str, object]:
    """Brews a drink."""
    return {"drink": drink, "cups": cups}


def price(drink: str) -> int:
    """Tells the price in cents."""
    return 50 * len(drink)


root_agent = LlmAgent(
    name="cafe", model="gemini-2.5-flash", instruction="Serve the guests.", tools=[brew, price]
)
