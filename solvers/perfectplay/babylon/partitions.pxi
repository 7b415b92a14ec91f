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
    uint8_t tiles
    uint8_t stacks
    uint8_t tallest

cdef struct Numbers:
    const uint32_t* at
    int count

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


cdef uint32_t count_linked(int tiles) noexcept nogil:
    return count_up_to(min(tiles, LINKED_TILES))


cdef uint64_t count_merges(int tiles) noexcept:
    """A merge is a pair of heights, and any partition of tiles that the pair leaves."""
    cdef int pair, most = min(tiles, LINKED_TILES)
    return sum([pair // 2 * count_up_to(most - pair) for pair in range(2, most + 1)])


cdef uint64_t bytes_of_partitions(int tiles) noexcept:
    cdef uint64_t total = count_up_to(tiles) * sizeof(Partition)
    cdef int height
    total += (count_linked(tiles) + 1 + count_merges(tiles)) * sizeof(uint32_t)
    for height in range(1, tiles // 2 + 1):
        total += words_for(count_up_to(tiles - height)) * sizeof(uint64_t)
        total += 2 * count_linked(tiles - height) * sizeof(uint32_t)
    return total


@cython.final
cdef class Partitions:
    """Every partition of up to `tiles` tiles, and where its moves lead.

    A move is worked out from a move of the partition without its tallest stack. `link` stores the
    results for up to LINKED_TILES. Larger partitions are many, and each leads few positions.
    """

    cdef int tiles
    cdef uint32_t linked
    cdef Partition* all
    cdef uint32_t* merges
    cdef uint32_t* first_merge  # a partition's merges run from there to the next partition's
    # By height, then by partition: whether it has such a stack, and what it becomes when that
    # stack goes on top of its match in another color, or underneath.
    cdef uint64_t* holders[MAX_TILES + 1]
    cdef uint32_t* doubled[MAX_TILES + 1]
    cdef uint32_t* removed[MAX_TILES + 1]

    def __cinit__(self, int tiles):
        cdef int height, most
        check_size(tiles, 1)
        self.tiles = tiles
        self.all = <Partition*>allocate(count_up_to(tiles), sizeof(Partition))
        self.merges = <uint32_t*>allocate(count_merges(tiles), sizeof(uint32_t))
        self.first_merge = <uint32_t*>allocate(count_linked(tiles) + 1, sizeof(uint32_t))
        for height in range(1, tiles // 2 + 1):
            most = tiles - height  # the match needs tiles too
            self.holders[height] = <uint64_t*>allocate(
                words_for(count_up_to(most)), sizeof(uint64_t)
            )
            self.doubled[height] = <uint32_t*>allocate(count_linked(most), sizeof(uint32_t))
            self.removed[height] = <uint32_t*>allocate(count_linked(most), sizeof(uint32_t))
        with nogil:
            self.describe_all()

    def __dealloc__(self):
        free(self.all)
        free(self.merges)
        free(self.first_merge)
        for height in range(MAX_TILES + 1):
            free(self.holders[height])
            free(self.doubled[height])
            free(self.removed[height])

    def link(self, uint32_t count):
        """Store the moves of the next `count` partitions, and say whether any are left."""
        cdef uint32_t end = min(self.linked + count, count_linked(self.tiles))
        with nogil:
            while self.linked < end:
                self.link_one(self.linked)
                self.linked += 1
        return end < count_linked(self.tiles)

    cdef void describe_all(self) noexcept nogil:
        cdef int tiles, stacks, tallest
        cdef uint32_t index, shorter, number = 1
        cdef uint64_t heights
        for tiles in range(1, self.tiles + 1):
            for stacks in range(1, tiles + 1):
                for tallest in range(1, tiles + 1):
                    for index in range(count_topped_by(tiles, stacks, tallest)):
                        shorter = FIRST[tiles - tallest][stacks - 1] + index
                        self.all[number] = Partition(
                            self.all[shorter].heights | <uint64_t>1 << tallest,
                            shorter, tiles, stacks, tallest,
                        )
                        heights = self.matchable(number)
                        while heights:
                            set_window(self.holders[pop_lowest(&heights)], number, 1)
                        number += 1

    cdef void link_one(self, uint32_t number) noexcept nogil:
        cdef uint64_t heights = self.matchable(number)
        cdef uint32_t first = self.first_merge[number]
        cdef int height
        while heights:
            height = pop_lowest(&heights)
            self.doubled[height][number] = self.doubling(number, height)
            self.removed[height][number] = self.without(number, height)
        self.first_merge[number + 1] = first + self.list_merges(number, self.merges + first)

    cdef inline uint64_t matchable(self, uint32_t number) noexcept nogil:
        """The heights for whose match the other colors have tiles enough."""
        return self.all[number].heights & low_bits(self.tiles - self.all[number].tiles + 1)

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

    cdef inline uint32_t without(self, uint32_t number, int height) noexcept nogil:
        cdef const Partition* partition = &self.all[number]
        if number < self.linked:
            return self.removed[height][number]
        if height == partition.tallest:
            return partition.shorter
        return self.topped(self.without(partition.shorter, height), partition.tallest)

    cdef inline uint32_t doubling(self, uint32_t number, int height) noexcept nogil:
        cdef const Partition* partition = &self.all[number]
        if number < self.linked:
            return self.doubled[height][number]
        if height == partition.tallest:
            return self.topped(partition.shorter, 2 * height)
        return self.adding(self.doubling(partition.shorter, height), partition.tallest)

    cdef inline uint32_t gaining(self, uint32_t number, int gain) noexcept nogil:
        """After it covers a stack of height `gain`, or has one of height `-gain` covered."""
        if gain > 0:
            return self.doubling(number, gain)
        return self.without(number, -gain) if gain else number

    cdef inline Numbers merges_of(self, uint32_t number, uint32_t* room) noexcept nogil:
        """What joining two of its stacks can make. `room` is used if they are not stored."""
        if number < self.linked:
            return Numbers(
                self.merges + self.first_merge[number],
                self.first_merge[number + 1] - self.first_merge[number],
            )
        return Numbers(room, self.list_merges(number, room))

    cdef int list_merges(self, uint32_t number, uint32_t* merges) noexcept nogil:
        if self.all[number].stacks < 2:
            return 0
        cdef uint32_t shorter = self.all[number].shorter
        cdef int index, partner, tallest = self.all[number].tallest
        cdef uint64_t partners = self.all[shorter].heights
        cdef Numbers lower = self.merges_of(shorter, merges)
        cdef int count = lower.count
        for index in range(count):
            merges[index] = self.adding(lower.at[index], tallest)
        if self.all[shorter].tallest == tallest:  # its twin has made those merges already
            partners &= ~self.all[self.all[shorter].shorter].heights
        while partners:
            partner = pop_lowest(&partners)
            merges[count] = self.topped(self.without(shorter, partner), tallest + partner)
            count += 1
        return count

    cdef inline uint32_t topped(self, uint32_t number, int tallest) noexcept nogil:
        cdef int tiles = self.all[number].tiles, stacks = self.all[number].stacks
        cdef uint32_t index = number - FIRST[tiles][stacks]
        return FIRST_WITH_TALLEST[tiles + tallest][stacks + 1][tallest] + index
