#!/usr/bin/env bash
# A further API takes a folder, a line in kinds.h and one in CMakeLists.txt. This one has no optional
# capability, and its one device is made up.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

cp -r "$SOURCE"/{CMakeLists.txt,bench,cmake,host,kernels,packaging,scripts} .
mkdir host/paper
cat >host/paper/backend.c <<'BACKEND'
#include "probe/backend.h"

static struct properties described(struct arena *arena)
{
    struct properties device = {0};
    properties_set(arena, &device, "platform_name", "Paper");
    properties_set(arena, &device, "device_name", "Made-up card");
    return device;
}

static const char *source(struct arena *arena, const struct program *program)
{
    return text_format(arena, "a note on %s\n", program->file);
}

static bool load(const char *driver, struct error *error)
{
    return !driver || error_set(error, EXIT_NO_DEVICE, "it has no drivers");
}

static const char *list(struct arena *arena, struct device_place first, const struct device_listener *listener)
{
    struct properties device = described(arena);
    listener->entry(listener->context, first);
    listener->properties(listener->context, &device);
    return NULL;
}

static const char *find(struct arena *arena, struct device_place place, struct executor *executor)
{
    *executor = (struct executor){.device = described(arena)};
    return place.device == 0 ? NULL : "there is no such device";
}

static const char *succeed(struct executor *executor)
{
    return executor ? NULL : "there is no executor";
}

static void close_device(struct executor *executor)
{
    (void)executor;
}

const struct backend paper_backend = {.title = "Paper", .source_ending = ".txt", .source = source, .load = load, .list = list,
                                      .find = find, .open = succeed, .close = close_device, .try_build = succeed};
BACKEND
sed -i 's/^#define EACH_API(X) .*/& X(PAPER, paper)/' host/probe/kinds.h
sed -i 's|^waveprobe_backend(host/opencl.*|&\nwaveprobe_backend(host/paper)|' CMakeLists.txt
sed -i 's/\.id = "texture",/& .api = API_PAPER,/' bench/texture.c
exits 0 cmake -B build -DCMAKE_BUILD_TYPE=None -DWAVEPROBE_STRICT=ON
exits 0 cmake --build build

exits 0 on_pocl build/waveprobe devices --csv
same "$(cut -d, -f2,7 out | tail -n +2 | xargs)" 'Portable Computing Language,ok Paper,ok' "the devices"
exits 0 env WAVEPROBE_OPENCL_LIBRARY="$WORK/none.so" build/waveprobe devices
has out 'Made-up card [default]'

exits 0 build/waveprobe kernels texture launch -o sources
same "$(cat sources/texture-*.txt | sort -u)" 'a note on texture' "the source from the new API"
grep -q __kernel sources/launch-*.cl || fail "OpenCL's sources are missing"

# Each probe runs only through its own API.
until_answered run launch.round_trip exits 0 on_pocl build/waveprobe run texture launch --quick -d 0 -o run
measured run launch.round_trip
stands run texture.nearest unsupported
has out 'lacks the API'
exits 0 on_pocl build/waveprobe run launch -d made-up -o other
stands other launch.round_trip unsupported

# built_without API [CMAKE-OPTION...]: a build that finds none of that API's headers.
built_without() {
    exits 0 cmake -B build -U "$1_INCLUDE_DIR" -DCMAKE_IGNORE_PATH='/usr/include;/include' "${@:2}"
    has err "The headers of ${1,,} were not found"
    exits 0 cmake --build build
}
needs_opengl
built_without OPENGL
exits 0 on_pocl env -u WAVEPROBE_OPENGL_LIBRARY build/waveprobe run launch --quick -o no-opengl
exits 0 on_pocl env -u WAVEPROBE_OPENGL_LIBRARY build/waveprobe devices
lacks out llvmpipe\ \(
built_without OPENCL -DOPENGL_INCLUDE_DIR=/usr/include
until_answered no-opencl geometry.culled exits 0 on_renderer 4 build/waveprobe run geometry --quick -d llvmpipe -o no-opencl
measured no-opencl geometry.culled
