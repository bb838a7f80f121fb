# The most points that can follow each play of a table graph, if the pile always had the right card.
#
# A run that is already n long gains 2 n more with each further card. So a play that goes on with it
# is worth at most its points as the start of a run, plus 2 n times the longest run that it starts.

from garden_golf._kernel.rules.position cimport RANKS, Deal
from garden_golf._kernel.solvers.points.scoring cimport Peaks, bonus_at
from garden_golf._kernel.solvers.table_graph cimport MOST_PLAYS, TableGraph, first_play
from garden_golf._kernel.support.bits cimport i16, u8, u16, u32
from garden_golf._kernel.support.lanes cimport LANES, Lanes, least, load, repeat, store


cdef struct Ceiling:
    i16 points      # with the peaks' bonus
    u8 length


cdef struct Ceilings:
    Ceiling of_play[MOST_PLAYS]
    u16 target[MOST_PLAYS]          # the table that a play leads to


cdef inline void find_ceilings(
    Ceilings* ceilings, const TableGraph* graph, const Deal* deal, const Peaks* peaks,
    int first_level,
) noexcept nogil:
    # These rows have a lane for each top rank. They are negated, so that `least` finds the most.
    cdef i16 goes_on[RANKS + 1][LANES]
    cdef i16 points_on[LANES]
    cdef i16 length_on[LANES]
    cdef Lanes points, length, fits
    cdef const Ceiling* out
    cdef u32 table, play, way, first
    cdef int level, rank, top, fresh
    for rank in range(RANKS + 1):
        for top in range(LANES):
            goes_on[rank][top] = -(deal.game.goes_on[rank] >> top & 1)
    for level in range(deal.game.places, first_level, -1):
        first = first_play(graph, level - 1)
        for table in range(graph.groups[level][0], graph.groups[level + 1][0]):
            points = length = repeat(0)
            fresh = bonus_at(peaks, graph.tables[table])
            for play in range(graph.first_out[table], graph.first_out[table + 1]):
                out, fits = &ceilings.of_play[play], load(goes_on[deal.rank[graph.places[play]]])
                fresh = max(fresh, out.points)
                points = least(False, points, repeat(-out.points - 2 * out.length) & fits)
                length = least(False, length, repeat(-out.length) & fits)
            store(points_on, points)
            store(length_on, length)
            for way in range(graph.first_in[table], graph.first_in[table + 1]):
                play = first + graph.incoming[way]
                top = deal.rank[graph.places[play]]
                ceilings.of_play[play].points = 1 + max(fresh, -points_on[top])
                ceilings.of_play[play].length = 1 - length_on[top]
                ceilings.target[play] = table
