# shellcheck shell=bash
# What the scripts share: the Debian 12 packages that each needs, and how to build.
# shellcheck disable=SC2034  # each script uses some of the lists

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(
    g++ cmake ninja-build ccache
    libboost1.81-dev libcli11-dev libfmt-dev libpq-dev libsimdjson-dev libspdlog-dev libsqlite3-dev libyaml-cpp-dev
    nlohmann-json3-dev
)
test_packages=(
    libgtest-dev libgmock-dev python3 python3-jsonschema python3-prometheus-client python3-yaml curl jq postgresql-15
    chromium lua5.1 lua-busted lua-dkjson lua-socket luajit minetest-server
)
lint_packages=(clang-format-14 clang-tidy-14 mypy shellcheck lua-check git)
sanitizer_packages=(clang-14 libclang-rt-14-dev llvm-14)
bench_packages=(libbenchmark-dev)

# install_missing PACKAGE...: calls apt only if one of them is not there.
install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so install these yourself if the next step fails: $*" >&2
        return
    fi
    local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q)
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing ${missing[*]}" >&2
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { echo "There is no sudo here: install them as root, then try again." >&2; return 1; }
        apt=(sudo "${apt[@]}")
    fi
    "${apt[@]}" update >&2
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2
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

# configure ON|OFF: sets up a Release build in build/, with or without the tests.
configure() {
    cmake -S "$root" -B "$root/build" -G Ninja -DCMAKE_BUILD_TYPE=Release -DWITS_TESTS="$1" --log-level=WARNING >&2
}

# build TARGET
build() {
    cmake --build "$root/build" --parallel "$(nproc)" --target "$1" >&2
}

# build_sanitized address|thread TARGET...: with clang, in a folder of that name under build/.
build_sanitized() {
    cmake -S "$root" -B "$root/build/$1" -G Ninja -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_BUILD_TYPE=None \
        -DWITS_SANITIZE="$1" --log-level=WARNING >&2
    cmake --build "$root/build/$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "${@:2}" >&2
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
