from google.adk.agents import LlmAgent
from google.adk.tools import ToolContext


def heat(degrees: int, fan: bool, tool_context: ToolContext) -> dict[str, object]:
    """Heats the oven.

    Args:
        degrees (int): The target in Celsius.
        fan: Whether the fan runs, which browns
            the top sooner.
        tool_context: The context of the call.

    Returns:
        The new setting.
    """
    tool_context.state["degrees"] = degrees
    return {"degrees": degrees, "fan": fan}


def set_timer(minutes: int) -> dict[str, int]:
    """Sets the timer.

    :param minutes: How long it runs.
    :type minutes: int
    """
    return {"minutes": minutes}


def move_tray(level: int) -> dict[str, int]:
    """Moves the tray.

    Parameters
    ----------
    level : int
        The rail, counted
        from the bottom.
    """
    return {"level": level}


root_agent = LlmAgent(
    name="oven",
    model="gemini-2.5-flash",
    instruction="Work the oven.",
    tools=[heat, set_timer, move_tray],
)
