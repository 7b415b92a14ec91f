"""Check my code: a page that takes the place of the three panels."""
