#!/usr/bin/env bash
# Installs missing packages, configures a build in build/, and runs make there with these arguments.
set -euo pipefail

# For paths that the user gives, such as QUERY.
export CALLER_FOLDER=$PWD
cd "$(dirname "$0")"

build-aux/install-packages "$@"
build-aux/list-sources
mkdir -p build
if [[ ! -f configure || ! -f build/Makefile ]]; then
    if ! (autoreconf --install && cd build && ../configure) >build/configure.log 2>&1; then
        tail -n 20 build/configure.log >&2
        exit 1
    fi
fi
exec make --directory=build --no-print-directory --jobs="$(nproc)" "$@"
