# shellcheck shell=bash
# Finds the tools that the scripts need and installs those that are missing. Sourced, not run.
# Whatever it installs for one user goes in GOMOKU_TOOLS, outside the checkout.

TOOLS=${GOMOKU_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/gomoku}
WASM=wasm32-unknown-unknown
PATH=$TOOLS/rust/bin:$TOOLS/binaryen/bin:$TOOLS/node/bin:$TOOLS/shellcheck/bin:$PATH

has() { command -v "$1" >/dev/null; }

stop() {
  echo "$*" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...
from_conda() {
  local folder=$TOOLS/$1 conda
  shift
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  echo "Installing $* in $folder"
  "$conda" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" && hash -r
}

# from_debian PACKAGE...: only where that needs no password.
from_debian() {
  local sudo=()
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    sudo=(sudo)
  fi
  echo "Installing $*"
  "${sudo[@]}" apt-get update -qq &&
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

# An older Rust builds a larger page, which is over its budget.
RUST=1.96.0
has_rust() { has rustc && printf '%s\n' $RUST "$(rustc --version | cut -d ' ' -f 2)" | sort -V -C; }
has_wasm_target() { has_rust && [ -d "$(rustc --print target-libdir --target $WASM)" ]; }

# Beside the default toolchain, if that is too old.
from_rustup() {
  has rustup || return 1
  if ! has_rust; then
    [[ $(rustup toolchain list) == *$RUST* ]] ||
      rustup toolchain install $RUST --profile minimal --component clippy,rustfmt --no-self-update || return 1
    export RUSTUP_TOOLCHAIN=$RUST
  fi
  has_wasm_target || rustup target add $WASM
}

# Older releases cannot read what today's Rust writes.
has_wasm_opt() { has wasm-opt && [ "$(wasm-opt --version | awk '{ print $3 }')" -ge 116 ]; }

need_wasm_tools() {
  has_wasm_target ||
    from_rustup ||
    from_conda rust rust=$RUST rust-std-$WASM=$RUST ||
    stop "Install Rust with rustup (https://rustup.rs), or install micromamba, and run this again."
  has_wasm_opt ||
    from_conda binaryen binaryen ||
    cargo install wasm-opt --root "$TOOLS/binaryen" ||
    stop "Install Binaryen 116 or later, for wasm-opt, and run this again."
}

has_node() { has npm && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; }

need_node_packages() {
  has_node || from_conda node 'nodejs>=20' || stop "Install Node.js 20 or later and run this again."
  if ! cmp -s package-lock.json node_modules/.installed; then
    npm ci --no-audit --no-fund --ignore-scripts
    cp package-lock.json node_modules/.installed
  fi
}

need_shellcheck() {
  has shellcheck || from_conda shellcheck shellcheck || from_debian shellcheck ||
    stop "Install ShellCheck and run this again."
}

need_zopflipng() {
  has zopflipng || from_debian zopfli || stop "Install Zopfli, for zopflipng, and run this again."
}

need_chromium() {
  CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v chromium-browser || command -v google-chrome || true)}
  if [ -z "$CHROMIUM" ]; then
    from_debian chromium fonts-dejavu-core || stop "Install Chromium or Chrome, or set CHROMIUM to its path, and run this again."
    CHROMIUM=$(command -v chromium)
  fi
  export CHROMIUM
}

# Chromium without its own interface opens a page for much less work. One that is named is used as it is.
want_headless_shell() {
  [ -z "${CHROMIUM:-}" ] || return 0
  has chromium-headless-shell || from_debian chromium-headless-shell || return 0
  HEADLESS_SHELL=$(command -v chromium-headless-shell)
  export HEADLESS_SHELL
}

# Without them the Chinese, Japanese and Korean pages are laid out in boxes of another width.
need_fonts() {
  ! has fc-list || [ -n "$(fc-list :lang=ja:lang=ko:lang=zh-cn)" ] || from_debian fonts-noto-cjk ||
    stop "Install Noto Sans CJK and run this again."
}

# Firefox, WebKit and Orca, where Debian's packages can be had. Their tests say so when they are skipped.
want_other_browsers() {
  { has firefox-esr || has firefox; } && has WebKitWebDriver && has orca && has Xvfb && has xdotool && has dbus-daemon && return
  from_debian firefox-esr webkit2gtk-driver orca xvfb xauth at-spi2-core xdotool dbus-x11 speech-dispatcher ||
    echo "Could not install Firefox, WebKit and Orca here. The tests that need a missing one will be skipped."
}
