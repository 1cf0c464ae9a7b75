/* The readers that take a file: TRANSFORM's rows and manifests. The input is standard input. */
#include "hosts/stream/transform.h"
#include "packager/bundle/manifest.h"
#include "tests/fuzz/target.h"

/* For its private list of blocks. */
#include "packager/support/memory.c" /* NOLINT(bugprone-suspicious-include) */

#include <err.h>
#include <setjmp.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#include <yaml.h>

static void start_input(void) {
    if (dup2(memfd_create("input", 0), STDIN_FILENO) < 0)
        err(EXIT_FAILURE, "standard input");
}

static void fill_input(kiln_value input) {
    if (ftruncate(STDIN_FILENO, 0) != 0 || pwrite(STDIN_FILENO, input.bytes, input.size, 0) < 0 ||
        lseek(STDIN_FILENO, 0, SEEK_SET) != 0)
        abort();
}

kiln_status start_rows(kiln_call *call, const fuzz_target *self) {
    (void)call, (void)self;
    start_input();
    save_seed(kiln_c_string("hive\nstring\na\\tb\n\\N\n"));
    save_seed(kiln_c_string("hive\nmap<string,array<double>>\n{\"a\":[1.5,null]}\n"));
    save_seed(
        kiln_c_string("hive-escaped\nstruct<a:binary,b:date>\n{\"a\":x,\"b\":\"2020-01-02\"}\n"));
    save_seed(kiln_c_string(
        "spark\narray<struct<a:decimal(5,2),b:boolean>>\n[{\"a\":1.5,\"b\":true}]\n"));
    save_seed(kiln_c_string("serde\nmap<int,array<timestamp>>\n1\0032020-01-02 03:04:05\004\\N\n"));
    save_seed(kiln_c_string("serde\nbinary\nYWJj\r\n"));
    return KILN_OK;
}

/* The first two lines are the format, and the type of the only column. */
kiln_status run_rows(kiln_site *site, kiln_value input) {
    kiln_call *call = kiln_site_call(site);
    const char *format = terminated(call, take_field(&input, "\n"));
    kiln_buffer columns = kiln_new_buffer(call);
    kiln_write_c_string(&columns, "x ");
    kiln_write_string(&columns, take_field(&input, "\n"));
    fill_input(input);
    stream_request request = {.program = "fuzz",
                              .columns = kiln_buffer_c_string(&columns),
                              .format = format,
                              .expressions = (const char *[]){"x"},
                              .expression_count = 1};
    return stream_transform(&request) == EXIT_SUCCESS ? KILN_OK : KILN_FAILED;
}

/* The packager exits on a bad manifest, and leaves its memory to the system. These undo both. */
static jmp_buf refusal;
static bool is_reading;
static yaml_parser_t *open_parser;

int __real_yaml_parser_initialize(yaml_parser_t *parser);
void __real_yaml_parser_delete(yaml_parser_t *parser);
_Noreturn void __real_exit(int status);

int __wrap_yaml_parser_initialize(yaml_parser_t *parser) {
    open_parser = parser;
    return __real_yaml_parser_initialize(parser);
}

void __wrap_yaml_parser_delete(yaml_parser_t *parser) {
    open_parser = NULL;
    __real_yaml_parser_delete(parser);
}

_Noreturn void __wrap_exit(int status) {
    if (!is_reading)
        __real_exit(status);
    if (open_parser != NULL)
        __wrap_yaml_parser_delete(open_parser);
    longjmp(refusal, 1);
}

kiln_status start_manifests(kiln_call *call, const fuzz_target *self) {
    (void)call, (void)self;
    start_input();
    save_seed(kiln_c_string("name: team\nversion: 1.0\nfunctions: [json, collect]\n"
                            "exclude:\n  - to_json\nprefix: k_\nrename: {collect: gather}\n"));
    save_seed(kiln_c_string("name: a\nversion: '2'\nbrickhouse_classes: true\njars:\n"
                            "  - path: a.jar\n    functions:\n      mask: com.acme.Mask\n"));
    save_seed(kiln_c_string("format: 1\nname: a\nversion: 3\nsources: [a.c]\nlibraries: [m]\n"
                            "compilers: {linux-x86_64: gcc}\nplatforms: [linux-x86_64]\n"
                            "oldest_glibc: 2.17\n"));
    return KILN_OK;
}

kiln_status run_manifest(kiln_site *site, kiln_value input) {
    (void)site;
    fill_input(input);
    is_reading = true;
    if (setjmp(refusal) == 0)
        read_manifest("/dev/stdin");
    is_reading = false;
    while (!TAILQ_EMPTY(&blocks))
        release(TAILQ_FIRST(&blocks)->memory);
    return KILN_OK;
}
