"""The first stage: from bytes to a plain text."""
