#!/usr/bin/env bash
# shellcheck source=tests/stream/support.sh
source "$SUITE/support.sh"

test_scalars() {
    gives '1\t{"a":1,"b":null}\n2\t\\N\n3\t{}' '1\ta\x031\x02b\x03\\N\n2\t\\N\n3\t\n' \
        --columns 'id bigint, body string' id "from_json(body, 'map<string,int>')"
    gives '' '' -c 'id int' id
}

test_a_table_function_repeats_the_other_columns() {
    gives 'a\t2\nb\t0\nc\t\\N\n' 'a\t0\tA\na\t1\tA\n' -c 's string, n int' \
        s 'numeric_range(n)' 'to_upper(s)'
    misplanned 'only one expression' -c 'n int' 'numeric_range(n)' 'numeric_range(n)'
}

test_the_other_expressions_are_the_key() {
    gives '1\t1\n01\t2\n\\N\t3\nx\t4\n2\t\\N\n' '1\x022\t1\n3\x024\t\\N\n\t2\n' \
        -c 'k string, v int' 'collect(v)' 'cast(k as int)'
    gives '1\n2\n' '[1,2]\n' -c 'v int' 'to_json(collect(v))'
    gives '' '[]\n' -c 'v int' 'to_json(collect(v))'
    gives '' '' -c 'k int, v int' k 'collect(v)'
    gives 'a\t5\na\t7\nb\t9\n' 'a\t0\na\t1\nb\t0\n' -c 'k string, v int' \
        k 'numeric_range(cast(hll_est_cardinality(hyperloglog(cast(v as string))) as int))'
    misplanned "must take an aggregate's result" -c 'v int' 'collect(v)' 'numeric_range(v)'
}

test_a_key_that_returns_is_refused() {
    refuses 'a\t1\nb\t2\na\t3\n' "line 3: the key 'a' has come before" \
        -c 'k string, v int' k 'collect(v)'
    has "$ERR" 'CLUSTER BY'
}

test_groups_outlast_the_input_buffer() {
    awk 'BEGIN { for (i = 0; i < 60000; i++) print "key" int(i / 20000) "\t" i % 3 }' >rows
    kiln transform -c 'k string, v int' k 'to_json(collect_distinct(v))' <rows
    same "$(xargs <"$OUT")" 'key0 [0,1,2] key1 [2,0,1] key2 [1,2,0]'
}

test_a_bad_row_names_its_line_and_column() {
    refuses '1\t[1]\n2\t[2,\n3\t[3]\n' 'line 2, column body: from_json: bad JSON' \
        -c 'id int, body string' id "from_json(body, 'array<int>')"
    same "$(cat "$OUT")" $'1\t1'
    refuses '1\ta\nx\tb\n' "line 2, column id: 'x' cannot be read as int" -c 'id int, s string' s
    refuses '1\n' 'line 1, column s: found 1 tab-separated column where' -c 'id int, s string' s
    refuses '1\ta\tb\n' 'line 1, after column s: found 3' -c 'id int, s string' s
    has "$ERR" 'SET hive.transform.escape.input=true'
    refuses '1\n0\n' 'line 2, column n: numeric_range' -c 'n int' 'numeric_range(0, 1, n)'
    refuses 'a\t1\nb\t1\nb\tx\\r\r2\n' 'lines 2 to 3, output column 2' -c 'k string, v string' \
        k 'collect(v)'
}

test_mistakes_in_the_command() {
    misplanned '--columns is missing' id
    misplanned 'EXPRESSION... is missing' -c 'id int'
    misplanned "--columns must be like" -c 'id' id
    misplanned 'no column named' -c 'id int' name
    misplanned 'no function named' -c 'id int' 'nothing(id)'
    misplanned '--format must be' -c 'id int' --format csv id
}

test_a_saved_file_reads_as_a_clean_one() {
    printf '\xef\xbb\xbfa\tb\r\n\r\nc\td\r\n\n' >saved
    kiln transform -c 'x string, y string' y x <saved
    same "$(cat "$OUT")" $'b\ta\nd\tc'
    # Through a pipe, these bytes may be an engine's data.
    gives '\xef\xbb\xbf1\t2\r\n' '2\t1\n' -c 'x int, y int' y x
    refuses 'a\tb\r\n' 'line 1, column y: the line ends in a carriage return' \
        -c 'x string, y string' x
    refuses 'a\tb\n\n' 'line 2' -c 'x string, y string' x
}

once_test_the_limit_on_a_line() {
    local limit=$((256 << 20))
    kiln transform -c 's string' 1 < <(head -c "$limit" /dev/zero && echo)
    same "$(cat "$OUT")" 1
    exits 1 transform -c 's string' 1 < <(echo a && cat /dev/zero)
    has "$ERR" 'line 2 is longer than the limit of 256 MiB'
}

once_test_memory_does_not_grow_with_the_rows() {
    # Each of these writes more than the 20 MB of data that it may hold.
    ulimit -d 20000
    same "$(echo 4000000 | "$KILN" transform -c 'n int' 'numeric_range(n)' | wc -l)" 4000000
    same "$(seq 1000000 | "$KILN" transform -c 'n int' 'to_json(array(n, n, n))' | wc -l)" 1000000
    same "$(seq 1000000 | "$KILN" transform -c 'n int' n 'collect(array(n, n))' | wc -l)" 1000000
}

test_a_failed_write_is_reported() {
    OUT=/dev/full refuses '1\n' 'cannot write to standard output: No space left' -c 'n int' n
    local status=0
    "$KILN" transform -c 'n int' 'numeric_range(n)' <<<2000000000 2>"$ERR" | head -n 1 >first ||
        status=$?
    same "$status $(cat first)" '1 0'
    has "$ERR" 'cannot write to standard output: Broken pipe'
    limited 1 refuses '9999\n' 'File too large' -c 'n int' 'numeric_range(n)'
    exits 1 transform -c 'n int' n <.
    has "$ERR" 'cannot read standard input'
}

test_a_row_is_answered_before_the_next_arrives() {
    coproc "$KILN" transform -c 's string' 'to_upper(s)'
    local answer input=${COPROC[1]}
    echo a >&"$input"
    read -r -t 20 answer <&"${COPROC[0]}"
    same "$answer" A
    exec {input}>&-
    wait
}
