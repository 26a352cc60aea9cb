"""The front desk and its two specialists."""

from google.adk.agents import LlmAgent
from google.adk.tools import FunctionTool

from bike_shop.assistant import prompts
from bike_shop.settings import settings
from bike_shop.tools.billing import get_order, refund_order
from bike_shop.tools.repairs import book_repair, cancel_repair, list_repair_slots
from bike_shop.tools.shop import add_to_cart, checkout, search_parts, view_cart

repairs_agent = LlmAgent(
    name="repairs",
    model=settings.model,
    description="Books and cancels repairs in the workshop.",
    instruction=prompts.repairs,
    tools=[list_repair_slots, book_repair, cancel_repair],
)

billing_agent = LlmAgent(
    name="billing",
    model=settings.model,
    description="Looks up past orders and refunds them.",
    instruction=prompts.BILLING,
    # A refund cannot be taken back, so the model alone may not decide on one.
    tools=[get_order, FunctionTool(refund_order, require_confirmation=True)],
)

root_agent = LlmAgent(
    name="front_desk",
    model=settings.model,
    description="Sells parts and sends customers to the right specialist.",
    instruction=prompts.FRONT_DESK,
    tools=[search_parts, add_to_cart, view_cart, checkout],
    sub_agents=[repairs_agent, billing_agent],
)
