"""A user's program against the solvers. Not public API: see docs/checking.md."""
