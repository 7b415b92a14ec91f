# Counts of positions, which size a table and time a search before either begins.

cdef struct Tally:
    uint64_t ways[MAX_COLORS + 1][MAX_TILES + 1]  # multisets of partitions, by colors and tiles


cdef Tally empty_tally() noexcept nogil:
    cdef Tally tally
    memset(&tally, 0, sizeof(Tally))
    tally.ways[0][0] = 1
    return tally


cdef void admit(Tally* tally, uint64_t partitions, int size, int most_colors) noexcept nogil:
    """Let multisets of up to `most_colors` draw on that many more partitions of `size` tiles."""
    cdef uint64_t draws
    cdef int colors, drawn, added, tiles
    for colors in range(most_colors, 0, -1):
        draws = 1
        for drawn in range(1, colors + 1):
            draws = draws * (partitions + drawn - 1) // drawn
            added = drawn * size
            for tiles in range(added, MAX_TILES + 1):
                tally.ways[colors][tiles] += draws * tally.ways[colors - drawn][tiles - added]


cdef inline uint32_t width_of(Family family) noexcept nogil:
    return end_of(family) - first_of(family)


def count_partitions(int tiles):
    check_size(tiles, 1)
    return count_up_to(tiles)


def count_within(int tiles, profile):
    """How many positions have this profile, or one that it can shrink to."""
    cdef Tally tally = empty_tally()
    cdef int stacks, size, allowed
    check_size(tiles, len(profile))
    for stacks in range(tiles, -1, -1):
        allowed = sum([most >= stacks for most in profile])
        for size in range(stacks, tiles + 1):
            admit(&tally, width_of(Family(size, stacks)), size, allowed)
    return tally.ways[len(profile)][tiles]


cdef check_size(int tiles, int colors):
    if not (0 <= tiles <= MAX_TILES and 1 <= colors <= MAX_COLORS):
        raise ValueError(f"no table has {tiles} tiles in {colors} colors")
