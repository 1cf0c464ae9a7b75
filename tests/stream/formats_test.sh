#!/usr/bin/env bash
# shellcheck source=tests/stream/support.sh
source "$SUITE/support.sh"

test_no_value_is_rounded_or_cut() {
    local pair
    for pair in int:1.5 int: tinyint:128 boolean:maybe double:1,5 'decimal(4,1):1.25' \
        'decimal(4,1):125e-2' 'decimal(4,1):1000' 'varchar(2):abc' date:2020-02-30 \
        'date:2020-01-02 03:04:05' timestamp:noon; do
        refuses "${pair#*:}\n" "cannot be read as ${pair%%:*}" -c "x ${pair%%:*}" x
    done
    gives '1.50\t120e-2\t1E+2\tab  \tTRUE\n' '1.5\t1.2\t100\tab\ttrue\n' \
        -c 'a decimal(4,1), b decimal(4,1), c decimal(3,0), d char(2), e boolean' a b c d e
}

test_hive_sends_something_like_json() {
    gives '{1:[NaN,null,-1.0E-5]}\t{"B":"x\\"\\u00fc","a":"2020-01-02"}\n' \
        '1\x03NaN\x04\\N\x04-1.0E-5\t2020-01-02\x02x"ü\n' \
        -c 'm map<int,array<double>>, s struct<a:date,b:string>' m s
    refuses 'a\x02b\n' 'add --format spark' -c 'a array<string>' a
    refuses '[1]x\n' "is not Hive's JSON" -c 'a array<int>' a
    refuses '[1\n' "is not Hive's JSON" -c 'a array<int>' a
    refuses '[1]\n' 'expected a string' -c 'a array<string>' a
    refuses '["x"]\n' 'cannot be read as int' -c 'a array<int>' a
    refuses '{"b":1}\n' "has no field 'b'" -c 's struct<a:int>' s
}

test_spark_sends_separators_and_base64() {
    gives 'a\x031\x042\x02b\x03\\N\t\tAP8=\n' '{"a":[1,2],"b":null}\t[]\t"AP8="\n' --format spark \
        -c 'm map<string,array<int>>, a array<int>, b binary' 'to_json(m)' 'to_json(a)' 'to_json(b)'
    refuses '{"a":1}\n' 'is not a map<string,int>' --format spark -c 'm map<string,int>' m
    refuses '1\x022\x023\n' 'is not a struct' --format spark -c 's struct<a:int,b:int>' s
    refuses '1\n' 'is not a struct' --format spark -c 's struct<a:int,b:int>' s
}

test_binary_is_never_guessed() {
    misplanned 'say which with --format' -c 'b binary' b
    misplanned '--format serde' --format hive -c 'b array<binary>' b
    gives 'abcd\n' 'YWJjZA==\n' --format hive -c 'b binary' b
    gives 'AP8\n' 'AP8=\n' --format serde -c 'b binary' b
    refuses 'a b!\n' 'cannot be read as binary' --format serde -c 'b binary' b
    refuses 'a\xef\xbf\xbd\n' '--format serde' --format hive -c 'b binary' b
}

test_escapes() {
    local row='a\\tb\\n\\r\\\\n\t\\\\N\n' seen='"a\\\\tb\\\\n\\\\r\\\\\\\\n"'
    hive_transform_escape_input=true gives "$row" "$seen"'\ta\\tb\\n\\r\\\\n\t\\N\n' \
        -c 's string, n int' 'to_json(s)' s n
    gives '\n' '\t\\N\n' --format hive-escaped -c 's string' s
    gives 'a\\\t\\\x02\\n\x02\\\\N\x02\\N\n' 'a\\\t\\\x02\\n\x02\\\\N\x02\\N\t\\\\N\n' --format serde \
        -c 'a array<string>' a 'array_index(a, 1)'
}

# cannot_write JSON TYPE MESSAGE [ARGUMENT...]
cannot_write() {
    printf '%s\n' "$1" >row
    fails "$3" transform "${@:4}" -c 'j string' 1 "from_json(j, '$2')" <row
    has "$ERR" 'line 1, output column 2: '
}

test_what_would_be_read_back_wrong_is_refused() {
    cannot_write '"a\tb"' string 'SET hive.transform.escape.input=true'
    cannot_write '["a\r"]' 'array<string>' 'SET hive.transform.escape.input=true'
    cannot_write '"a\n"' string 'use --format serde' --format spark
    cannot_write '"\\N"' string 'looks like NULL'
    cannot_write '"\u0001"' string 'use --format serde' --format hive-escaped
    cannot_write '["\u0002"]' 'array<string>' "after AS (...)"
    cannot_write '{"\u0003": 1}' 'map<string,int>' 'use --format serde'
    cannot_write '[""]' 'array<string>' 'to_json' --format serde
    cannot_write '[null]' 'array<string>' 'to_json'
    cannot_write '{}' 'struct<a:string>' 'holds only a NULL'
    cannot_write '[[]]' 'array<array<int>>' 'to_json'
    refuses '\\N\n' 'has a NULL key' -c 'k string' 'map(k, 1)'
    misplanned 'nests too deeply' -c 'n int' 'map(n, map(n, map(n, map(n, n))))'
    gives '\x01\x02\t["\\u0003"]\n' '\x01\x02\t\x03\n' -c 's string, a array<string>' s a
}
