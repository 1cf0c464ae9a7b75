    cat >"$work/functions.hql" <<'END'
{{create_functions}}
END

    # register INIT_FILE [JAR...]: replaces this bundle's block, and keeps the rest of the file.
    register() {
        local file jar begin='-- kiln begin {{name}}' end='-- kiln end {{name}}'
        file=$(as_root readlink -m "$1")
        : >"$work/old"
        if as_root test -e "$file"; then as_root cat "$file" >"$work/old"; fi
        {
            echo "$begin"
            for jar in "${@:2}"; do echo "ADD JAR $jar;"; done
            cat "$work/functions.hql"
            echo "$end"
        } >"$work/block"
        # The file's last statement may lack its semicolon, and an unclosed block is not ours to cut.
        awk -v begin="$begin" -v end="$end" -v block="$work/block" '
            function add_block(  text) {
                if (last ~ /[^; \t\r][ \t\r]*$/) print ";"
                while ((getline text <block) > 0) print text
                added = 1
            }
            { line = $0; sub(/\r$/, "", line) }
            line == begin { inside = 1; add_block() }
            !inside { print; if (line !~ /^[ \t]*(--|$)/) last = line }
            line == end { inside = 0 }
            END { if (!added) add_block(); exit inside }' "$work/old" >"$work/new" || {
            echo "kiln: $file lacks the line '$end'" >&2
            exit 1
        }
        put "$work/new" "$file"
    }
