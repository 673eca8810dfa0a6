# Reads what Mesa prints of a TeraScale shader, and prints two figures for the innermost loop with the
# most of an operation: their count for each bundle, and the branches that can skip the whole loop.
#
#   awk -v operation=PATTERN -f bundles.awk shader.log
/^bytecode/ { depth = 0 }

# A jump that ends at once is a loop's own exit.
/ JUMP @/ && !/POP:/ { skips[depth]++ }

/ LOOP_START/ {
    skips[++depth] = count = bundles = 0
    is_innermost = 1
}

/ [0-9]+ [xyzwt]:/ { bundles++ }
$0 ~ operation { count++ }

/ LOOP_END/ {
    depth--
    if (is_innermost && count > most) {
        most = count
        answer = count / bundles " " (depth > 0 ? skips[depth] : 0)
    }
    is_innermost = 0
}

END {
    print answer
    exit most ? 0 : 2
}
