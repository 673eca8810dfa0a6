/* The node at a place in a chase: a random permutation, as in bench/work/chase.c. */
uint node_at(uint place, uint nodes)
{
    const uint bits = 32 - clz(nodes - 1), mask = (1u << bits) - 1, shift = (bits + 1) / 2;
    do {
        place = place * MIX_A & mask;
        place = (place ^ place >> shift) * MIX_B & mask;
        place = (place ^ place >> shift) * MIX_A & mask;
        place ^= place >> shift;
    } while (place >= nodes);
    return place;
}
