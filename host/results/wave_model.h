/* What waves of one size predict for columns that are light and heavy in turn. The fit that finds a
 * wave's size and the charts that draw the model both use it. */
#ifndef WAVEPROBE_RESULTS_WAVE_MODEL_H
#define WAVEPROBE_RESULTS_WAVE_MODEL_H

/* The share of waves that hold lanes of two columns. The width is a whole number of work-items. */
double wave_model_mixed_share(unsigned wave, double width);

/* The time, relative to all heavy, where the light path is free. */
double wave_model_time(unsigned wave, double width);

#endif
