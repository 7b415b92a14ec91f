"""The fifth stage: which of the tokens are positions."""
