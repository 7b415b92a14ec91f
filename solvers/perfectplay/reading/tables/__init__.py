"""The third stage: a part that is a table or a list of records is read whole or not at all."""
