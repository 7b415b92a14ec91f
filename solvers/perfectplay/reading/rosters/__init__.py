"""With the third stage: lines that each hold a position, after a name or before a verdict."""
