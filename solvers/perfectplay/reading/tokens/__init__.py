"""The fourth stage: any other part is cut into numbers, pieces, lists and words."""
