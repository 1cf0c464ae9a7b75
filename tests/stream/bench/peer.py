"""peer.py WORKLOAD: the script that one would write for TRANSFORM, with the standard library."""

import json
import sys
from itertools import groupby

NULL = "\\N"


def rows():
    for line in sys.stdin:
        yield line.rstrip("\n").split("\t")


def from_json():
    for key, body in rows():
        if body == NULL:
            print(key, NULL, sep="\t")
            continue
        entries = json.loads(body).items()
        text = "\2".join(f"{name}\3{NULL if count is None else int(count)}" for name, count in entries)
        sys.stdout.write(f"{key}\t{text}\n")


def event():
    for key, body in rows():
        if body == NULL:
            print(key, NULL, sep="\t")
            continue
        fields = json.loads(body)
        tags = "\3".join(fields["tags"])
        sys.stdout.write(f"{key}\t{fields['user']}\2{int(fields['time'])}\2{tags}\n")


def json_split():
    for key, body in rows():
        elements = NULL if body == NULL else "\2".join(json.loads(body))
        sys.stdout.write(f"{key}\t{elements}\n")


def collect_distinct():
    for key, group in groupby(rows(), key=lambda row: row[0]):
        values = "\2".join(dict.fromkeys(row[1] for row in group if row[1] != NULL))
        sys.stdout.write(f"{key}\t{values}\n")


globals()[sys.argv[1]]()
