/* The build defines WAVEPROBE_VERSION, from the project's version in CMakeLists.txt. */
#ifndef WAVEPROBE_BASE_VERSION_H
#define WAVEPROBE_BASE_VERSION_H

/* The commit that this was built from; "unknown" where the source came without it. */
const char *version_commit(void);

#endif
