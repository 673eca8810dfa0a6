/* Says whether it was compiled for the wave size WANTED, by writing YES or NO. */
#if defined(__AMDGCN__) && HAS_BUILTIN(__builtin_amdgcn_wavefrontsize)
#define WAVE __builtin_amdgcn_wavefrontsize()
#elif defined(__AMDGCN_WAVEFRONT_SIZE)
#define WAVE __AMDGCN_WAVEFRONT_SIZE
#elif defined(cl_khr_subgroups) || defined(__opencl_c_subgroups)
#define WAVE get_max_sub_group_size()
#else
#define WAVE 0
#endif

__kernel void probe(PROBE_ARGUMENTS)
{
    out[get_global_id(0)] = WAVE == WANTED ? YES : NO;
}
