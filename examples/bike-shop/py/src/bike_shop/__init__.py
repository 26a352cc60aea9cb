"""A bike shop's assistant for parts, repairs and refunds."""
