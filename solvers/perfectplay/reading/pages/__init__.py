"""The second stage: the parts of a page that hold positions, and the answers that it gives."""
