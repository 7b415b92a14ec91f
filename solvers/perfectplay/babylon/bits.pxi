# Arrays of bits, read and written 64 at a time from any place.

cdef void* allocate(uint64_t count, size_t size) except NULL:
    """Zeroed memory. The system lends a large block only page by page, as it is written."""
    cdef void* memory = calloc(max(count, 1), size) if count == <size_t>count else NULL
    if memory == NULL:
        raise MemoryError
    return memory


cdef inline uint64_t words_for(uint64_t bits) noexcept nogil:
    return bits // 64 + 2  # a window may hang over the end


cdef inline uint64_t low_bits(uint32_t count) noexcept nogil:
    return ((<uint64_t>1 << count) if count < 64 else 0) - 1


cdef inline int pop_lowest(uint64_t* bits) noexcept nogil:
    cdef int lowest = lowest_bit(bits[0])
    bits[0] &= bits[0] - 1
    return lowest


cdef inline uint64_t bit_at(const uint64_t* words, uint64_t at) noexcept nogil:
    return words[at // 64] >> at % 64 & 1


cdef inline uint64_t window(const uint64_t* words, uint64_t at) noexcept nogil:
    # Two shifts, because one shift by 64 is undefined in C.
    return words[at // 64] >> at % 64 | words[at // 64 + 1] << 1 << (63 - at % 64)


cdef inline void set_window(uint64_t* words, uint64_t at, uint64_t bits) noexcept nogil:
    cdef uint64_t overhang = bits >> 1 >> (63 - at % 64)
    words[at // 64] |= bits << at % 64
    if overhang:  # otherwise the next word may be another thread's
        words[at // 64 + 1] |= overhang


cdef inline bint any_between(const uint64_t* words, uint64_t start, uint64_t end) noexcept nogil:
    while start + 64 < end:
        if window(words, start):
            return True
        start += 64
    return window(words, start) & low_bits(end - start) != 0
