# Where each position's bit lies.
#
# The rows of a section are in the order of their rests, each sorted downward. Let
# below[slot][tiles][x] count the ways to fill the slots from that one on with so many tiles, using
# only partitions below x. Its sum along a rest counts the rests before it, which is its row.

cdef struct Rest:
    uint32_t numbers[MAX_COLORS]

cdef struct Row:
    const Rest* rest
    bint overtaken  # by a color of the rest, which scatters these positions over other rows
    uint64_t origin  # otherwise a position's rank is this plus the number of its lead

cdef struct Sections:
    uint64_t starts[MAX_TILES + 1][MAX_TILES + 1]  # by the tiles and stacks of the lead
    uint64_t end

cdef Rest EMPTY_REST


cdef Sections lay_out(int tiles, int colors) noexcept:
    cdef Tally tally = empty_tally()
    cdef Sections sections
    cdef int size, stacks
    cdef uint64_t width
    sections.end = 0
    for size in range(tiles + 1):
        for stacks in range(size + 1):
            width = width_of(Family(size, stacks))
            admit(&tally, width, size, colors - 1)
            sections.starts[size][stacks] = sections.end
            # Whole words, so that no two threads write to one.
            sections.end += (tally.ways[colors - 1][tiles - size] * width + 63) // 64 * 64
    return sections


def bytes_needed(int tiles, int colors, int planes):
    """The memory that `Partitions`, `Ranks` and that many of `Plane` take together."""
    check_size(tiles, colors)
    cdef uint64_t below = sum([(tiles + 1) * count_in_slot(tiles, n) for n in range(colors - 1)])
    cdef uint64_t plane = words_for(lay_out(tiles, colors).end)
    return bytes_of_partitions(tiles) + (below + plane * planes) * sizeof(uint64_t)


cdef uint32_t count_in_slot(int tiles, int slot) noexcept nogil:
    """How many partitions can stand there, given that the lead and earlier slots are no smaller."""
    return count_up_to(tiles // (slot + 2))


@cython.final
cdef class Ranks:
    """Numbers the positions of one count of tiles in at most `colors` colors."""

    cdef Partitions partitions
    cdef int colors
    cdef uint64_t size
    cdef Sections sections
    cdef uint64_t* below[MAX_COLORS][MAX_TILES + 1]

    def __cinit__(self, Partitions partitions not None, int colors):
        cdef Tally tally = empty_tally()
        cdef int slot, tiles
        cdef uint32_t number
        check_size(partitions.tiles, colors)
        self.partitions, self.colors = partitions, colors
        self.sections = lay_out(partitions.tiles, colors)
        self.size = self.sections.end
        for slot in range(colors - 1):
            for tiles in range(partitions.tiles + 1):
                self.below[slot][tiles] = <uint64_t*>allocate(
                    count_in_slot(partitions.tiles, slot), sizeof(uint64_t)
                )
        with nogil:
            for number in range(count_in_slot(partitions.tiles, 0)):
                for slot in range(colors - 1):
                    if number < count_in_slot(partitions.tiles, slot):
                        for tiles in range(partitions.tiles + 1):
                            self.below[slot][tiles][number] = tally.ways[colors - 1 - slot][tiles]
                admit(&tally, 1, partitions.all[number].tiles, colors - 1)

    def __dealloc__(self):
        for slot in range(MAX_COLORS):
            for tiles in range(MAX_TILES + 1):
                free(self.below[slot][tiles])

    cpdef uint64_t rank(self, shape) except? 0:
        """The place of a shape's bit. Its first color leads, unless another has a higher family."""
        self.check(shape)
        cdef Rest rest = EMPTY_REST
        cdef uint32_t lead = self.partitions.number_of(shape[0]) if shape else 0
        for slot, heights in enumerate(shape[1:]):
            rest.numbers[slot] = self.partitions.number_of(heights)
        self.sort(&rest)
        cdef Row row = self.row(self.family_of(lead), &rest)
        return self.rank_in(&row, lead)

    cdef check(self, shape):
        stacks = [height for heights in shape for height in heights]
        fits = len(shape) <= self.colors and sum(stacks) == self.partitions.tiles
        if not fits or min(stacks, default=1) < 1:
            raise ValueError(f"{shape} is not in this table")

    cdef inline Row row(self, Family family, const Rest* rest) noexcept nogil:
        if rest.numbers[0] >= end_of(family):
            return Row(rest, True, 0)
        return Row(rest, False, self.origin(family, <uint32_t*>rest.numbers))

    cdef inline uint64_t rank_in(self, const Row* row, uint32_t lead) noexcept nogil:
        if not row.overtaken:
            return row.origin + lead
        cdef Rest rest = row.rest[0]
        lead, rest.numbers[0] = rest.numbers[0], lead
        self.sort(&rest)
        return self.origin(self.family_of(lead), rest.numbers) + lead

    cdef inline uint64_t origin(self, Family family, const uint32_t* rest) noexcept nogil:
        cdef uint64_t row = 0, start = self.sections.starts[family.tiles][family.stacks]
        cdef int slot, tiles = self.partitions.tiles - family.tiles
        for slot in range(self.colors - 1):
            row += self.below[slot][tiles][rest[slot]]
            tiles -= self.partitions.all[rest[slot]].tiles
        return start + row * width_of(family) - first_of(family)

    cdef inline void sort(self, Rest* rest) noexcept nogil:
        sort_down(rest.numbers, self.colors - 1)

    cdef inline Family family_of(self, uint32_t number) noexcept nogil:
        return Family(self.partitions.all[number].tiles, self.partitions.all[number].stacks)


cdef inline void sort_down(uint32_t* numbers, int count) noexcept nogil:
    """By a fixed run of swaps: a branch here would be mispredicted too often."""
    cdef int end, slot
    cdef uint32_t left, right
    for end in range(1, count):
        for slot in range(end, 0, -1):
            left, right = numbers[slot - 1], numbers[slot]
            numbers[slot - 1], numbers[slot] = max(left, right), min(left, right)
