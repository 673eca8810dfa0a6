#include "results/curve_file.h"
#include "testing.h"

TEST(reads_files_as_people_save_them)
{
    static const char *const forms[] = {
        "series,x,y\nfp32,1,1234.5\nfp64,2,0.25\n",
        "\xef\xbb\xbfseries,x,y\r\nfp32,1,1234.5\r\nfp64,2,0.25\r\n",
        "series,x,y\rfp32,1,1234.5\rfp64,2,0.25",
        "series;x;y\nfp32;1;1234,5\nfp64;2;0,25\n",
        "series;x;y\nfp32;1;1.234,5\nfp64;2;0,25\n",
        "series\tx\ty\nfp32\t1\t1,234.5\nfp64\t2\t2.5E-1\n",
        "series\tx\ty\nfp32\t1.000\t1234.5\nfp64\t2.000\t0.250\n",
        "series,x,y\nfp32,1.000,1234.500\nfp64,2.000,0.250\n",
        "My card, 2008\n\n Y , Mine, SERIES ,X\n,,,\n0.25,b,FP64,2\n\n\"1234.5\",a,Fp32,1.0\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct curves curves;
        struct error error;
        if (!curves_read(&scratch, (struct csv_input){testing_file(forms[i]), NULL}, NULL, &curves,
                         &error)) {
            fail_msg("form %zu: %s", i, error.message);
        }
        assert_int_equal(curves.count, 2);
        assert_near(curves_at(&curves, "fp32", 1)->y.value, 1234.5, 0);
        assert_near(curves_at(&curves, "fp64", 2)->y.value, 0.25, 0);
    }
}

TEST(reads_a_header_that_is_written_in_words)
{
    struct curves curves;
    struct error error;
    assert_true(curves_read(
        &scratch, (struct csv_input){testing_file("Series,X,Y,Y Low,y-high\nfp32,1,5,4,6\n"), NULL},
        NULL, &curves, &error));
    assert_near(curves.items[0].y.low, 4, 0);
    assert_near(curves.items[0].y.high, 6, 0);
}

TEST(names_the_line_and_the_cause)
{
    static const char *const cases[][2] = {
        {"", "line 1: no header"},
        {"series,x\na,1\n", "line 1: no header names the column(s) y"},
        {"series,x,y,y\na,1,2,3\n", "line 1: two columns are named y"},
        {"series,x,y\n", "no rows"},
        {"series,x,y\na,1,2\n\na,2,fast\n", "line 4: y is \"fast\""},
        {"series,x,y\na,1,\"1,234\"\n", "line 2: y is \"1,234\", which could be"},
        {"series;x;y\na;1;2.720\n", "line 2: y is \"2.720\", which could be"},
        {"series\tx\ty\na\t1\t2.720\n", "line 2: y is \"2.720\", which could be"},
        {"series|x|y\na|1|2.720\n", "line 2: y is \"2.720\", which could be"},
        {"series,x,y\na,1,2,5\n", "line 2: the row has more cells"},
        {"series,x,y\na,1,inf\n", "line 2"},
        {"series,x,y\na,1,-2\n", "line 2"},
        {"series,x,y\na,1,\n", "line 2: y is empty"},
        {"series,x,y\na,1,2\n\"a,2,3\n", "line 3: a quote is never closed"},
        {"series,x,y,note\na,1,2,\na,2,3", "line 3: the file ends in the middle"},
        {"series,x,y\na,1,2\na,1,3\n", "two rows for x = 1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct curves curves;
        struct error error;
        assert_false(curves_read(&scratch, (struct csv_input){testing_file(cases[i][0]), NULL},
                                 NULL, &curves, &error));
        assert_int_equal(error.status, EXIT_BAD_INPUT);
        assert_contains(error.message, "file.csv");
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(text_survives_a_round_trip)
{
    static const char *const texts[] = {"=1+1", "'quoted", "a,\"b\";c",
                                        "-5",   "@x",      "Ünï (R) 5/6 ·"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct properties written = {0};
        struct properties read;
        struct error error;
        const char *path = testing_file("");
        properties_set(&scratch, &written, "label", texts[i]);
        assert_true(properties_write(&written, path, &error));
        assert_true(properties_read(&scratch, path, &read, &error));
        assert_string_equal(properties_get(&read, "label"), texts[i]);
    }
}

TEST(outside_text_becomes_one_line_of_utf8)
{
    static const char bytes[] = " a\0b\033[1m\n\xb5s \xc2\xb5s \xe2\x82";
    assert_string_equal(text_one_line(&scratch, bytes, sizeof(bytes) - 1), "a b [1m ?s µs ??");
    assert_string_equal(text_slug(&scratch, "../AMD (R) X/2.."), "amd-r-x-2");
}

TEST(refuses_a_newer_format)
{
    struct properties run;
    struct error error;
    assert_false(
        properties_read(&scratch, testing_file("key,value\nformat_version,2\n"), &run, &error));
    assert_contains(error.message, "line 2: the result format is newer");
}

RUN_TESTS(ENTRY(reads_files_as_people_save_them), ENTRY(names_the_line_and_the_cause),
          ENTRY(text_survives_a_round_trip), ENTRY(outside_text_becomes_one_line_of_utf8),
          ENTRY(refuses_a_newer_format), ENTRY(reads_a_header_that_is_written_in_words))
