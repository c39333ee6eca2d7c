# shellcheck shell=bash
# What the scripts share: the packages that each needs, and how to build.
# shellcheck disable=SC2034  # each script uses some of the lists

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# These are for Debian 12 and later, and Ubuntu 24.04 and later. Where those differ, a choice is written as apt reads it.
build_packages=(
    g++ cmake ninja-build ccache 'libboost-dev (>= 1.81) | libboost1.81-dev'
    libcli11-dev libfmt-dev libpq-dev libsimdjson-dev libspdlog-dev libsqlite3-dev libyaml-cpp-dev
    libjemalloc-dev libssl-dev nlohmann-json3-dev zlib1g-dev
)
test_packages=(
    libgtest-dev libgmock-dev python3 python3-jsonschema python3-prometheus-client python3-yaml curl jq openssl
    'postgresql | postgresql-15' 'chromium | chromium-browser' 'luanti-server | minetest-server'
    gettext lua5.1 lua-busted lua-dkjson lua-socket luajit mono-devel pkgconf
)
# Findings differ from one version of these to the next, so they are Debian 12's.
lint_packages=(clang-format-14 clang-tidy-14 mypy shellcheck lua-check git)
sanitizer_packages=(clang-14 libclang-rt-14-dev llvm-14)
bench_packages=(libbenchmark-dev)

# is_installed PACKAGE: where PACKAGE may be a choice, such as 'a (>= 2) | b'.
is_installed() {
    local choices choice name relation least state version
    IFS='|' read -ra choices <<<"$1"
    for choice in "${choices[@]}"; do
        read -r name relation least <<<"${choice//[()]/}"
        while read -r state version; do
            [[ $state == installed ]] && dpkg --compare-versions "$version" "${relation:->=}" "${least:-0~}" && return
        done < <(dpkg-query -W -f '${db:Status-Status} ${Version}\n' "$name" 2>/dev/null)
    done
    return 1
}

# install_missing PACKAGE...: calls apt only if one of them is not there.
install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "There is no apt here, so install the like of these yourself if the next step fails: $*" >&2
        return
    fi
    local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q)
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing ${missing[*]}" >&2
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { echo "There is no sudo here: install them as root, then try again." >&2; return 1; }
        apt=(sudo "${apt[@]}")
    fi
    "${apt[@]}" update >&2
    "${apt[@]}" satisfy -y --no-install-recommends "${missing[@]}" >&2
}

# provide PROGRAM [VERSION]: puts on the PATH a program that Debian lacks, from conda-forge. Fails with no micromamba.
provide() {
    PATH=$PATH:$root/build/$1/bin
    command -v "$1" >/dev/null || {
        command -v micromamba >/dev/null &&
            micromamba create --quiet --yes --prefix "$root/build/$1" --channel conda-forge "$1${2:+=$2}" >&2
    }
}

# install_js_tools: what tests/inspector/package-lock.json names, unless it is there already.
install_js_tools() {
    local folder=$root/tests/inspector
    [[ $folder/package-lock.json -nt $folder/node_modules/.package-lock.json ]] || return 0
    if ! command -v node >/dev/null || ! command -v npm >/dev/null; then install_missing nodejs npm; fi
    (cd "$folder" && npm ci --ignore-scripts --no-audit --no-fund >&2)
}

# Each compiler takes up to 1.5 GB, so a machine with many cores may not have the memory to use them all.
usual_jobs() {
    awk -v cores="$(nproc 2>/dev/null)" '/^MemTotal:/ { fit = int($2 / 1500000); print (fit < 1 ? 1 : fit < cores ? fit : cores) }' \
        /proc/meminfo 2>/dev/null || getconf _NPROCESSORS_ONLN
}
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(usual_jobs)}

# configure ON|OFF: sets up a Release build in build/, with or without the tests. WITS_WERROR=ON makes warnings errors.
configure() {
    cmake -S "$root" -B "$root/build" -G Ninja -DCMAKE_BUILD_TYPE=Release -DWITS_TESTS="$1" \
        -DWITS_WERROR="${WITS_WERROR:-OFF}" --log-level=WARNING >&2
}

# build TARGET
build() {
    cmake --build "$root/build" --target "$1" >&2
}

# build_sanitized address|thread TARGET...: with clang, in a folder of that name under build/.
build_sanitized() {
    cmake -S "$root" -B "$root/build/$1" -G Ninja -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_BUILD_TYPE=None \
        -DWITS_SANITIZE="$1" --log-level=WARNING >&2
    cmake --build "$root/build/$1" --target "${@:2}" >&2
}

# build_wits: makes build/wits, unless $WITS names a binary to test.
build_wits() {
    [[ -n ${WITS:-} ]] || { configure ON && build wits; }
}

# run_slow_test MODULE [WRAPPER...]: runs a file of tests/slow, which may use what is in tests/e2e.
run_slow_test() {
    (cd "$root/tests/slow" && PYTHONPATH=../e2e "${@:2}" /usr/bin/python3 -m unittest --verbose "$1")
}

# make_deb FOLDER: packages what is built.
make_deb() {
    (umask 022 && cpack --config "$root/build/CPackConfig.cmake" -B "$1" >&2)
    rm -r "$1/_CPack_Packages"
}
