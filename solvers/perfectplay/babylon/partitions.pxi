# Partitions, numbered by tiles, then stacks, then tallest stack, then what remains under that:
#
#     number       0      1   2   3     4   5     6       7   8     9     10      11
#     partition    empty  1   2   1+1   3   2+1   1+1+1   4   2+2   3+1   2+1+1   1+1+1+1

cdef struct Family:
    int tiles
    int stacks

cdef struct Partition:
    uint64_t heights  # bit h is set if a stack has height h
    uint32_t shorter  # the partition without its tallest stack
    uint32_t first_merge  # its merges run from here to the next partition's
    uint8_t tiles
    uint8_t stacks
    uint8_t tallest

# The first number of each family, and of each tallest stack within it.
cdef uint32_t FIRST[MAX_TILES + 2][MAX_TILES + 2]
cdef uint32_t FIRST_WITH_TALLEST[MAX_TILES + 1][MAX_TILES + 1][MAX_TILES + 2]


cdef inline uint32_t first_of(Family family) noexcept nogil:
    return FIRST[family.tiles][family.stacks]


cdef inline uint32_t end_of(Family family) noexcept nogil:
    return FIRST[family.tiles][family.stacks + 1]


cdef inline uint32_t count_up_to(int tiles) noexcept nogil:
    """How many partitions have at most this many tiles."""
    return FIRST[tiles + 1][0]


cdef uint32_t count_topped_by(int tiles, int stacks, int tallest) noexcept nogil:
    if not (0 < stacks and 0 < tallest <= tiles):
        return tiles == stacks == tallest == 0
    tiles, stacks = tiles - tallest, stacks - 1
    return FIRST_WITH_TALLEST[tiles][stacks][tallest + 1] - FIRST[tiles][stacks]


cdef void number_families() noexcept:
    cdef uint32_t number = 0
    cdef int tiles, stacks, tallest
    for tiles in range(MAX_TILES + 1):
        for stacks in range(MAX_TILES + 1):
            for tallest in range(MAX_TILES + 2):
                FIRST_WITH_TALLEST[tiles][stacks][tallest] = number
                number += count_topped_by(tiles, stacks, tallest)
            FIRST[tiles][stacks + 1] = number
        FIRST[tiles + 1][0] = number


number_families()


cdef uint64_t count_merges(int tiles) noexcept:
    """A merge is a pair of heights, and any partition of tiles that the pair leaves."""
    cdef int pair
    return sum([pair // 2 * count_up_to(tiles - pair) for pair in range(2, tiles + 1)])


@cython.final
cdef class Partitions:
    """Every partition of up to `tiles` tiles and, once `link` has seen it, where its moves lead."""

    cdef int tiles
    cdef uint32_t linked
    cdef Partition* all
    cdef uint32_t* merges
    # By height, then by partition: whether it has such a stack, and what it becomes when that
    # stack goes on top of its match in another color, or underneath.
    cdef uint64_t* holders[MAX_TILES + 1]
    cdef uint32_t* doubled[MAX_TILES + 1]
    cdef uint32_t* removed[MAX_TILES + 1]

    def __cinit__(self, int tiles):
        cdef int height
        cdef uint32_t count
        check_size(tiles, 1)
        self.tiles = tiles
        self.all = <Partition*>allocate(count_up_to(tiles) + 1, sizeof(Partition))
        self.merges = <uint32_t*>allocate(count_merges(tiles), sizeof(uint32_t))
        for height in range(1, tiles + 1):
            count = count_up_to(tiles - height)  # the match needs tiles too
            self.holders[height] = <uint64_t*>allocate(words_for(count), sizeof(uint64_t))
            self.doubled[height] = <uint32_t*>allocate(count, sizeof(uint32_t))
            self.removed[height] = <uint32_t*>allocate(count, sizeof(uint32_t))
        with nogil:
            self.describe_all()

    def __dealloc__(self):
        free(self.all)
        free(self.merges)
        for height in range(MAX_TILES + 1):
            free(self.holders[height])
            free(self.doubled[height])
            free(self.removed[height])

    def link(self, uint32_t count):
        """Work out the moves of the next `count` partitions, and say whether any are left."""
        cdef uint32_t end = min(self.linked + count, count_up_to(self.tiles))
        with nogil:
            while self.linked < end:
                self.link_one(self.linked)
                self.linked += 1
        return end < count_up_to(self.tiles)

    cdef void describe_all(self) noexcept nogil:
        cdef int tiles, stacks, tallest
        cdef uint32_t index, shorter, number = 1
        for tiles in range(1, self.tiles + 1):
            for stacks in range(1, tiles + 1):
                for tallest in range(1, tiles + 1):
                    for index in range(count_topped_by(tiles, stacks, tallest)):
                        shorter = FIRST[tiles - tallest][stacks - 1] + index
                        self.all[number] = Partition(
                            self.all[shorter].heights | <uint64_t>1 << tallest,
                            shorter, 0, tiles, stacks, tallest,
                        )
                        number += 1

    cdef void link_one(self, uint32_t number) noexcept nogil:
        cdef uint64_t heights = self.all[number].heights, partners
        cdef uint32_t others, merge = self.all[number].first_merge
        cdef int height, partner
        while heights:
            height = pop_lowest(&heights)
            others = self.without(number, height)
            if self.all[number].tiles + height <= self.tiles:
                set_window(self.holders[height], number, 1)
                self.doubled[height][number] = self.adding(others, 2 * height)
                self.removed[height][number] = others
            partners = self.all[others].heights & low_bits(height + 1)
            while partners:
                partner = pop_lowest(&partners)
                self.merges[merge] = self.adding(self.without(others, partner), height + partner)
                merge += 1
        self.all[number + 1].first_merge = merge

    cdef uint32_t number_of(self, heights):
        cdef uint32_t number = 0
        for height in heights:
            number = self.adding(number, height)
        return number

    cdef uint32_t adding(self, uint32_t number, int height) noexcept nogil:
        cdef const Partition* partition = &self.all[number]
        if height >= partition.tallest:
            return self.topped(number, height)
        return self.topped(self.adding(partition.shorter, height), partition.tallest)

    cdef uint32_t without(self, uint32_t number, int height) noexcept nogil:
        cdef const Partition* partition = &self.all[number]
        if height == partition.tallest:
            return partition.shorter
        return self.topped(self.without(partition.shorter, height), partition.tallest)

    cdef inline uint32_t topped(self, uint32_t number, int tallest) noexcept nogil:
        cdef int tiles = self.all[number].tiles, stacks = self.all[number].stacks
        cdef uint32_t index = number - FIRST[tiles][stacks]
        return FIRST_WITH_TALLEST[tiles + tallest][stacks + 1][tallest] + index
