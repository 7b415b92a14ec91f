# A search from the start forward. It stops at the first winning move, and so skips most positions.
# That pays with many colors, where a row is too narrow for `Plane` to gain much from it.

cdef struct Position:
    uint32_t numbers[MAX_COLORS]  # downward, so the lead comes first
    uint64_t rank

cdef struct Descent:
    # What one thread has to itself.
    int share, shares
    int effort  # how many more positions it may settle
    Position* end  # of the moves that wait, from every position on the path

cdef enum Verdict:
    UNKNOWN
    LOST
    WON


@cython.final
cdef class Verdicts:
    """Two bits for each position: lost, won, or not searched."""

    cdef Ranks ranks
    cdef Partitions partitions
    cdef uint8_t* verdicts
    cdef readonly uint64_t settled

    def __cinit__(self, Ranks ranks not None):
        self.ranks, self.partitions = ranks, ranks.partitions
        self.verdicts = <uint8_t*>allocate(ranks.size // 4, sizeof(uint8_t))

    def __dealloc__(self):
        free(self.verdicts)

    def wins(self, shape, int effort, int share=0, int shares=1):
        """Whether the player to move wins, or None if `effort` more positions do not settle it.

        The shares may run at once. Each starts elsewhere among the moves, and all use what any has
        found. Of two writes to one byte, one may be lost, which only leaves a position unknown.
        """
        cdef Position start
        cdef Verdict verdict
        self.ranks.check(shape)
        memset(&start, 0, sizeof(Position))
        for color, heights in enumerate(shape):
            start.numbers[color] = self.partitions.number_of(heights)
        cdef Position* waiting = <Position*>allocate(MAX_TILES * MAX_MOVES, sizeof(Position))
        cdef Descent descent = Descent(share, shares, effort, waiting)
        with nogil:
            self.place(&start)
            verdict = self.search(&descent, &start)
        free(waiting)
        self.settled += effort - descent.effort
        return None if verdict == UNKNOWN else verdict == WON

    cdef Verdict search(self, Descent* descent, Position* position) noexcept nogil:
        cdef Verdict verdict = self.recall(position)
        if verdict != UNKNOWN or descent.effort <= 0:
            return verdict
        cdef Position* moves = descent.end
        verdict = WON if self.list_moves(descent, position) else self.try_moves(descent, moves)
        descent.end = moves
        if verdict != UNKNOWN:
            self.verdicts[position.rank // 4] |= verdict << position.rank % 4 * 2
            descent.effort -= 1
        return verdict

    cdef Verdict try_moves(self, Descent* descent, Position* moves) noexcept nogil:
        cdef int index, count = self.order(moves, descent.end - moves), others = count - 1
        cdef int skipped = others * descent.share // descent.shares
        cdef Verdict reply
        for index in range(count):
            # If the first move fails, all are likely to, so each thread goes on from another.
            reply = self.search(
                descent, moves + 1 + (index - 1 + skipped) % others if index else moves
            )
            if reply != WON:
                return WON if reply == LOST else UNKNOWN
        return LOST

    cdef int order(self, Position* moves, int listed) noexcept nogil:
        """Count the moves that may win, and put them first, by rank.

        A low rank has a small lead. Always heading that way, lines meet again and share their work.
        """
        cdef int index, at, count = 0
        cdef Position move
        for index in range(listed):
            move, at = moves[index], count
            if self.recall(&move) != WON:
                while at and moves[at - 1].rank > move.rank:
                    moves[at] = moves[at - 1]
                    at -= 1
                moves[at] = move
                count += 1
        return count

    cdef bint list_moves(self, Descent* descent, Position* position) noexcept nogil:
        """Add its moves to those that wait, but stop and say so if one is known to win."""
        cdef const Partition* all = self.partitions.all
        cdef const uint32_t* numbers = position.numbers
        cdef uint32_t room[MAX_MERGES]
        cdef int top, under, merge, height
        cdef uint64_t shared
        cdef Numbers merges
        cdef Position* after
        # Covering the lead comes first: that leads to low ranks, which are the most searched.
        for under in range(self.ranks.colors):
            if under and numbers[under] == numbers[under - 1]:
                continue  # its twin stands for it
            for top in range(self.ranks.colors):
                if top and top - 1 != under and numbers[top] == numbers[top - 1]:
                    continue
                shared = all[numbers[top]].heights & all[numbers[under]].heights
                while shared and top != under:
                    height = pop_lowest(&shared)
                    after = add_copy(descent, position)
                    after.numbers[top] = self.partitions.doubling(numbers[top], height)
                    after.numbers[under] = self.partitions.without(numbers[under], height)
                    self.place(after)
                    if self.recall(after) == LOST:
                        return True
            merges = self.partitions.merges_of(numbers[under], room)
            for merge in range(merges.count):
                after = add_copy(descent, position)
                after.numbers[under] = merges.at[merge]
                self.place(after)
                if self.recall(after) == LOST:
                    return True
        return False

    cdef inline void place(self, Position* position) noexcept nogil:
        sort_down(position.numbers, MAX_COLORS)
        cdef uint32_t lead = position.numbers[0]
        position.rank = self.ranks.origin(self.ranks.family_of(lead), position.numbers + 1) + lead

    cdef inline Verdict recall(self, const Position* position) noexcept nogil:
        return <Verdict>(self.verdicts[position.rank // 4] >> position.rank % 4 * 2 & 3)


cdef inline Position* add_copy(Descent* descent, const Position* position) noexcept nogil:
    descent.end[0] = position[0]
    descent.end += 1
    return descent.end - 1
