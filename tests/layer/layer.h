/* An OpenCL layer that makes a good driver misbehave. Load it with OPENCL_LAYERS, and set:
 *
 *   FAULTS         the faults, as words; some take a number, as in "timer_percent=90"
 *   FAULT_DEVICE   if set, only a device whose name starts with this is faulty
 *   FAULT_SOURCE   if set, the faults begin once a program holds this text
 *   FAULT_TASK     if set, only a worker with this task, such as "revisit", is faulty
 *   EXCLUSIVE_LOCK with the fault "exclusive", a file that stands for the device
 *   POSE_<hex>     what the device answers to the query with that number
 *   POSE_BINARY    a file to give out as the binary of every program
 *   REPLAY         a description of other devices to show in place of the real one (see replay.c)
 */
#ifndef WAVEPROBE_TESTS_LAYER_H
#define WAVEPROBE_TESTS_LAYER_H

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>
#include <stdbool.h>

extern const cl_icd_dispatch *driver;

/* Says which device the calls that follow are for, and what they build. */
void layer_note_device(cl_device_id device);
void layer_note_source(const char *source);

bool fault(const char *name);
double fault_number(const char *name, double otherwise);

/* Crashes or hangs, given "crash_<stage>" or "hang_<stage>". */
void fault_die(const char *stage);

/* For what a real driver would punish in some obscure way. */
void layer_object(const char *offence);

cl_int layer_answer(const void *answer, size_t answer_bytes, size_t room_bytes, void *value,
                    size_t *needed_bytes);

double layer_local_bytes(cl_kernel kernel);

void hook_queries(cl_icd_dispatch *table);
void hook_building(cl_icd_dispatch *table);
void hook_commands(cl_icd_dispatch *table);
void hook_replay(cl_icd_dispatch *table, const char *path);

#endif
