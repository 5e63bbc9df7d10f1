#!/usr/bin/env bash
# In a new Debian 12 root: installs the package and trains with it. Then it removes the package, follows the README in
# a clone of HEAD, installs that with CMake, and trains again with the clone gone. Needs root and Debian's archive.
set -euo pipefail
package=$(realpath "$1")
checkout=$(git rev-parse --show-toplevel)

# In a mount namespace of its own, so that no mount outlives it.
[[ ${UNSHARED:-} ]] || UNSHARED=1 exec unshare --mount "$0" "$@"
root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root" 2>/dev/null || true' EXIT
chmod 755 "$root"
debootstrap --variant=minbase bookworm "$root" >/dev/null
mount -t proc proc "$root/proc"
inside() {
    chroot "$root" env -i HOME=/root PATH=/usr/local/bin:/usr/sbin:/usr/bin LANG="${LANG:-C.UTF-8}" \
        DEBIAN_FRONTEND=noninteractive bash -euo pipefail -c "$1"
}
# The window must still be open when its time is up, which is status 124.
use='reviewlens-cli --json demo | sed -n 1p | grep -o "\"status\":\"finished\""
     QT_QPA_PLATFORM=offscreen timeout 5 reviewlens || (($? == 124))
     test -s ~/.local/share/ReviewLens/ReviewLens/Sample.rlens && rm -r ~/.local'

echo "== The package"
cp "$package" "$root/reviewlens.deb"
inside 'apt-get update -qq && apt-get install -y -qq --no-install-recommends /reviewlens.deb >/dev/null'
inside "$use"
inside 'apt-get purge -y -qq --autoremove reviewlens >/dev/null'

echo "== The README, in a clone"
# At the same path and with the same compiler cache, so that only what differs here is compiled again.
git clone --quiet "file://$checkout" "$root$checkout"
if cache=$(ccache --get-config cache_dir 2>/dev/null); then
    mkdir -p "$root/root/.cache/ccache"
    mount --bind "$cache" "$root/root/.cache/ccache"
fi
inside "cd '$checkout' && ./dev run >/dev/null && ./dev test && cmake --install build >/dev/null"
rm -rf "${root:?}$checkout"
inside "$use"
umount "$root/proc"
echo "The package, the README and cmake --install all work in a clean root."
