# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, auto_pickle=False
"""The compiled half of `ranked`: settles Babylon positions from the end of the game backward.

The heights under one color are a *partition* of its tiles, and each partition has a number
(partitions.pxi). Those with the same count of tiles and of stacks are a *family*, and their
numbers are consecutive. A position is its *lead*, a color of the highest family, and the *rest*:

    stacks       Y1 Y2 Y4      W1 W3     G1 G1     no B
    partition    4+2+1         3+1       1+1       empty
    number       36            9         3         0
                 └─ lead ─┘    └───────── rest ────────┘

The table has one bit a position and no keys. It has a section for each family of leads, with a
row for each rest and a column for each lead (ranks.pxi):

    7 tiles in 3 stacks     3+2+2   3+3+1   4+2+1   5+1+1
    rest 9 2 0                ·       ·       ·       ·
    rest 9 3 0                ·       ·       ■       ·      ■ is the position above
    rest 10 2 0               ·       ·       ·       ·

A move inside the rest leads from a row to another row and keeps the column, so one AND tries it
on 64 positions. Those that survive all such moves are looked at one by one, unless the row that
a move of the lead goes to has no bit set. A second search shares the numbering (depth_first.pxi).
"""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memset

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static int lowest_bit(unsigned __int64 bits) {
        unsigned long at;
        _BitScanForward64(&at, bits);
        return (int)at;
    }
    #else
    #define lowest_bit __builtin_ctzll
    #endif
    """
    int lowest_bit(uint64_t bits) noexcept nogil

cdef enum:
    MAX_TILES = 48
    MAX_COLORS = 8
    LINKED_TILES = 35  # the most with which 48 tiles in four colors fit the default budget
    MAX_MERGES = 64  # of one partition: it has at most nine different heights
    MAX_MOVES = 256  # of one position: 168 between colors, and fewer merges than 88

include "bits.pxi"
include "partitions.pxi"
include "counting.pxi"
include "ranks.pxi"
include "depth_first.pxi"


cdef struct Walk:
    # A walk over the rows of one profile, in one section.
    const uint8_t* profile
    Family family
    Rest rest
    uint64_t* settled


@cython.final
cdef class Plane:
    """A bit for each position: set where it has no move to a set position.

    Those are the lost positions, of Grundy value 0. A plane on top of `lower` ones leaves out the
    positions that they hold, and so holds the next Grundy value.
    """

    cdef Ranks ranks
    cdef Partitions partitions
    cdef Plane lower
    cdef uint64_t* bits
    cdef volatile bint stopping
    cdef uint64_t settled_by_lead[MAX_TILES + 1][8]  # a cache line each, as threads count apart

    def __cinit__(self, Ranks ranks not None, Plane lower):
        self.ranks, self.partitions, self.lower = ranks, ranks.partitions, lower
        self.bits = <uint64_t*>allocate(words_for(ranks.size), sizeof(uint64_t))

    def __dealloc__(self):
        free(self.bits)

    def holds(self, shape):
        """The bit of a shape whose profile is filled."""
        return bit_at(self.bits, self.ranks.rank(shape)) != 0

    @property
    def settled(self):
        """How many positions `fill` has settled so far."""
        return sum([self.settled_by_lead[tiles][0] for tiles in range(MAX_TILES + 1)])

    def set_stopping(self, bint stopping):
        """While this is on, `fill` returns at once and leaves its profiles unfinished."""
        self.stopping = stopping

    def fill(self, bytes profiles, int share, int shares):
        """Settle one share of the positions with these profiles, of a byte a color, largest first.

        Every profile one move on must be filled already. The shares may run at once: each writes
        to sections of its own, and reads only bits that no longer change.
        """
        cdef const uint8_t* packed = profiles
        cdef int length = len(profiles), colors = self.ranks.colors, tiles = self.partitions.tiles
        cdef int index, color, lead_tiles = share
        cdef Walk walk = Walk(NULL, Family(0, 0), EMPTY_REST, NULL)
        with nogil:
            while lead_tiles <= tiles:
                walk.settled = self.settled_by_lead[lead_tiles]
                for index in range(length // colors):
                    walk.profile = packed + index * colors
                    for color in range(colors):
                        if is_next(walk.profile, 0, color) and walk.profile[color] <= lead_tiles:
                            walk.family = Family(lead_tiles, walk.profile[color])
                            self.fill_rows(
                                &walk, 0, 1 << color, tiles - lead_tiles, end_of(walk.family)
                            )
                lead_tiles += shares

    cdef void fill_rows(
        self, Walk* walk, int slot, int used, int tiles, uint32_t limit
    ) noexcept nogil:
        """Complete the rest in every way: share `tiles` among unused colors, below `limit`."""
        cdef int colors = self.ranks.colors, open_slots = colors - 1 - slot
        cdef int color, size, stacks, unplaced = 0
        cdef uint32_t number
        if not open_slots:
            if not tiles:
                self.fill_row(walk)
            return
        for color in range(colors):
            unplaced += 0 if used >> color & 1 else walk.profile[color]
        for color in range(colors):
            if self.stopping or not is_next(walk.profile, used, color):
                continue
            stacks = walk.profile[color]
            for size in range(
                max(stacks, (tiles + open_slots - 1) // open_slots),
                min(tiles - unplaced + stacks, self.partitions.all[limit - 1].tiles) + 1,
            ):
                for number in range(FIRST[size][stacks], min(FIRST[size][stacks + 1], limit)):
                    walk.rest.numbers[slot] = number
                    self.fill_rows(walk, slot + 1, used | 1 << color, tiles - size, number + 1)

    cdef void fill_row(self, Walk* walk) noexcept nogil:
        cdef uint64_t origin = self.ranks.origin(walk.family, walk.rest.numbers), alive
        cdef uint32_t first = first_of(walk.family), end = end_of(walk.family)
        # Where the lead's family is tied, a position has two places, and counts in one.
        walk.settled[0] += end - max(first, walk.rest.numbers[0])
        while first < end:
            alive = low_bits(end - first)
            if self.lower is not None:
                alive &= ~self.lower.taken(origin + first)
            alive = self.try_rest_moves(alive, first, walk.family, &walk.rest)
            if alive:
                alive = self.try_lead_moves(alive, first, walk.family, &walk.rest)
                set_window(self.bits, origin + first, alive)
            first += 64

    cdef uint64_t taken(self, uint64_t rank) noexcept nogil:
        return window(self.bits, rank) | (0 if self.lower is None else self.lower.taken(rank))

    # Below, bit i of `alive` stands for the position with lead number `first + i`. It is cleared
    # as soon as a move from there reaches a set position.

    cdef uint64_t try_rest_moves(
        self, uint64_t alive, uint32_t first, Family family, const Rest* rest
    ) noexcept nogil:
        cdef const Partition* all = self.partitions.all
        cdef int slots = self.ranks.colors - 1, top, under, height
        cdef uint32_t moved, merge
        cdef const uint32_t* first_merge = self.partitions.first_merge
        cdef uint64_t shared
        cdef Rest after
        for top in range(slots):
            moved = rest.numbers[top]
            if top and moved == rest.numbers[top - 1]:
                continue
            for merge in range(first_merge[moved], first_merge[moved + 1]):
                after = rest[0]
                after.numbers[top] = self.partitions.merges[merge]
                alive &= ~self.reached(alive, first, 0, family, &after)
                if not alive:
                    return 0
            for under in range(slots):
                shared = all[moved].heights & all[rest.numbers[under]].heights
                while shared and under != top:
                    height = pop_lowest(&shared)
                    after = rest[0]
                    after.numbers[top] = self.partitions.doubled[height][moved]
                    after.numbers[under] = self.partitions.removed[height][rest.numbers[under]]
                    alive &= ~self.reached(alive, first, 0, family, &after)
                    if not alive:
                        return 0
        return alive

    cdef uint64_t try_lead_moves(
        self, uint64_t alive, uint32_t first, Family family, const Rest* rest
    ) noexcept nogil:
        cdef const Partition* all = self.partitions.all
        cdef uint64_t pending, heights, able, found, rank
        cdef uint32_t other
        cdef uint32_t room[MAX_MERGES]
        cdef int slot, height, column, merge
        cdef Numbers merges
        cdef Rest after
        cdef Family changed
        cdef Row row
        if family.stacks > 1:
            changed = Family(family.tiles, family.stacks - 1)
            row = self.ranks.row(changed, rest)
            pending = 0 if self.is_blank(&row, changed) else alive
            while pending:
                column, found = pop_lowest(&pending), 0
                merges = self.partitions.merges_of(first + column, room)
                for merge in range(merges.count):
                    rank = self.ranks.rank_in(&row, merges.at[merge])
                    found |= bit_at(self.bits, rank)
                alive &= ~(found << column)
        for slot in range(self.ranks.colors - 1):
            other = rest.numbers[slot]
            heights = all[other].heights
            while heights and alive:
                height = pop_lowest(&heights)
                able = alive & window(self.partitions.holders[height], first)
                if not able:
                    continue
                after = rest[0]
                after.numbers[slot] = self.partitions.removed[height][other]
                changed = Family(family.tiles + height, family.stacks)
                alive &= ~self.reached(able, first, height, changed, &after)
                after = rest[0]
                after.numbers[slot] = self.partitions.doubled[height][other]
                changed = Family(family.tiles - height, family.stacks - 1)
                alive &= ~self.reached(able & alive, first, -height, changed, &after)
        return alive

    cdef inline uint64_t reached(
        self, uint64_t columns, uint32_t first, int gain, Family family, Rest* rest
    ) noexcept nogil:
        """Which columns reach a set position with this rest, if the lead gains so many tiles."""
        cdef uint64_t found = 0
        cdef uint32_t lead
        cdef int column
        self.ranks.sort(rest)
        cdef Row row = self.ranks.row(family, rest)
        if not gain and not row.overtaken:
            return window(self.bits, row.origin + first)
        if self.is_blank(&row, family):
            return 0
        while columns:
            column = pop_lowest(&columns)
            lead = self.partitions.gaining(first + column, gain)
            found |= bit_at(self.bits, self.ranks.rank_in(&row, lead)) << column
        return found

    cdef inline bint is_blank(self, const Row* row, Family family) noexcept nogil:
        """Most are, one move from a row that has many bits set."""
        return not row.overtaken and not any_between(
            self.bits, row.origin + first_of(family), row.origin + end_of(family)
        )


cdef inline bint is_next(const uint8_t* profile, int used, int color) noexcept nogil:
    """Whether a color is the first unused one with its count of stacks."""
    if used >> color & 1:
        return False
    return color == 0 or profile[color - 1] != profile[color] or used >> (color - 1) & 1
