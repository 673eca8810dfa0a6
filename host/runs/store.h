/* Writes what an analysis has derived. Nothing that a person wrote or changed is lost. */
#ifndef WAVEPROBE_RUNS_STORE_H
#define WAVEPROBE_RUNS_STORE_H

#include "runs/analyze.h"

/* Writes findings.csv, and the curves that come from samples. */
bool store_analysis(struct analysis *analysis, struct error *error);

/* Gives a folder of typed curves a run.csv that names its card. */
bool store_device_name(struct arena *arena, const char *folder, const char *name,
                       struct error *error);

#endif
