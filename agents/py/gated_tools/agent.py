from google.adk.agents import LlmAgent
from google.adk.tools import FunctionTool, ToolContext


def close_account(account: str, tool_context: ToolContext) -> dict[str, object]:
    """Closes an account."""
    key = f"closed_{account}"
    tool_context.state[key] = tool_context.state.get(key, 0) + 1
    return {"closed": account}


def send_money(amount: int, tool_context: ToolContext) -> dict[str, object]:
    """Sends money."""
    tool_context.state["sent"] = tool_context.state.get("sent", 0) + amount
    return {"sent": amount}


def is_large(amount: int, tool_context: ToolContext) -> bool:
    return amount > 100


def raise_limit(limit: int, tool_context: ToolContext) -> dict[str, object]:
    """Raises the card limit."""
    if limit > 500:
        confirmation = tool_context.tool_confirmation
        if confirmation is None:
            tool_context.request_confirmation(hint="Allow the higher limit?")
            return {"status": "waiting"}
        if not confirmation.confirmed:
            return {"status": "refused"}
    tool_context.state["limit"] = limit
    return {"status": "raised"}


def get_balance() -> dict[str, object]:
    """Reads the balance."""
    return {"balance": 250}


root_agent = LlmAgent(
    name="bank",
    model="gemini-2.5-flash",
    instruction="Look after the customer's accounts.",
    tools=[
        FunctionTool(close_account, require_confirmation=True),
        FunctionTool(send_money, require_confirmation=is_large),
        raise_limit,
        get_balance,
    ],
)
