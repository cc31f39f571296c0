#!/usr/bin/env bash
# Gradescope runs this once, to build the image. It installs the students' compilers.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

can_install() {
    apt-get install --simulate --no-install-recommends "$@" > /dev/null 2>&1
}

apt-get update
# Ubuntu 22.04's own Python is 3.10 and its Chromium is a snap, so others come from other archives.
list=$(dirname "$0")/packages
for need in python3.12=deadsnakes/ppa chromium=xtradeb/apps; do
    package=${need%=*}
    if grep -qw "$package" "$list" && ! can_install "$package" && can_install ubuntu-keyring software-properties-common; then
        apt-get install -y --no-install-recommends gpg-agent software-properties-common
        add-apt-repository -y "ppa:${need#*=}" || echo "setup.sh: going on without $package" >&2
    fi
done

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
done < "$list"
apt-get install -y --no-install-recommends "${chosen[@]}"
