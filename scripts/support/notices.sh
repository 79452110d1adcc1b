# shellcheck shell=bash disable=SC2034,SC2154  # it shares variables with the scripts that source it
# The notices that a package owes to the libraries inside it.

# These are compiled into the program on every system.
compiled_in=(libfmt-dev libcli11-dev nlohmann-json3-dev)

# add_notices FOLDER DEBIAN_PACKAGE...: from the packages as they are installed.
add_notices() {
    local folder=$1/licences package
    shift
    mkdir -p "$folder"
    cp "$root/packaging/NOTICES.txt" "$folder/.."
    # Debian's notices point to these, and do not repeat them.
    cp /usr/share/common-licenses/{Apache-2.0,GPL-2,GPL-3,LGPL-2,LGPL-2.1,LGPL-3,MPL-2.0} "$folder"
    for package in "$@"; do
        cp "/usr/share/doc/$package/copyright" "$folder/$package.txt"
    done
    {
        echo "# On $(sed -n 's/^PRETTY_NAME="\(.*\)"/\1/p' /etc/os-release), with a deb-src entry," \
            "these commands download the source code."
        dpkg-query -W -f 'apt-get source ${source:Package}=${source:Version}\n' "$@" | sort -u
    } >"$folder/SOURCES.txt"
}

# packages_of FILE...: the Debian packages that hold them. dpkg knows some as /lib, not /usr/lib.
packages_of() {
    local file
    for file in "$@"; do
        file=$(realpath "$file")
        dpkg-query -S "$file" 2>/dev/null || dpkg-query -S "${file#/usr}"
    done | cut -d: -f1 | sort -u
}
