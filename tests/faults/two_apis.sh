#!/usr/bin/env bash
# Devices under OpenCL, OpenGL or both. PoCL and llvmpipe pass for the two drivers of one card.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"
needs_opengl

export WAVEPROBE_OPENGL_LIBRARY=$BUILD/tests/libegl_layer.so MESA_SHADER_CACHE_DIR=$CACHES/mesa

# lists 'TYPE,DEFAULT,APIS...' COMMAND...
lists() {
    exits 0 "${@:2}" devices --csv
    same "$(sed -nE 's/.*,(CPU|GPU),.*,([01]),[^,]*,([a-z ]*)$/\1,\2,\3/p' out | xargs)" "$1" "the devices"
}

# A software renderer runs only when it is named.
lists 'CPU,1,opencl CPU,0,opengl' faulty ''
exits 0 faulty '' run --point launch.round_trip:1 --quick -d all -o all
lacks all/run.csv llvmpipe
exits 0 faulty '' run geometry -o unnamed
stands unnamed geometry.drawn unsupported
has err "Another device has OpenGL: \`-d 1\` chooses llvmpipe"
WAVEPROBE_OPENCL_LIBRARY=none refuses 3 'cannot load OpenCL' "$WAVEPROBE"
OCL_ICD_VENDORS=$WORK refuses 3 'no usable OpenCL device' "$WAVEPROBE" run -d all

# Where one name fits a device under each API, the probes decide.
exits 0 on_llvmpipe 8 "$WAVEPROBE" kernels launch -d llvmpipe -o by-name
has out 'on rusticl'
exits 0 on_llvmpipe 8 "$WAVEPROBE" run --point geometry.culled:1 --quick -d llvmpipe -o drawn
has drawn/run.csv opengl.renderer

# A card with only OpenGL comes last, and is the default unless the probes need OpenCL.
export GL_RENDERER='Made-up card'
lists 'CPU,0,opencl GPU,1,opengl' faulty ''
has err 'No GPU has OpenCL'
exits 0 faulty '' run --point launch.round_trip:1 --quick -o needs-opencl
has needs-opencl/run.csv device_type,CPU

# as_card ARGUMENT...: PoCL as a GPU at 0000:03:00.0, with a UUID.
as_card() {
    POSE_1000=u64:4 POSE_1030=${EXTENSIONS:-cl_khr_device_uuid} POSE_106A=fifteen-letters POSE_4008=u32:3 POSE_4009=u32:0 faulty "${FAULTS:-}" "$@"
}
lists 'GPU,1,opencl GPU,0,opengl' as_card
GL_UUID=another-card lists 'GPU,1,opencl GPU,0,opengl' as_card
GL_UUID=fifteen-letters lists 'GPU,1,opencl opengl' as_card

mkdir -p sys/class/drm/card{0,1} sys/devices/0000:0{3,4}:00.0
ln -s "$WORK/sys/devices/0000:03:00.0" sys/class/drm/card0/device
ln -s "$WORK/sys/devices/0000:04:00.0" sys/class/drm/card1/device
export WAVEPROBE_SYSFS=$WORK/sys
EXTENSIONS=cl_nv_device_attribute_query GL_FILE=/dev/dri/card0 lists 'GPU,1,opencl opengl' as_card
EXTENSIONS=cl_nv_device_attribute_query GL_FILE=/dev/dri/card1 lists 'GPU,1,opencl GPU,0,opengl' as_card

# Mesa falls back to software on a card that it has no driver for.
EXTENSIONS=cl_nv_device_attribute_query GL_FILE=/dev/dri/card0 GL_RENDERER=llvmpipe lists 'GPU,1,opencl' as_card
has err "OpenGL doesn't work on the card at 0000:03:00.0"

# One run holds both APIs' probes and drivers, and no UUID.
export GL_UUID=fifteen-letters
exits 0 as_card run --point launch.round_trip:1 --point geometry.culled:1 --quick -o both
grep -q '^culled,1,,[0-9]' both/geometry.csv || fail "the card's OpenGL gave no value"
grep -q '^round_trip,1,[^,]*,[0-9]' both/launch.csv || fail "the card's OpenCL gave no value"
has both/run.csv 'opengl.driver_version,Mesa '
has both/run.csv 'platform_name,Portable'
lacks both/run.csv 6669667465656e

for fault in crash_listing no_context; do
    GL_FAULT=$fault lists 'GPU,1,opencl' as_card
    has err "OpenGL doesn't work"
done

# A broken OpenGL fails the probes that were named, and never a plain run. That run is of a program
# with one probe for each API.
for fault in crash_drawing draw_nothing; do
    GL_FAULT=$fault exits 1 as_card run geometry --quick -o "named-$fault"
    GL_FAULT=$fault WAVEPROBE=$BUILD/tests/waveprobe_two_probes exits 0 as_card run -o "plain-$fault" --quick
    stands "plain-$fault" geometry.drawn failed
    has "plain-$fault/run.csv" revision.texture
done
