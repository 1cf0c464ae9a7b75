    # add_auxiliary_jars FOLDER: other versions go, or Hive might load their classes first.
    add_auxiliary_jars() {
        local jar prefix=$1/kiln.{{name}}.
        for jar in "$folder"/*.jar; do put "$jar" "$prefix${jar##*/}"; done
        for jar in "$prefix"*.jar; do
            if [[ ! -e $folder/${jar#"$prefix"} ]]; then as_root rm -f "$jar"; fi
        done
    }
