# shellcheck shell=bash
# Checks Rust and installs missing system packages, for the scripts that source it.
# Keep to what macOS's bash 3.2 has: no associative arrays, and no empty array under `set -u`.

root=$(CDPATH='' cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { echo "gobsmack: $*" >&2; }

die() {
    say "$@"
    exit 1
}

has() { command -v "$1" >/dev/null; }

rust_version() { sed -n 's/^rust-version *= *"\([0-9.]*\)".*/\1/p' "$root/Cargo.toml"; }

game_version() { sed -n 's/^version = "\(.*\)"/\1/p' "$root/Cargo.toml"; }

# Turns 1.95 or 1.95.0 into a number that sorts as versions do.
version_number() {
    local major minor patch
    IFS=. read -r major minor patch <<<"$1"
    echo $((major * 1000000 + minor * 1000 + ${patch:-0}))
}

need_rust() {
    local wanted found fix="Install it from https://rustup.rs"
    # A shell that was open while rustup installed does not have it on its PATH yet.
    has cargo || PATH=$PATH:${CARGO_HOME:-${HOME:-}/.cargo}/bin
    if has rustup; then fix="Run: rustup update stable && rustup default stable"; fi
    wanted=$(rust_version)
    found=$(rustc --version 2>/dev/null | sed -n 's/^rustc \([0-9.]*\).*/\1/p') || true
    if [[ -z $found ]] || ! has cargo; then
        die "Rust is missing, and $wanted or later is needed. $fix"
    elif (($(version_number "$found") < $(version_number "$wanted"))); then
        die "Rust $found is too old: $wanted or later is needed. $fix"
    fi
}

is_present() {
    case $1 in
    # A cc on the PATH is not enough: macOS has a dummy, and Debian's may lack the C library.
    cc) cc -E - <<<'#include <stdio.h>' ;;
    sdl2) pkg-config --exists sdl2 ;;
    # Debian's Python can make no virtual environment without a package of its own.
    venv) python3 -c 'import ensurepip' ;;
    # Chinese and Korean, Devanagari, and emoji in colour.
    fonts) fc-list -q ':charset=65e5 d55c' && fc-list -q :charset=915 && fc-list -q :color=true ;;
    *) has "$1" ;;
    esac >/dev/null 2>&1
}

lacking() {
    local thing things=""
    for thing in "$@"; do
        is_present "$thing" || things="$things $thing"
    done
    echo "${things# }"
}

package_manager() {
    local manager
    for manager in apt-get dnf pacman brew; do
        if has $manager; then
            echo $manager
            return
        fi
    done
    return 1
}

# packages_for MANAGER THING
packages_for() {
    case $1:$2 in
    apt-get:cc) echo gcc libc6-dev ;;
    *:cc) echo gcc ;;
    dnf:pkg-config) echo pkgconf-pkg-config ;;
    pacman:pkg-config | brew:pkg-config) echo pkgconf ;;
    apt-get:sdl2) echo libsdl2-dev ;;
    # Fedora has renamed the package; what it provides has stayed the same.
    dnf:sdl2) echo 'pkgconfig(sdl2)' ;;
    pacman:sdl2) echo sdl2-compat ;;
    apt-get:Xvfb) echo xvfb ;;
    dnf:Xvfb) echo xorg-x11-server-Xvfb ;;
    pacman:Xvfb) echo xorg-server-xvfb ;;
    dnf:ip) echo iproute ;;
    *:ip) echo iproute2 ;;
    apt-get:x86_64-w64-mingw32-g++) echo g++-mingw-w64-x86-64-win32 ;;
    apt-get:wine) echo wine wine64 ;;
    apt-get:aarch64-linux-gnu-gcc) echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross ;;
    apt-get:qemu-aarch64-static) echo qemu-user-static ;;
    apt-get:rsvg-convert) echo librsvg2-bin ;;
    apt-get:png2icns) echo icnsutils ;;
    *:icotool) echo icoutils ;;
    apt-get:dpkg-shlibdeps) echo dpkg-dev ;;
    *:nft) echo nftables ;;
    apt-get:xprop) echo x11-utils ;;
    pacman:xprop) echo xorg-xprop ;;
    apt-get:gio) echo libglib2.0-bin ;;
    *:gio) echo glib2 ;;
    *:desktop-file-validate) echo desktop-file-utils ;;
    *:oggenc) echo vorbis-tools ;;
    apt-get:fonts) echo fontconfig fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji ;;
    dnf:fonts) echo fontconfig default-fonts ;;
    pacman:fonts) echo fontconfig noto-fonts noto-fonts-cjk noto-fonts-emoji ;;
    dnf:shellcheck) echo ShellCheck ;;
    apt-get:venv) echo python3-venv ;;
    *:venv) echo python3 ;;
    *:systemd-analyze) echo systemd ;;
    *:timeout) echo coreutils ;;
    *) echo "$2" ;;
    esac
}

is_root() { [[ $(id -u) == 0 ]]; }

as_root() {
    if is_root; then "$@"; else sudo "$@"; fi
}

# install_packages MANAGER PACKAGE...
install_packages() {
    local manager=$1
    shift
    case $manager in
    apt-get)
        # One dead source fails the update, though the others may have all that is needed.
        as_root apt-get update || true
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    # No -y: Arch does not support new package lists without a full upgrade.
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    esac
}

# Installs those of the named commands (or `sdl2`, `venv` or `fonts`) that this machine lacks.
need() {
    local things thing manager packages=""
    things=$(lacking "$@")
    [[ -n $things ]] || return 0
    if [[ " $things " == *" cc "* && $(uname) == Darwin ]]; then
        die "The C compiler is missing. Run: xcode-select --install"
    fi
    manager=$(package_manager) ||
        die "Found no apt, dnf, pacman or Homebrew. Install these, and run this again: $things"
    for thing in $things; do
        packages="$packages $(packages_for "$manager" "$thing")"
    done
    [[ $manager == brew ]] || is_root || has sudo ||
        die "There is no sudo here. As root, install these with $manager:$packages"
    say "Installing with $manager:$packages"
    # shellcheck disable=SC2086 # One word for each package.
    install_packages "$manager" $packages >&2 ||
        die "$manager failed. Update the system or install these yourself:$packages"
    things=$(lacking "$@")
    [[ -z $things ]] || die "Still missing after the install: $things"
}

need_to_build() {
    need_rust
    # There, the build makes its own SDL with Visual Studio's tools.
    [[ $(uname) == MINGW* ]] || need cc pkg-config sdl2
}

need_to_test() {
    if [[ $(uname) == Linux ]]; then
        need_rust
        # After the first three: for a real window, a network, a desktop, and music and text to try.
        need cc pkg-config sdl2 Xvfb xdotool xclip ip nft \
            openbox xprop gio desktop-file-validate flac lame oggenc fonts
    else
        need_to_build
    fi
}
