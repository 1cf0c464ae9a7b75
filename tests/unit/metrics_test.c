#include "library/external/connection.h"
#include "library/external/metrics.h"
#include "tests/unit/support.h"

#include <arpa/inet.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static int listener;
static int port;

static void bind_to_loopback(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    cr_assert_eq(bind(listener, (struct sockaddr *)&address, size), 0);
    cr_assert_eq(getsockname(listener, (struct sockaddr *)&address, &size), 0);
    port = ntohs(address.sin_port);
}

static void listen_on_loopback(void) {
    bind_to_loopback();
    cr_assert_eq(listen(listener, 4), 0);
}

TestSuite(external_metrics, .init = listen_on_loopback);

/* What the last connection carried; a null pointer if none was made. */
static const char *received(void) {
    int peer = accept(listener, NULL, NULL);
    if (peer < 0)
        return NULL;
    char text[1024] = "";
    cr_assert_geq(recv(peer, text, sizeof text - 1, MSG_WAITALL), 0);
    close(peer);
    return test_format("%s", text);
}

static void expect_status(const char *function, const char *rest, const char *status) {
    expect_gives(test_format("%s('127.0.0.1', %d, %s)", function, port, rest), status);
}

static void expect_sends(const char *function, const char *rest, const char *lines) {
    expect_status(function, rest, "'WRITE_OK'");
    const char *text = received();
    cr_expect_str_eq(text, lines);
}

Test(external_metrics, graphite_gets_a_line_for_each_metric) {
    expect_sends("write_to_graphite", "'é.rows', 1.5, 17", "é.rows 1.500000 17\n");
    expect_sends("write_to_graphite", "map('a', 1, 'b', NULL, 'c', -2), 17",
                 "a 1.000000 17\nc -2.000000 17\n");
    expect_sends("write_to_graphite", "'a', NULL", "");
    expect_sends("write_to_graphite", "CAST(NULL AS string), 1", "");
}

Test(external_metrics, the_time_defaults_to_the_present) {
    static const char *const calls[] = {"'a', 1", "'a', 1, NULL", "map('a', 1)"};
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        time_t before = time(NULL);
        expect_status("write_to_graphite", calls[i], "'WRITE_OK'");
        time_t sent = strtoll(received() + strlen("a 1.000000 "), NULL, 10);
        cr_expect(before <= sent && sent <= time(NULL));
    }
}

Test(external_metrics, tsdb_gets_the_machine_and_the_tags) {
    char machine[HOST_NAME_MAX + 1] = "";
    cr_assert_eq(gethostname(machine, HOST_NAME_MAX), 0);
    expect_sends("write_to_tsdb", "'a', 2, 'x=1 y=2', 17",
                 test_format("put a 17 2.000000 host=%s x=1 y=2\n", machine));
    expect_sends("write_to_tsdb", "map('a', 2), NULL, 17",
                 test_format("put a 17 2.000000 host=%s\n", machine));
}

Test(external_metrics, forged_lines_and_null_arguments_send_nothing) {
    expect_status("write_to_graphite", "map('good', 1, 'a 1 2', 3)", "'WRITE_FAILED'");
    expect_status("write_to_graphite", "'a\\nb', 1", "'WRITE_FAILED'");
    expect_status("write_to_graphite", "'a\xE2\x80\xA8z', 1", "'WRITE_FAILED'");
    expect_status("write_to_tsdb", "'a', 1, 'x=1\\rput'", "'WRITE_FAILED'");
    expect_status("write_to_graphite", "NULL", "NULL");
    expect_gives(test_format("write_to_graphite(NULL, %d, 'a', 1)", port), "NULL");
    for (int wrap = -65536; wrap <= 65536; wrap += 2 * 65536)
        expect_gives(test_format("write_to_graphite('127.0.0.1', %d, 'a', 1)", port + wrap),
                     "'WRITE_FAILED'");
    cr_expect_null(received());
}

Test(external_metrics, a_refused_connection_is_no_error) {
    bind_to_loopback();
    expect_status("write_to_graphite", "'a', 1", "'WRITE_FAILED'");
}

/* More than the sockets' buffers hold. */
static bool sends_a_flood(void) {
    enum { FLOOD = 64 << 20 };
    char *bytes = kiln_allocate_zeros(test_call(), FLOOD, 1);
    return send_over_tcp(kiln_c_string("127.0.0.1"), port, kiln_string(bytes, FLOOD));
}

Test(external_metrics, a_server_that_never_reads_times_out) {
    cr_expect_not(sends_a_flood());
}

static void *hang_up(void *unused) {
    poll(&(struct pollfd){.fd = listener, .events = POLLIN}, 1, -1);
    int peer = accept(listener, NULL, NULL);
    shutdown(peer, SHUT_RDWR);
    close(peer);
    return unused;
}

Test(external_metrics, a_server_that_hangs_up_raises_no_signal) {
    pthread_t server;
    cr_assert_eq(pthread_create(&server, NULL, hang_up, NULL), 0);
    cr_expect_not(sends_a_flood());
    pthread_join(server, NULL);
}

Test(external_metrics, values_have_six_decimals_as_in_java) {
    static const struct {
        double value;
        const char *text;
    } samples[] = {
        {0.0000005, "0.000001"},
        {-0.0078125, "-0.007813"},
        {-1e-9, "-0.000000"},
        {0.9999995, "1.000000"},
        {5e-324, "0.000000"},
        {12345678.9, "12345678.900000"},
        {1e18, "1000000000000000000.000000"},
        {-1.25e23, "-125000000000000000000000.000000"},
        {NAN, "NaN"},
        {-INFINITY, "-Infinity"},
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        kiln_buffer out = kiln_new_buffer(test_call());
        write_metric_value(&out, samples[i].value);
        cr_expect_str_eq(kiln_buffer_c_string(&out), samples[i].text);
    }
}
