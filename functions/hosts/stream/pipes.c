#include "hosts/stream/pipes.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* With its line feed. */
static const size_t longest_line = ((size_t)STREAM_MAX_LINE_MIB << 20) + 1;

kiln_status stream_flush(stream_pipes *pipes) {
    size_t size = pipes->out.size;
    pipes->out.size = 0;
    for (size_t done = 0; done < size;) {
        ssize_t written = write(STDOUT_FILENO, pipes->out.bytes + done, size - done);
        if (written < 0 && errno != EINTR)
            return kiln_fail(pipes->out.call, "cannot write to standard output: %s",
                             strerror(errno));
        done += written < 0 ? 0 : (size_t)written;
    }
    return KILN_OK;
}

/* Moves the unfinished line to the front, and leaves room after it. */
static kiln_status make_room(stream_pipes *pipes) {
    pipes->end -= pipes->start;
    if (pipes->start > 0)
        memmove(pipes->bytes, pipes->bytes + pipes->start, pipes->end);
    pipes->start = 0;
    if (pipes->end < pipes->capacity)
        return KILN_OK;
    if (pipes->capacity == longest_line)
        return kiln_fail(pipes->out.call, "line %" PRIu64 " is longer than the limit of %d MiB",
                         pipes->line_number + 1, STREAM_MAX_LINE_MIB);

    size_t capacity = pipes->capacity == 0 ? STREAM_CHUNK : 2 * pipes->capacity;
    capacity = capacity < longest_line ? capacity : longest_line;
    char *bytes = realloc(pipes->bytes, capacity);
    if (bytes == NULL)
        return kiln_fail(pipes->out.call, "line %" PRIu64 ": out of memory",
                         pipes->line_number + 1);
    pipes->bytes = bytes;
    pipes->capacity = capacity;
    return KILN_OK;
}

static kiln_status read_more(stream_pipes *pipes) {
    KILN_TRY(stream_flush(pipes));
    KILN_TRY(make_room(pipes));
    ssize_t size = read(STDIN_FILENO, pipes->bytes + pipes->end, pipes->capacity - pipes->end);
    if (size < 0 && errno != EINTR)
        return kiln_fail(pipes->out.call, "cannot read standard input: %s", strerror(errno));
    pipes->end += size < 0 ? 0 : (size_t)size;
    pipes->has_ended = size == 0;
    return KILN_OK;
}

static kiln_value take_line(stream_pipes *pipes, size_t size, size_t terminator_size) {
    kiln_value line = kiln_string(pipes->bytes + pipes->start, size);
    pipes->start += size + terminator_size;
    pipes->line_number++;
    return line;
}

kiln_status stream_read_line(stream_pipes *pipes, kiln_value *line) {
    for (size_t searched = 0;;) {
        size_t left = pipes->end - pipes->start;
        if (left > searched) {
            const char *start = pipes->bytes + pipes->start;
            const char *feed = memchr(start + searched, '\n', left - searched);
            if (feed != NULL) {
                *line = take_line(pipes, (size_t)(feed - start), 1);
                return KILN_OK;
            }
        }
        if (pipes->has_ended) {
            *line = left > 0 ? take_line(pipes, left, 0) : kiln_null();
            return KILN_OK;
        }
        searched = left;
        KILN_TRY(read_more(pipes));
    }
}

bool stream_reads_a_file(void) {
    struct stat status;
    return fstat(STDIN_FILENO, &status) == 0 && S_ISREG(status.st_mode);
}

void stream_free_pipes(stream_pipes *pipes) {
    free(pipes->bytes);
}
