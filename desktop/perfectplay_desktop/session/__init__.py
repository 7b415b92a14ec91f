"""The running app without its widgets: editing, solving, playing, loading and keeping work."""
