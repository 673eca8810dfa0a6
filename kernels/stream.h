/* Adding up what a stream reads. The host defines (see bench/work/stream.c):
 *   WIDTH        the work-items in a stream
 *   ELEMENT      the type of one access, with LANES words
 *   STRIDE       the elements between neighbouring work-items
 *   TILE         the elements that a stream moves in one iteration
 *   ACCESSES(X)  X(offset) for each access of an iteration
 */
#define ADD_1(v) (v)
#define ADD_2(v) (v.x + v.y)
#define ADD_4(v) (ADD_2(v.lo) + ADD_2(v.hi))
#define ADD_8(v) (ADD_4(v.lo) + ADD_4(v.hi))
#define ADD_16(v) (ADD_8(v.lo) + ADD_8(v.hi))
#define ADD_LANES(v) PASTE(ADD_, LANES)(v)
