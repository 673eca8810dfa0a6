# Finds the timed loop in assembly: of the innermost loops, the one with the most of an operation.
#
#   awk -v isa=ISA -v operation=NAME -f timed_loop.awk instructions.txt kernel.s
#
# Prints: the operation's count; the percentage of the loop's instructions that do it, hints and
# waits aside; its count for each VLIW bundle; the percentage that is dual-issued; barriers in the
# loop; conditional branches that can skip the loop inside an outer one; and spills anywhere.

function weight(name, text,    row) {
    for (row = 1; row <= rules; row++) {
        if (rule_name[row] == name && text ~ rule_pattern[row]) return rule_weight[row]
    }
    return 0
}

function total(name, from, to,    at, sum) {
    for (at = from; at <= to; at++) sum += weight(name, code[at])
    return sum + 0
}

function add_loop(from) {
    loop_from[++loops] = from
    loop_to[loops] = count
}

function encloses(outer, inner) {
    return outer != inner && loop_from[outer] <= loop_from[inner] && loop_to[outer] >= loop_to[inner]
}

# R600 keeps its control flow apart from the clauses that it names, so they are put in place here.
function join_clauses(    step, word, at, depth, open) {
    for (step = 1; step <= steps; step++) {
        split(flow[step], word, /[ ,]+/)
        code[++count] = flow[step]
        if (word[1] ~ /^LOOP_START/) open[++depth] = count
        if (word[1] == "END_LOOP") add_loop(open[depth--])
        clause = substr(word[3], 2)
        for (at = 1; word[1] ~ /^(ALU|TEX)/ && at <= clause_size[clause]; at++) {
            code[++count] = clause_code[clause, at]
        }
    }
}

NR == FNR {
    if ($1 == isa) {
        rule_name[++rules] = $2
        rule_weight[rules] = $3
        rule_pattern[rules] = $4
    }
    next
}

isa == "r600" {
    if (/clause starting at/) clause = $NF + 0
    else if (/^\t  [A-Z]/) clause_code[clause, ++clause_size[clause]] = substr($0, 4)
    else if (/^\t[A-Z]/) flow[++steps] = substr($0, 2)
    next
}

{
    spills += weight("spill", $0)
    sub(/^[ \t]*(\/\*[0-9a-f]+\*\/)?[ \t]*[{]?[ \t]*(@!?[%A-Za-z0-9]+[ \t]+)?/, "")
}

/^[.$]L[A-Za-z0-9_]+:/ {
    label[substr($0, 1, index($0, ":") - 1)] = count + 1
    next
}

/^[A-Za-z]/ {
    halves = split($0, half, / :: /)
    for (i = 1; i <= halves; i++) code[++count] = half[i]
    if (match($0, /[.$]L[A-Za-z0-9_]+/) && substr($0, RSTART, RLENGTH) in label) {
        add_loop(label[substr($0, RSTART, RLENGTH)])
    }
}

END {
    if (isa == "r600") join_clauses()
    for (i = 1; i <= loops; i++) {
        innermost = 1
        for (j = 1; j <= loops; j++) if (encloses(i, j)) innermost = 0
        found = innermost ? total(operation, loop_from[i], loop_to[i]) : 0
        if (found > most) { most = found; timed = i }
    }
    for (at = loop_from[timed]; timed && at <= loop_to[timed]; at++) {
        wanted = weight(operation, code[at]) > 0
        doing += wanted
        dual += wanted && code[at] ~ /^v_dual_/
        instructions += !weight("idle", code[at])
        bundles += code[at] ~ / [*] /
    }
    for (i = 1; i <= loops; i++) {
        if (timed && loop_from[i] < loop_from[timed] && loop_to[i] >= loop_from[timed]) {
            skips += total("branch", loop_from[i], loop_from[timed] - 1)
        }
    }
    if (!timed) loop_to[timed] = -1
    printf "%d %d %.2f %d %d %d %d\n", most, timed ? 100 * doing / instructions : 0,
        bundles ? most / bundles : 0, timed ? 100 * dual / doing : 0,
        total("barrier", loop_from[timed], loop_to[timed]), skips, spills + total("spill", 1, count)
}
