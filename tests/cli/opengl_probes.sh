#!/usr/bin/env bash
# The OpenGL probes are probes like the others, in every command.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
needs_opengl

# drawing ARGUMENT...: with two threads, for which llvmpipe's timer is false.
drawing() {
    on_renderer 8 env LP_NUM_THREADS=2 "$WAVEPROBE" "$@" -d llvmpipe
}

until_answered run 'pixel_vliw.fp32_rate fill.rgba8 fill.rgba16f_blended geometry.culled geometry.tessellated pixels.saving_at_8' \
    exits 0 drawing run --quick -o run
same "$(sed -n 's/^revision\.\([a-z_]*\),.*/\1/p' run/run.csv | xargs)" 'pixels vertices pixel_vliw fill geometry' "the probes that ran"
lacks run/samples.csv ,failed,
for name in pixel_vliw.fp32_rate fill.{rgba8,rgba16f_blended} geometry.{culled,tessellated}; do
    measured run "$name"
done
has run/run.csv 'opengl.driver_version,Mesa '
has run/run.csv timer.fill,host
lacks run/run.csv uuid
for probe in pixels vertices pixel_vliw fill geometry; do
    xmllint --noout "run/$probe.svg"
    has run/report.html "id=\"$probe\""
    exits 0 "$WAVEPROBE" explain "$probe"
done
has run/chip.svg Gpixel/s
exits 0 "$WAVEPROBE" compare run run --csv
has out fill,rgba8,

# The article's graph comes from the article's own test, and from `branch` only for a run without it.
exits 0 "$WAVEPROBE" articles run --article 4870
has out 'pixels.svg draws this'
lacks out 'branch.svg draws this'

# An edited shader is built, and its picture is still checked.
exits 0 drawing kernels fill -o shaders
sed -i 's/layer & 3/layer \& 1/' shaders/fill-rgba8_blended-4.glsl
exits 1 drawing run --point fill.rgba8_blended:4 --point fill.rgba8:4 --kernels shaders --quick -o edited
grep -q '^rgba8_blended,.*failed.*wrong output' edited/fill.csv || fail "the wrong edit passes"
grep -q '^rgba8,4,B,[0-9]' edited/fill.csv || fail "the other point has no value"
echo 'no shader' >>shaders/fill-rgba8-4.glsl
exits 1 drawing run --point fill.rgba8:4 --kernels shaders --quick -o broken
has broken/fill.log 'Build log of VERTEX_STAGE'

exits 0 drawing run fill --build-options -cl-fast-relaxed-math -o options
has options/findings.csv 'takes no build options'

exits 0 drawing versus --point pixel_vliw.chains:4 --quick --time-limit 1 --new SOME_NAME=1 --csv -o turns
grep -Eq '^pixel_vliw,chains:4,[0-9.]+,[0-9.]+,' out || fail "versus has no value for both sides"

# The claim that sets a GTX 280 against a 9800 GTX needs both. These figures are made up.
typed gtx280 'device_name,GeForce GTX 280/PCIe/SSE2|device_type,GPU' pixels,saving_at_8,30,ok, vertices,granularity,16,ok,
typed gtx9800 'device_name,NV92|device_type,GPU' pixels,saving_at_8,12,ok,
typed hd3870 'device_name,ATI Radeon HD 3870|device_type,GPU' pixels,wave_size,64,ok, pixel_vliw,width,5,ok,
exits 0 "$WAVEPROBE" articles gtx280 --csv
has out 'a larger gain,,inconclusive,'
has out ',16,16,reproduced,'
exits 0 "$WAVEPROBE" articles gtx280 gtx9800 hd3870 --csv
has out 'a larger gain,18,reproduced,'
has out 'HD 3870 and HD 4870,64,64,reproduced,'
sed -i s/12/29/ gtx9800/findings.csv
exits 0 "$WAVEPROBE" articles gtx280 gtx9800 --csv
has out 'a larger gain,1,differs,'
