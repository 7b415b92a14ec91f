"""The fast path, and the only code that pauses for the caller or counts symbols.

It takes plain lists and tables a block at a time, since a call into C holds the GIL for as long
as it runs, and lets the caller cancel between blocks. The other stages get their matches and
rows from here, so `MAX_SYMBOLS` bounds their work.
"""
