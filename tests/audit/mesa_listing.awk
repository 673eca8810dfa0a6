# Turns what Mesa prints while it builds a kernel into assembly that timed_loop.awk can read.
#
# rusticl builds each kernel twice. The second is the one for launches with no offset, like ours.

function start() {
    lines = 0
    block = ""
    reading = 1
}

function keep(text) {
    line[++lines] = text
}

# Where LLVM is the back end, the listing names no branch's target. Each block but the first is
# then taken for a loop, and so is the whole kernel.
function end_block() {
    if (block != "" && !is_first) keep("s_nop " block)
}

function start_block() {
    end_block()
    is_first = block == ""
    keep((block = ".L" NR) ":")
}

/^Internal shader/ { is_internal = 1 }

/^Shader main disassembly/ {
    if (!is_internal) start()
    is_own = !is_internal
    is_internal = 0
    next
}

is_own && /^VGPRS:/ { keep("; NumVgprs: " $2) }
is_own && /^Spilled [SV]GPRs: [1-9]|^Scratch: [1-9]/ { keep("; ScratchSize: 1") }

reading && /^[*][*][*] SHADER STATS/ {
    end_block()
    if (block != "") keep("s_nop .Lkernel")
    reading = 0
}

# For TeraScale, each step of the compiler prints the whole shader.
/^Shader: / {
    getline
    reading = 0
    if ($0 == "CS") start()
    next
}
/^Shader after|^DRM_SHIM/ { if (is_r600) reading = 0; next }

!reading { next }

/^CHIPCLASS/ { is_r600 = 1 }

is_r600 {
    sub(/^ */, "")
    if (/^LOOP_BEGIN/) keep((open[++depth] = ".L" NR) ":")
    else if (/^LOOP_END/) keep("LOOP_END " open[depth--])
    else if (/^ALU_GROUP_BEGIN/) mark = " * "
    else if (sub(/^([xyzwt]: )?ALU /, "")) { keep($0 mark); mark = "" }
    else if (!/^(ALU_GROUP|BLOCK|CHIPCLASS|SHADER)/) keep($0)
    next
}

/^main:/ { keep(".Lkernel:"); next }

/^BB[0-9]+_[0-9]+:/ { start_block(); next }

# ACO folds a run of equal instructions into one line.
/then repeated/ {
    for (i = $3; i > 0; i--) keep(line[lines])
    next
}

{
    sub(/[ \t]*;.*/, "")
    sub(/^[ \t]*/, "")
    sub(/BB[0-9]+/, ".L&")
    keep($0)
    if (block != "" && /^s_c?branch/) start_block()
}

END {
    for (i = 1; i <= lines; i++) print line[i]
    exit lines ? 0 : 2
}
