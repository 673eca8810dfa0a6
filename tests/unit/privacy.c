#include "results/privacy.h"
#include "results/redaction.h"
#include "testing.h"

/* The text with #### for each digest. */
static const char *shape_of(const char *text)
{
    char *shape = text_copy(&scratch, text);
    for (char *at = shape; *at; at++) {
        if ((text_starts_with(at, "(a path ") || text_starts_with(at, "(hidden "))) {
            memset(at + strlen("(a path "), '#', 4);
        }
    }
    return shape;
}

TEST(a_variable_keeps_only_a_plain_value)
{
    static const char *const cases[][3] = {
        {"HSA_OVERRIDE_GFX_VERSION", "11.0.0", "11.0.0"},
        {"HSA_CU_MASK", "0:0-31;1:128-255", "0:0-31;1:128-255"},
        {"RUSTICL_ENABLE", "radeonsi:0,llvmpipe", "radeonsi:0,llvmpipe"},
        {"OCL_ICD_VENDORS", "pocl.icd", "pocl.icd"},
        {"OCL_ICD_FILENAMES", "libpocl.so.2.10.0", "libpocl.so.2.10.0"},
        {"POCL_DEVICES", "pthread pthread", "pthread pthread"},
        {"POCL_EXTRA_BUILD_FLAGS", "-cl-std=CL1.2", "-cl-std=CL1.2"},
        {"POCL_REMOTE0_PARAMETERS", "", ""},
        {"POCL_CACHE_DIR", "/home/ann/cache", "(a path)"},
        {"OCL_ICD_VENDORS", "(a path)", "(a path)"},
        {"OCL_ICD_VENDORS", "/home/ann/pocl.icd", "(a path ####)"},
        {"PATH", "C:\\Users\\Ann", "(a path ####)"},
        {"POCL_REMOTE0_PARAMETERS", "gpubox", "(hidden ####)"},
        {"POCL_REMOTE1_PARAMETERS", "gpubox:1234/0", "(hidden ####)"},
        {"POCL_ANY", "gpubox:1234", "(hidden ####)"},
        {"POCL_ANY", "gpu7.corp.example", "(hidden ####)"},
        {"POCL_ANY", "fast,192.0.2.7", "(hidden ####)"},
        {"POCL_ANY", "[2001:db8::7]", "(hidden ####)"},
        {"POCL_ANY", "ann@gpubox", "(hidden ####)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *recorded = privacy_variable(&scratch, cases[i][0], cases[i][1]);
        assert_string_equal(shape_of(recorded), cases[i][2]);
        assert_string_equal(privacy_variable(&scratch, cases[i][0], recorded), recorded);
    }
}

TEST(options_keep_all_but_their_paths)
{
    static const char *const cases[][2] = {
        {"-D N=4  -w -cl-std=CL1.2", "-D N=4  -w -cl-std=CL1.2"},
        {"-DTHIRD=1.0f/3 -DHALF=(1 / 2) -I. -I ..", "-DTHIRD=1.0f/3 -DHALF=(1 / 2) -I. -I .."},
        {"-I/home/ann/inc -w", "-I(a path ####) -w"},
        {"-I acme -include ../acme.h", "-I (a path ####) -include (a path ####)"},
        {"-I \"C:\\Users\\Ann B Lee\\inc\" -w", "-I (a path ####) -w"},
        {"-I/home/Ann\\ Lee -IC:\\inc\\ -w", "-I(a path ####) -I(a path ####) -w"},
        {"-DFILE=\"/srv/a b\" --sysroot=/srv/x", "-DFILE=(a path ####) --sysroot=(a path ####)"},
        {"-save-temps /srv/a=b", "-save-temps (a path ####)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *recorded = privacy_build_options(&scratch, cases[i][0]);
        assert_string_equal(shape_of(recorded), cases[i][1]);
        assert_string_equal(privacy_build_options(&scratch, recorded), recorded);
    }
}

TEST(like_values_get_different_marks)
{
    struct text_list marks = {0};
    for (int i = 0; i < 100; i++) {
        const char *mark = privacy_variable(&scratch, "POCL_REMOTE0_PARAMETERS",
                                            text_format(&scratch, "node%02d:1234", i));
        assert_false(text_list_has(&marks, mark));
        *ARENA_APPEND(&scratch, &marks) = mark;
    }
}

TEST(a_log_keeps_its_files_and_lines)
{
    static const char *const cases[][2] = {
        {"error: /tmp/x/.cache/temp.cl:17:5: no", "error: (a path)/temp.cl:17:5: no"},
        {"in '/home/bob.lee' and -I/srv/x/inc", "in '(a path)' and -I(a path)"},
        {"C:\\Users\\Bob\\a.cl(3) \\\\host\\share", "(a path)/a.cl(3) (a path)"},
        {"see file:///srv/acme/a.h", "see (a path)/a.h"},
        {"/home/Ann Lee/acme/a.h:1 /home/Ann Lee", "(a path)/a.h:1 (a path)"},
        {"from ../acme/a.h, /opt/acme/b.h, inc/c.h",
         "from (a path)/a.h, (a path)/b.h, (a path)/c.h"},
        {"no route to tcp://gpubox:1234 or gpubox.",
         "no route to tcp://(hidden):1234 or (hidden)."},
        {"#include <a.h> /* x /y */ // 3 GB/s, gpuboxes", NULL},
        {"/dev/dri/renderD128 /usr/lib/libpocl.so https://example.org/a/b", NULL},
    };
    struct text_list secrets = {0};
    privacy_add_secrets_of_variable(&scratch, "HOME", "/home/Ann Lee", &secrets);
    privacy_add_secrets_of_variable(&scratch, "POCL_REMOTE0_PARAMETERS", "gpubox:1234/0", &secrets);
    privacy_add_secrets_of_options(&scratch, "-I../acme -I \"/opt/acme\" -Iinc", &secrets);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *log = redaction_of(&scratch, cases[i][0], &secrets);
        assert_string_equal(log, cases[i][1] ? cases[i][1] : cases[i][0]);
        assert_string_equal(redaction_of(&scratch, log, &secrets), log);
    }
}

RUN_TESTS(ENTRY(a_variable_keeps_only_a_plain_value), ENTRY(options_keep_all_but_their_paths),
          ENTRY(like_values_get_different_marks), ENTRY(a_log_keeps_its_files_and_lines))
