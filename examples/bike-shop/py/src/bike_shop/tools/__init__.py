"""The functions that the agents may call. Each reports a failure in its result."""
