#!/usr/bin/env bash
# Gradescope runs this once, to build the image. It installs the students' compilers.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

can_install() {
    apt-get install --simulate --no-install-recommends "$@" > /dev/null 2>&1
}

apt-get update
# Ubuntu 22.04's own Python is 3.10, so a newer one has to come from another package archive.
if ! can_install python3.12 && can_install ubuntu-keyring software-properties-common; then
    apt-get install -y --no-install-recommends gpg-agent software-properties-common
    add-apt-repository -y ppa:deadsnakes/ppa || echo "setup.sh: going on with the system's Python" >&2
fi

chosen=()
while IFS='|' read -ra choices; do
    for choice in "${choices[@]}"; do
        read -ra packages <<< "$choice"
        if can_install "${packages[@]}"; then
            chosen+=("${packages[@]}")
            continue 2
        fi
    done
    echo "setup.sh: this image cannot install ${choices[*]}, so programs that need it stay ungraded" >&2
done < "$(dirname "$0")/packages"
apt-get install -y --no-install-recommends "${chosen[@]}"
