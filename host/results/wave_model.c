#include "results/wave_model.h"

#include "base/stats.h"

#include <math.h>

double wave_model_mixed_share(unsigned wave, double width)
{
    return width < wave ? 1 : (wave - stats_gcd(wave, (unsigned)fmod(width, wave))) / width;
}

double wave_model_time(unsigned wave, double width)
{
    return (1 + wave_model_mixed_share(wave, width)) / 2;
}
