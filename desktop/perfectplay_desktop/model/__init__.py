"""The document, what is known about a position, and a contest. Nothing here imports Qt."""
