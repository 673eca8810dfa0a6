#!/usr/bin/env bash
# Mesa's software renderers shade pixels and vertices in waves whose shapes are known.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
needs_opengl

for row in 4:2:2 8:4:2; do
    IFS=: read -r lanes width height <<<"$row"
    until_answered "$lanes" 'pixels.wave_size vertices.granularity' \
        exits 0 on_renderer "$lanes" "$WAVEPROBE" run pixels vertices --quick -d llvmpipe -o "$lanes"
    is "$lanes" pixels.wave_width "$width"
    is "$lanes" pixels.wave_height "$height"
    is "$lanes" pixels.wave_size "$lanes"
    is "$lanes" vertices.granularity "$lanes"
    grep -qE "Wavefront size +$lanes +in pixel shaders" out || fail "the summary doesn't say where its wave size is from"
    grep -qE "Branch granularity +$lanes +in vertex shaders" out || fail "the summary doesn't say where its granularity is from"
    has "$lanes/chip.svg" "$width × $height pixels"
done

# With one cache for both widths, Mesa would run the first width's code at the second.
for lanes in 8 4; do
    until_answered shared vertices.granularity exits 0 on_renderer $lanes env -u MESA_SHADER_CACHE_DIR \
        XDG_CACHE_HOME="$WORK" "$WAVEPROBE" run vertices --quick -d llvmpipe -o shared
    is shared vertices.granularity $lanes
done

until_answered soft vertices.granularity exits 0 on_renderer softpipe "$WAVEPROBE" run vertices geometry --quick -d softpipe -o soft
is soft vertices.granularity 4
stands soft geometry.tessellated unsupported
