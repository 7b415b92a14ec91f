"""Pictures and animations of a line."""
