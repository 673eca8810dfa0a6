/* The back end of a build that found no headers for OpenCL. It gives sources, and has no device. */
#include "opencl/reference_work.h"
#include "opencl/source.h"
#include "probe/backend.h"

const struct backend opencl_backend = {.title = "OpenCL",
                                       .source_ending = ".cl",
                                       .source = source_of,
                                       .reference_kernel = opencl_reference_kernel};
