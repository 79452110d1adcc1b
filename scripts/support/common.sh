# shellcheck shell=bash disable=SC2034  # the lists are used by the scripts that source this
# What the scripts share: the project's folder, the packages it needs, and how to build a preset.
# macOS runs this with Bash 3.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN 2>/dev/null || nproc)}

program_packages=(g++ cmake ninja-build pkgconf libfmt-dev libcli11-dev libgif-dev libarchive-dev
    nlohmann-json3-dev qt6-base-dev qt6-svg-dev libgl-dev qt6-qpa-plugins
    qt6-image-formats-plugins fonts-dejavu-core bubblewrap)
test_packages=("${program_packages[@]}" git fonts-noto-core default-jdk-headless python3)
bench_packages=("${program_packages[@]}" libboost-graph-dev)
packaging_packages=("${program_packages[@]}" dpkg-dev file patchelf qt6-wayland)

version() {
    sed -n 's/^project(mazestack VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt"
}

package_manager() {
    local manager
    if [[ -n ${MINGW_PACKAGE_PREFIX-} ]]; then
        echo msys2
        return
    fi
    for manager in apt-get dnf pacman brew; do
        if command -v $manager >/dev/null; then
            echo $manager
            return
        fi
    done
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo. Run this as root, then try again: $*" >&2
        return 1
    fi
}

# need PACKAGE...: takes Debian's names. With apt, installs the missing ones. Elsewhere, says how to
# install them if the script fails.
need() {
    if [[ $(package_manager) != apt-get ]]; then
        needed+=("$@")
        trap 'name_what_is_needed $?' EXIT
        return
    fi
    local package missing=()
    for package in "$@"; do
        if ! dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} > 0)); then
        echo "Installing ${missing[*]}" >&2
        # Standard input and output belong to the program that is about to run.
        {
            as_root apt-get update -qq || echo "Going on with the package lists at hand."
            as_root env DEBIAN_FRONTEND=noninteractive \
                apt-get install -y -qq --no-install-recommends "${missing[@]}"
        } </dev/null >&2
    fi
    # Debian 13 and newer Ubuntus keep this plug-in in a package that older ones do not have.
    if [[ " $* " == *" qt6-svg-dev "* ]] &&
        ! compgen -G '/usr/lib/*/qt6/plugins/imageformats/libqsvg.so' >/dev/null; then
        need qt6-svg-plugins
    fi
}

name_what_is_needed() {
    if (($1 != 0)); then
        echo "If something is missing, install it and try again:" >&2
        echo "    $(install_command "$(package_manager)" "${needed[@]}")" >&2
    fi
}

# install_command MANAGER PACKAGE...: a package that is not in packages.txt keeps Debian's name.
install_command() {
    local manager=$1 column=1 start="With Debian's names:" prefix=""
    shift
    case $manager in
    dnf) column=2 start="sudo dnf install" ;;
    pacman) column=3 start="sudo pacman -S --needed" ;;
    brew) column=4 start="brew install" ;;
    msys2) column=5 start="pacman -S --needed" prefix=$MINGW_PACKAGE_PREFIX- ;;
    esac
    awk -v column="$column" -v line="$start" -v prefix="$prefix" -v wanted="$*" '
        { names[$1] = $column }
        END {
            count = split(wanted, packages, " ")
            for (at = 1; at <= count; ++at) {
                name = packages[at] in names ? names[packages[at]] : packages[at]
                sub(/^\+/, prefix, name)
                if (name != "-" && !seen[name]++) line = line " " name
            }
            print line
        }' "$root/scripts/support/packages.txt"
}

use_ccache() {
    if command -v ccache >/dev/null; then
        export CMAKE_CXX_COMPILER_LAUNCHER=ccache
    fi
}

# build PRESET [CMAKE_OPTION...]
build() {
    local preset=$1
    shift
    use_ccache
    if [[ $(uname) == Darwin ]]; then # Homebrew hides its libarchive, since macOS has half of one
        PKG_CONFIG_PATH=$(brew --prefix libarchive)/lib/pkgconfig
        export PKG_CONFIG_PATH
    fi
    (cd "$root" && cmake --preset "$preset" "$@" >/dev/null &&
        cmake --build --preset "$preset" --parallel "$cores")
}

# run_tests PRESET
run_tests() {
    (cd "$root" && ctest --preset "$1" --parallel "$cores")
}
