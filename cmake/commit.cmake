# Writes OUTPUT, a header that names the commit in SOURCE. It is rewritten only when that changes.
file(STRINGS ${SOURCE}/cmake/commit.txt commit) # `git archive` fills this in
if(EXISTS ${SOURCE}/.git)
    execute_process(COMMAND git describe --always --dirty --abbrev=12 --exclude=*
                    WORKING_DIRECTORY ${SOURCE} OUTPUT_VARIABLE commit
                    OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(NOT commit MATCHES "^[0-9a-f]+(-dirty)?$")
    set(commit unknown)
endif()
file(WRITE ${OUTPUT}.new "#define WAVEPROBE_COMMIT \"${commit}\"\n")
configure_file(${OUTPUT}.new ${OUTPUT} COPYONLY)
