# Points, in hundreds: n² for each run of n cards, and a bonus that rises with the peaks cleared.

from garden_golf._kernel.rules.position cimport DRAW, Game, lone_places
from garden_golf._kernel.support.bits cimport bit, count_bits, u8, u64


cdef enum:
    POINTS_UNIT = 100
    FIRST_PEAK = 5
    SECOND_PEAK = 10
    LATER_PEAK = 50


cdef struct Peaks:
    u64 places      # those that cover no other
    int earned      # before the position


cdef inline int bonus_at(const Peaks* peaks, u64 left) noexcept nogil:
    cdef int gone = count_bits(peaks.places & ~left)
    cdef int bonus = FIRST_PEAK * (gone > 0) + SECOND_PEAK * (gone > 1)
    return bonus + LATER_PEAK * max(gone - 2, 0) - peaks.earned


cdef inline Peaks find_peaks(const Game* game, u64 left) noexcept nogil:
    cdef Peaks peaks = Peaks(lone_places(game.below, bit(game.places) - 1), 0)
    peaks.earned = bonus_at(&peaks, left)
    return peaks


cdef inline int points_of(const Peaks* peaks, u64 left, const u8* line, int count) noexcept nogil:
    cdef int i, points = 0, length = 0
    for i in range(count):
        length = 0 if line[i] == DRAW else length + 1
        points += max(2 * length - 1, 0)
        left &= ~bit(line[i])
    return points + bonus_at(peaks, left)
