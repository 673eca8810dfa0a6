# Reads Oclgrind's instruction counts, and holds the difference between each kernel's two launches
# to the line that tiny_launches prints after them.

function lanes(call) {
    return match(call, /(Dv|[.]v)[0-9]+/) ? substr(call, RSTART + 2, RLENGTH - 2) : 1
}

function add(operation, amount) {
    count[launches, operation] += amount
}

$1 == "first" || $1 == "second" { launches++ }
/^Instructions executed/ { timed = /'probe'/ }
$1 == "exempt:" { print }
!timed && $1 != "declared" { next }
$3 == "call" && $4 ~ /^_Z[0-9]+atom(ic)?_add/ { add("atomic", $1) }
$3 == "call" && $4 ~ /^_Z11read_imagef/ { add("fetch", $1) }
$3 == "call" && $4 ~ /^_Z[0-9]+(sqrt|native_(rsqrt|exp2|cos))/ { add("function", $1 * lanes($4)) }
$3 == "add" { add("int_add", $1) }
$3 == "fdiv" { add("function", $1) }
$3 == "mul" || $3 == "call" && $4 ~ /^_Z5mad24/ { add("int_multiply", $1) }
$3 == "load" && $4 == "constant" { add("global_load_byte", substr($5, 2)) }
$3 == "call" && $4 ~ /^(_Z3(mad|fma)(Dv[0-9]+_)?f|llvm.fmuladd.*f32)/ { add("fp32_madd", $1 * lanes($4)) }
$3 == "call" && $4 ~ /^(_Z3(mad|fma)(Dv[0-9]+_)?d|llvm.fmuladd.*f64)/ { add("fp64_madd", $1 * lanes($4)) }
$3 == "call" && $4 ~ /^_Z3max/ { add("int_max", $1); add("scalar_max", $1) }
$3 == "load" || $3 == "store" { add($4 "_" $3 "_byte", substr($5, 2)) }

$1 == "declared" {
    executed = count[launches, $3] - count[launches - 1, $3]
    # Oclgrind doesn't say how wide a multiplication is, and the kernel's name ends with its lanes.
    if ($3 == "int_multiply") executed *= parts[split($2, parts, "-")]
    # The one work-item also counts its two further iterations.
    if ($3 == "int_add") executed -= 2
    checked++
    if (executed != $4 || NF > 4) {
        print "executed " executed ", but " $0
        wrong++
    }
}

END {
    print checked + 0 " kernels checked, " wrong + 0 " wrong"
    exit wrong || !checked
}
