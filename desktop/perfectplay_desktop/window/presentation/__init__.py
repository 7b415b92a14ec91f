"""The full-screen window that a class sees."""
