/* Every series runs the same kernel. Only the table that maps work-items to pixels differs. */
#include "divergence.h"
