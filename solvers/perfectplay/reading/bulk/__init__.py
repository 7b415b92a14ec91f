"""The fast path, which does most of the pausing for the caller and the counting of symbols.

It takes plain lists and tables a block at a time, since a call into C holds the GIL for as long
as it runs, and lets the caller cancel between blocks. The other stages get their matches and
rows from here, so `MAX_SYMBOLS` bounds their work.
"""
