#include "library/json/reader.h"
#include "tests/unit/support.h"

#include <pthread.h>
#include <stdlib.h>
#include <yajl/yajl_parse.h>

extern const kiln_function kiln_fn_from_json, kiln_fn_to_json;

enum { ROUNDS = 20000 };

static kiln_call *scratch;

static void open_scratch(void) {
    scratch = test_call();
}

TestSuite(json, .init = open_scratch);

/* A copy with nothing after it, so that the sanitizer sees any read past its end. */
static char *exact_copy(kiln_value text) {
    char *copy = malloc(text.size + (text.size == 0));
    return memcpy(copy, text.bytes, text.size);
}

/* The result as a literal, or else a string as it is, or else the error. */
static const char *run(const kiln_function *function, int argc, const kiln_argument *arguments,
                       kiln_value text) {
    char *copy = exact_copy(text);
    kiln_value row[3] = {kiln_string(copy, text.size)}, result;
    kiln_site *site = kiln_site_new();
    kiln_buffer out = kiln_new_buffer(scratch);
    if (kiln_site_bind(site, function, argc, arguments) != KILN_OK ||
        kiln_site_evaluate(site, row, &result) != KILN_OK)
        kiln_write_c_string(&out, kiln_site_error(site));
    else if (result.kind == KILN_STRING)
        kiln_write_string(&out, result);
    else
        kiln_write_literal(&out, result, kiln_site_call(site)->result_type);
    kiln_site_free(site);
    free(copy);
    return kiln_buffer_c_string(&out);
}

static const char *decoded(const char *json, const char *type, bool is_camel) {
    const kiln_type *string = kiln_primitive_type(KILN_STRING);
    kiln_argument arguments[] = {{.type = string},
                                 {string, true, kiln_c_string(type)},
                                 {kiln_primitive_type(KILN_BOOLEAN), true, kiln_boolean(is_camel)}};
    return run(&kiln_fn_from_json, 3, arguments, kiln_c_string(json));
}

static const char *from_json(const char *json, const char *type) {
    return decoded(json, type, false);
}

static void expect_error(const char *json, const char *type, const char *part) {
    const char *outcome = from_json(json, type);
    cr_expect(strstr(outcome, part) != NULL, "%.40s gave %.200s", json, outcome);
}

static const char *nested(const char *opening, const char *middle, const char *closing, int depth) {
    kiln_buffer out = kiln_new_buffer(scratch);
    for (int i = 0; i < depth; i++)
        kiln_write_c_string(&out, opening);
    kiln_write_c_string(&out, middle);
    for (int i = 0; i < depth; i++)
        kiln_write_c_string(&out, closing);
    return kiln_buffer_c_string(&out);
}

/* Ways to write a thing, each with its rewritten form. */
static const char *const scalars[][2] = {
    {"null", "null"},
    {"true", "true"},
    {"false", "false"},
    {"-0", "0"},
    {"1.50", "1.5"},
    {"-2E+3", "-2000.0"},
    {"1e-4", "1.0E-4"},
    {"12345678901234567890123", "12345678901234567890123"},
    {"\"\"", "\"\""},
    {"\"a string longer than a chunk\"", "\"a string longer than a chunk\""},
    {"\"\\/\\u00e9\\ud83d\\ude00\\udc00\\u001f\\n\"", "\"/é😀?\\u001F\\n\""}};
static const char *const keys[][2] = {{"\"a\"", "\"a\""},
                                      {"\"\\u0061\"", "\"a\""},
                                      {"\"b\"", "\"b\""},
                                      {"\"\"", "\"\""},
                                      {"\"\\\"\"", "\"\\\"\""}};

static const char *generate(kiln_buffer *out, int depth);

static void generate_array(kiln_buffer *out, int depth, kiln_buffer *rewritten) {
    for (size_t i = 0, count = test_random(4); i < count; i++) {
        kiln_write_c_string(out, i > 0 ? "," : "");
        kiln_write_c_string(rewritten, i > 0 ? "," : "");
        kiln_write_c_string(rewritten, generate(out, depth - 1));
    }
}

static void generate_object(kiln_buffer *out, int depth, kiln_buffer *rewritten) {
    kiln_dict members = {0};
    for (size_t i = 0, count = test_random(depth == 1 ? 20 : 5); i < count; i++) {
        const char *const *key = keys[test_random(COUNT_OF(keys))];
        kiln_write_c_string(out, i > 0 ? ", " : "");
        kiln_write_c_string(out, key[0]);
        kiln_write_c_string(out, test_random(4) == 0 ? " :" : ":");
        kiln_value value = kiln_c_string(generate(out, depth - 1));
        if (kiln_put(scratch, &members, kiln_c_string(key[1]), value) != KILN_OK)
            cr_assert_fail("out of memory");
    }
    for (size_t i = 0; i < members.count; i++) {
        kiln_write_c_string(rewritten, i > 0 ? "," : "");
        kiln_write_string(rewritten, members.pairs[2 * i]);
        kiln_write_byte(rewritten, ':');
        kiln_write_string(rewritten, members.pairs[2 * i + 1]);
    }
}

static const char *generate_container(kiln_buffer *out, int depth) {
    kiln_buffer rewritten = kiln_new_buffer(scratch);
    const char *brackets = test_random(3) == 0 ? "[]" : "{}";
    kiln_write_byte(out, brackets[0]);
    kiln_write_byte(&rewritten, brackets[0]);
    (brackets[0] == '[' ? generate_array : generate_object)(out, depth, &rewritten);
    kiln_write_byte(out, brackets[1]);
    kiln_write_byte(&rewritten, brackets[1]);
    return kiln_buffer_c_string(&rewritten);
}

/* Writes a random value, and gives its rewritten form. */
static const char *generate(kiln_buffer *out, int depth) {
    kiln_write_c_string(out, test_random(4) == 0 ? " \t\r\n" : "");
    if (depth > 0 && test_random(3) > 0)
        return generate_container(out, depth);
    const char *const *scalar = scalars[test_random(COUNT_OF(scalars))];
    kiln_write_c_string(out, scalar[0]);
    return scalar[1];
}

/* Changes, removes or cuts off at a few random places. */
static void damage(kiln_buffer *text) {
    static const char bytes[] = "\"\\,:[]{}0019.-+eEunt/' \n\x01\x7F\xC3";
    for (size_t i = test_random(3); i > 0 && text->size > 0; i--) {
        size_t at = test_random(text->size), way = test_random(8);
        if (way == 0)
            text->size = at;
        else if (way < 3)
            memmove(text->bytes + at, text->bytes + at + 1, --text->size - at);
        else
            text->bytes[at] = bytes[test_random(COUNT_OF(bytes))];
    }
}

static bool yajl_accepts(kiln_value text) {
    yajl_handle parser = yajl_alloc(NULL, NULL, NULL);
    yajl_config(parser, yajl_dont_validate_strings, 1);
    /* Without the line end, YAJL overlooks an unclosed string after the value. */
    bool accepts = yajl_parse(parser, (const uint8_t *)text.bytes, text.size) == yajl_status_ok &&
                   yajl_parse(parser, (const uint8_t *)"\n", 1) == yajl_status_ok &&
                   yajl_complete_parse(parser) == yajl_status_ok;
    yajl_free(parser);
    return accepts;
}

Test(json, verdicts_agree_with_yajl) {
    int accepted = 0;
    for (int i = 0; i < ROUNDS; i++) {
        kiln_buffer out = kiln_new_buffer(scratch);
        generate(&out, i % 3);
        damage(&out);
        kiln_value text = kiln_buffer_string(&out);
        char *copy = exact_copy(text);
        json_reader reader;
        json_start(&reader, kiln_string(copy, text.size));
        json_skip(&reader, json_read(&reader));
        if (json_is_complete(&reader) != yajl_accepts(text))
            cr_assert_fail("the verdicts differ on %s", kiln_buffer_c_string(&out));
        accepted += json_is_complete(&reader);
        free(copy);
    }
    cr_expect(accepted > ROUNDS / 4 && accepted < ROUNDS * 3 / 4, "%d accepted", accepted);
}

Test(json, every_target_type_finds_the_same_fault) {
    const char *types[] = {"string", "array<array<double>>", "map<string,map<string,string>>",
                           "struct<a:struct<a:binary,b:varchar(2)>,b:array<decimal(5,1)>>"};
    for (int i = 0; i < ROUNDS / 10; i++) {
        kiln_buffer out = kiln_new_buffer(scratch);
        generate_container(&out, 3);
        damage(&out);
        const char *json = kiln_buffer_c_string(&out);
        const char *skipped = from_json(json, "boolean");
        const char *outcome = from_json(json, types[test_random(COUNT_OF(types))]);
        if (strstr(skipped, "bad JSON") != NULL || strstr(outcome, "bad JSON") != NULL)
            cr_assert_str_eq(outcome, skipped, "%s", json);
    }
}

Test(json, rewriting_resolves_repeats_at_every_depth) {
    for (int i = 0; i < ROUNDS / 10; i++) {
        kiln_buffer out = kiln_new_buffer(scratch);
        const char *rewritten = generate_container(&out, 1 + i % 4);
        const char *json = kiln_buffer_c_string(&out);
        cr_assert_str_eq(from_json(json, "string"), rewritten, "%s", json);
    }
}

Test(json, a_special_byte_survives_at_any_place_in_a_string) {
    kiln_argument string = {.type = kiln_primitive_type(KILN_STRING)};
    for (size_t size = 1; size < 50; size++) {
        for (size_t at = 0; at < size; at++) {
            char text[50] = "";
            memset(text, 'x', size);
            text[at] = "\"\\\n\x1F\x7F\xE9"[(size + at) % 6];
            const char *json = run(&kiln_fn_to_json, 1, &string, kiln_c_string(text));
            cr_assert_str_eq(from_json(json, "string"), text);
        }
    }
}

Test(json, errors_give_the_place_and_the_cause) {
    expect_error("", "int", "offset 0, where the text ends: expected a value");
    expect_error("[1 2]", "int", "offset 3, near '2]': expected ',' or ']'");
    expect_error("{a:1}", "int", "offset 1, near 'a:1}': expected a key in double quotes");
    expect_error("{\"a\" 1}", "int", "offset 5, near '1}': expected ':'");
    expect_error("01", "int", "leading zero");
    expect_error("1.", "int", "expected a digit");
    expect_error("nullable", "int", "expected a value");
    expect_error("\"abc", "int", "unclosed string");
    expect_error("\"\\x\"", "int", "unknown escape");
    expect_error("\"\t\"", "int", "control character");
    expect_error("\xEF\xBB\xBF{}", "int", "byte-order mark");
    expect_error("[null, \"noon\"]", "array<timestamp>", "'noon' at byte offset 7");
}

static void *read_deep_values(void *unused) {
    const char *deepest = nested("{\"a\":[", "1", "]}", JSON_MAX_DEPTH / 2);
    cr_expect_str_eq(from_json(deepest, "string"), deepest);
    cr_expect_str_eq(from_json(deepest, "struct<b:int>"), "{b: NULL}");
    expect_error(nested("[", "", "]", JSON_MAX_DEPTH + 1), "string", "2000 levels of nesting");
    expect_error(nested("[", "", "", 1000000), "array<int>", "offset 2000");
    return unused;
}

Test(json, deep_nesting_needs_little_stack) {
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    cr_assert_eq(pthread_attr_setstacksize(&attributes, 128 * 1024), 0);
    cr_assert_eq(pthread_create(&thread, &attributes, read_deep_values, NULL), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
}

Test(json, repeats_around_a_large_value_do_not_copy_it_at_each_level) {
    const char *large = nested("\"", nested("0123456789", "", "", 400000), "\"", 1);
    const char *json = nested("{\"a\":0,\"b\":1,\"a\":", large, "}", JSON_MAX_DEPTH);
    const char *expected = nested("{\"a\":", large, ",\"b\":1}", JSON_MAX_DEPTH);
    cr_expect(strcmp(from_json(json, "string"), expected) == 0);
}

Test(json, a_repeated_key_replaces_the_whole_value) {
    cr_expect_str_eq(
        from_json("{\"s\":{\"a\":1},\"s\":{\"b\":2}}", "struct<s:struct<a:int,b:int>>"),
        "{s: {a: NULL, b: 2}}");
    cr_expect_str_eq(from_json("{\"a\":1,\"b\":2,\"\\u0061\":3}", "array<int>"), "[3, 2]");
    cr_expect_str_eq(from_json("{\"t\":\"noon\",\"t\":null}", "struct<t:timestamp>"), "{t: NULL}");
}

Test(json, an_inner_camel_case_key_wins_in_either_order) {
    const char *json = "[{\"aB\":1,\"a_b\":2},{\"a_b\":2,\"aB\":null},{\"a_b\":2,\"a_b\":3}]";
    cr_expect_str_eq(decoded(json, "array<struct<a_b:int>>", true),
                     "[{a_b: 1}, {a_b: NULL}, {a_b: 3}]");
}

Test(json, one_key_fills_every_field_that_it_names) {
    cr_expect_str_eq(decoded("{\"aB\":[1]}", "struct<a_b:string,a__b:array<int>>", true),
                     "{a_b: '[1]', a__b: [1]}");
}

Test(json, numbers_at_the_edges_of_their_types) {
    cr_expect_str_eq(from_json("[127,128,-128.9,-129,\"1e2\",\"01\",\" 1\"]", "array<tinyint>"),
                     "[127, NULL, -128, NULL, 100, NULL, NULL]");
    cr_expect_str_eq(
        from_json("[-9223372036854775808,9223372036854775807.0,1e999]", "array<bigint>"),
        "[-9223372036854775808, NULL, NULL]");
    cr_expect_str_eq(from_json("[1e39,-0,-0.0,\"-Infinity\",\"nan\"]", "array<float>"),
                     "[Infinity, 0.0, -0.0, -Infinity, NULL]");
    cr_expect_str_eq(from_json("[1e999]", "string"), "[\"Infinity\"]");
}

Test(json, a_timestamp_needs_its_exact_layout) {
    const char *utc = from_json("\"2020-01-02T03:04:05.5Z\"", "timestamp");
    cr_expect(strstr(utc, "2020-01-02 03:04:05.5") != NULL, "%s", utc);
    cr_expect_str_eq(from_json("\"2020-01-01T22:04:05.500000000-05\"", "timestamp"), utc);
    const char *bad[] = {"2020-01-02T03:04:05",      "2020-01-02 03:04:05Z",
                         "2020-01-02T03:04Z",        "2020-02-30T03:04:05Z",
                         "2020-01-02T24:00:00Z",     "2020-01-02T03:04:05.Z",
                         "2020-01-02T03:04:05+1:30", "2020-01-02T03:04:05.0123456789Z"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        expect_error(nested("\"", bad[i], "\"", 1), "timestamp", "is not a timestamp");
}

Test(json, a_template_gives_only_its_type) {
    expect_gives("from_json('\"hello\"', CAST('int' AS varchar(3)))", "'hel'");
    expect_gives_over("from_json('[1]', x)", "array(5), NULL", "[1]; [1]");
    expect_fails("from_json('1', NULL)", "type must be a literal");
}

Test(json, a_null_key_is_written_as_a_string) {
    expect_gives("to_json(map(CAST(NULL AS string), 1))", "'{\"null\":1}'");
}
