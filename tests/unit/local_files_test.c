#include "core/expression.h"
#include "library/external/local_files.h"
#include "tests/unit/support.h"

#include <fcntl.h>
#include <ftw.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[] = "/tmp/kiln-files-XXXXXX";

static void enter_folder(void) {
    cr_assert(mkdtemp(folder) != NULL && chdir(folder) == 0);
}

static int remove_one(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts, (void)kind, (void)place;
    return remove(path);
}

static void remove_folder(void) {
    nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

TestSuite(external_files, .init = enter_folder, .fini = remove_folder);

static void save(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    cr_assert(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void make_folder(const char *path) {
    cr_assert_eq(mkdir(path, S_IRWXU), 0);
}

static void expect_map(const char *text, const char *type, const char *gives) {
    static int files;
    const char *path = test_format("map-%d", files++);
    save(path, text);
    expect_gives(test_format("distributed_map('%s', '%s')", path, type), gives);
}

Test(external_files, lines_are_entries) {
    expect_map("a,1.5\nb,2,9\na,3\nc\nd,x\n\\N,7\n", "map<string,double>",
               "{'a': 3.0, 'b': 2.0, 'c': NULL, 'd': NULL}");
    expect_map("a,b\001c,d\001e\n f ,\ng\th\n,i", "map<string,string>",
               "{'a,b': 'c,d', ' f ': '', 'g\\th': NULL, '': 'i'}");
}

Test(external_files, marks_line_ends_and_blank_lines_change_nothing) {
    static const char *const texts[] = {"a,1\nb,2", "\xEF\xBB\xBF\x61,1\r\nb,2\r\n", "a,1\rb,2\r",
                                        "\na,1\n \n\r\nb,2\n\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        expect_map(texts[i], "map<string,int>", "{'a': 1, 'b': 2}");
    save("wide", "\xFF\xFE\x61");
    expect_fails("distributed_map('wide')", "'wide' is in UTF-16");
}

Test(external_files, fields_are_read_as_in_a_table) {
    expect_map("1,TRUE\n2,false\n3,1\n 4,true\n5.9,true\n300,true\nx,true", "map<tinyint,boolean>",
               "{1: true, 2: false, 3: NULL, 5: true}");
    expect_map("abc,1.25\nabd,100", "MAP < varchar(3), decimal(3,1) >",
               "{'abc': 1.3, 'abd': NULL}");
    save("bytes", "2020-01-02,aGk=\n2020-01-03,!");
    expect_gives_over(
        "CAST(distributed_map(CAST(d AS date), 'bytes', 'map<date,binary>') AS string)",
        "'2020-01-02', '2020-01-03'", "'hi'; '!'");
}

Test(external_files, keys_and_paths_may_vary) {
    save("one", "1,10\n2,20");
    save("two", "3,30");
    expect_gives_over("distributed_map(k, 'one')", "2, 3, NULL", "20.0; NULL; NULL");
    expect_gives_over("distributed_map(k, 'one')", "'1', '01'", "10.0; NULL");
    expect_gives("distributed_map(2, 'one', 'map<int,string>')", "'20'");
    expect_gives_over("distributed_map(p, 'map<int,int>')", "'two', NULL, 'one'",
                      "{3: 30}; NULL; {1: 10, 2: 20}");
    expect_fails("distributed_map(NULL, 'three')", "cannot read 'three'");
    expect_fails("distributed_map(1, 'map<int,int>')", "(path) must be string");
    expect_fails("distributed_map(1, 'one', 'map<bigint,int>')", "(key) must be bigint");
    expect_fails("distributed_map('one', 'map<int,array<int>>')", "a map of primitives");
}

Test(external_files, folders_skip_hidden_and_staging_entries) {
    static const char *const folders[] = {"t", "t/b", "t/.hive-staging_1", "t/_temporary"};
    static const char *const skipped[] = {"t/.hive-staging_1/0", "t/_temporary/0", "t/_SUCCESS",
                                          "t/.a.crc", "t/z.crc"};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        make_folder(folders[i]);
    for (size_t i = 0; i < COUNT_OF(skipped); i++)
        save(skipped[i], "skipped,0");
    save("t/c", "\xEF\xBB\xBFy,3");
    save("t/b/0", "x,2\ny,2");
    save("t/a", "x,1");
    cr_assert_eq(symlink("t", "link"), 0);
    expect_gives("distributed_map('link')", "{'x': 2.0, 'y': 3.0}");

    cr_assert_eq(symlink(".", "t/loop"), 0);
    expect_fails("distributed_map('t')", "a link to a parent");
}

static void save_at(const char *path, const char *text, time_t seconds) {
    save(path, text);
    struct timespec times[] = {{.tv_sec = seconds}, {.tv_sec = seconds}};
    cr_assert_eq(utimensat(AT_FDCWD, path, times, 0), 0);
}

Test(external_files, a_file_is_read_again_only_for_a_new_size_or_time) {
    save_at("rates", "a,1", 100);
    expect_gives("distributed_map('a', 'rates')", "1.0");
    save_at("rates", "a,2", 100);
    expect_gives("distributed_map('a', 'rates')", "1.0");
    save_at("rates", "a,3", 101);
    expect_gives("distributed_map('a', 'rates')", "3.0");
    save_at("rates", "a,40", 101);
    expect_gives("distributed_map('a', 'rates')", "40.0");
}

Test(external_files, the_cache_drops_its_oldest_entries) {
    save_at("first", "a,1", 100);
    expect_gives("distributed_map('a', 'first')", "1.0");
    save_at("first", "a,2", 100);
    for (int i = 0; i < 100; i++)
        expect_map("a,1", "map<string,int>", "{'a': 1}");
    expect_gives("distributed_map('a', 'first')", "2.0");
}

/* Eight bits, all set or all clear. */
#define FULL_FILTER "/////wAAAAEAAAAACP8="
#define CLEAR_FILTER "/////wAAAAEAAAAACAA="

Test(external_files, a_filter_is_named_by_its_path) {
    save_at("f", "\xEF\xBB\xBF" FULL_FILTER "\r\n", 100);
    expect_gives("bloom_contains('a', distributed_bloom('f'))", "true");
    expect_gives("distributed_bloom('f', true)", "'" FULL_FILTER "'");
    save_at("f", "\xEF\xBB\xBF" CLEAR_FILTER "\r\n", 100);
    expect_gives("bloom_contains('a', distributed_bloom('f'))", "true");
    save_at("f", CLEAR_FILTER, 101);
    expect_gives("bloom_contains('a', distributed_bloom('f'))", "false");
    save("f", "not a filter");
    expect_fails("distributed_bloom('f')", "the filter in 'f' is corrupt");
}

Test(external_files, a_folder_gives_its_first_filter) {
    make_folder("t");
    make_folder("t/0");
    save("t/0/0", FULL_FILTER);
    save("t/_SUCCESS", "");
    save("t/0.crc", "crc");
    expect_fails("distributed_bloom('t')", "has no file to read");
    save("t/1", "");
    expect_gives("bloom_contains('a', distributed_bloom('t'))", "false");
    save("t/3", CLEAR_FILTER);
    save("t/2", FULL_FILTER);
    expect_gives("distributed_bloom('t', true)", "'" FULL_FILTER "'");
}

Test(external_files, the_oldest_names_of_filters_are_forgotten) {
    for (int i = 0; i < 1100; i++) {
        save(test_format("%d", i), FULL_FILTER);
        expect_gives(test_format("distributed_bloom('%d')", i), test_format("'%d'", i));
    }
    expect_gives("bloom_contains('a', '1000')", "true");
    expect_fails("bloom_contains('a', '10')", "'10'");
}

static void *look_up_in_pipe(void *is_right) {
    kiln_site *site = kiln_site_new();
    kiln_value lines = kiln_null();
    *(bool *)is_right = kiln_run_expression(kiln_site_call(site), "distributed_map('a', 'pipe')",
                                            NULL, &lines) == KILN_OK &&
                        kiln_equal(kiln_item(lines, 0), kiln_c_string("1.0"));
    kiln_site_free(site);
    return NULL;
}

/* A pipe gives its text once, so each thread must get the one reading of it. */
Test(external_files, threads_share_one_reading) {
    pthread_t threads[8];
    bool is_right[COUNT_OF(threads)];
    cr_assert_eq(mkfifo("pipe", S_IRWXU), 0);
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        cr_assert_eq(pthread_create(&threads[i], NULL, look_up_in_pipe, &is_right[i]), 0);
    save("pipe", "a,1");
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        pthread_join(threads[i], NULL);
        cr_expect(is_right[i]);
    }
}

Test(external_files, a_silent_pipe_times_out) {
    cr_assert_eq(mkfifo("pipe", S_IRWXU), 0);
    expect_fails("distributed_map('pipe')", "did not end within 10 seconds");
}

Test(external_files, endless_and_huge_files_are_refused) {
    expect_fails("distributed_map('/dev/zero')", "too large");
    save("huge", "");
    cr_assert_eq(truncate("huge", MOST_FILE_BYTES + 1), 0);
    expect_fails("distributed_map('huge')", "too large");
}
