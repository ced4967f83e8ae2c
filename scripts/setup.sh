# Sourced by the other scripts, from the root of the repository: installs what this machine lacks.

# What building and playing need, and what the tests need besides, by their names on Debian and Ubuntu.
PLAY_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1)
TEST_PACKAGES=(libegl1 libgl1 libgl1-mesa-dri xvfb xdotool openbox x11-apps vulkan-validationlayers)

install_missing() {
    [ "$(uname)" = Linux ] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. If something fails, install its versions of: $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ "$(dpkg-query -W -f '${Status}' "$package" 2>/dev/null)" == *"ok installed"* ]] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing system packages: ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
if ! command -v cargo >/dev/null; then
    echo "Kineo needs Rust 1.95 or later. Install it with rustup, and run this again." >&2
    exit 1
fi

# Mesa complains on each start if this is unset, as it is in a container.
if [ "$(uname)" = Linux ] && [ -z "${XDG_RUNTIME_DIR:-}" ]; then
    export XDG_RUNTIME_DIR="$PWD/target/runtime"
    mkdir -p "$XDG_RUNTIME_DIR"
fi
