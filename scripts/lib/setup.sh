# Sourced by the scripts, from the project's root. It uses what is on PATH, and puts what is missing
# in .tools/. A second run finds everything there and does nothing.

tools=$PWD/.tools
export PATH="$tools/trunk/bin:$tools/binaryen/bin:$tools/binaryen/node_modules/.bin:$tools/cargo/bin:$PATH"
export PLAYWRIGHT_BROWSERS_PATH=$tools/browsers

# A Rust of our own joins PATH only once it is whole, since other steps compile while it is unpacked.
use_own_rust() { [ ! -d "$tools/rust/bin" ] || PATH=$tools/rust/bin:$PATH; }
use_own_rust

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

need() {
  has "$1" || { say "$1 is needed: see $2"; exit 1; }
}

# Runs commands at the same time, and fails if any does. They form a pipeline that carries nothing,
# because Ctrl-C would not stop background jobs.
side_by_side() (
  set -eo pipefail
  if [ $# -gt 1 ]; then
    side_by_side "$1" | side_by_side "${@:2}"
  else
    "$1" >&2
  fi
)

# Installs conda-forge packages under .tools/$1, if micromamba is there to do it.
from_conda() {
  has micromamba && micromamba create --yes --quiet --prefix "$tools/$1" --channel conda-forge "${@:2}" >&2
}

has_wasm_target() {
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

set_up_rust() {
  need cargo https://rustup.rs
  if ! has_wasm_target; then
    say "Getting Rust's wasm target"
    from_conda rust rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 ||
      rustup target add wasm32-unknown-unknown
    use_own_rust
  fi
}

# Trunk runs offline, and asks cargo about every crate.
fetch_crates() { cargo fetch --locked --quiet; }

# Trunk only starts other programs, so it is not worth the minutes that optimising it would take.
install_trunk() {
  CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
    cargo install trunk --version 0.21.14 --root "$tools/cargo" "$@"
}

set_up_trunk() {
  if ! has trunk; then
    say "Getting trunk"
    # Its own lock file names a libdeflate that GCC 16 cannot compile.
    from_conda trunk trunk=0.21.14 || install_trunk --locked || install_trunk
  fi
}

# An older one may not know the features of wasm that rustc uses.
set_up_wasm_opt() {
  local version
  version=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p') || true
  if [ "${version:-0}" -lt 121 ]; then
    say "Getting wasm-opt"
    from_conda binaryen 'binaryen>=121' ||
      npm install --prefix "$tools/binaryen" --no-audit --no-fund --loglevel error binaryen@121
  fi
}

set_up_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    say "Compiling wasm-bindgen $version, which only the first build does"
    cargo install --quiet --locked --debug --force --path scripts/wasm-bindgen \
      --target-dir "$tools/compiling" --root "$tools/cargo"
    rm -rf "$tools/compiling"
    say "wasm-bindgen is ready"
  fi
}

set_up_packages() {
  node -e 'const [major, minor] = process.versions.node.split("."); process.exit(major * 1000 + +minor < 20010 ? 1 : 0)' ||
    { say "Node 20.10 or later is needed: see https://nodejs.org"; exit 1; }
  if ! cmp -s package-lock.json node_modules/.installed-lock; then
    say "Getting the page's libraries, bundler and checkers"
    npm ci --no-audit --no-fund --loglevel error
    cp package-lock.json node_modules/.installed-lock
  fi
}

can_use_apt() { has apt-get && [ "$(id -u)" = 0 ]; }

from_apt() {
  say "Getting $1"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$1" >/dev/null
}

set_up_browser() {
  set_up_packages
  if ! node scripts/lib/browsers.js; then
    { can_use_apt && { from_apt chromium-headless-shell || from_apt chromium; }; } || npx playwright install chromium --no-shell
  fi
}
