"""The third stage: a part that is a table is read whole or not at all."""
