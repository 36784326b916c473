# Sourced by the scripts, from the project's root. It uses what is on PATH, and puts what is missing
# in .tools/. A second run finds everything there and does nothing.

tools=$PWD/.tools
export PATH="$tools/rust/bin:$tools/trunk/bin:$tools/binaryen/bin:$tools/binaryen/node_modules/.bin:$tools/cargo/bin:$PATH"

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

need() {
  has "$1" || { say "$1 is needed: see $2"; exit 1; }
}

# Installs conda-forge packages under .tools/$1, if micromamba is there to do it.
from_conda() {
  has micromamba && micromamba create --yes --quiet --prefix "$tools/$1" --channel conda-forge "${@:2}" >&2
}

has_wasm_target() {
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

set_up_build() {
  need cargo https://rustup.rs
  need node https://nodejs.org
  if ! has_wasm_target; then
    say "Getting Rust's wasm target"
    from_conda rust rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 ||
      rustup target add wasm32-unknown-unknown
    hash -r
  fi
  if ! has trunk; then
    say "Getting trunk"
    # Its own lock file names a libdeflate that GCC 16 cannot compile.
    from_conda trunk trunk=0.21.14 || install_trunk --locked || install_trunk
  fi
  # Trunk would take one that is too old, since it is on PATH.
  if has wasm-opt && ! has_wasm_opt; then get_wasm_opt; fi
  cargo fetch --locked --quiet
  set_up_packages
}

install_trunk() { cargo install trunk --version 0.21.14 --root "$tools/cargo" "$@"; }

has_wasm_opt() {
  local version
  version=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p')
  [ "${version:-0}" -ge 110 ]
}

get_wasm_opt() {
  say "Getting wasm-opt"
  from_conda binaryen binaryen || npm install --prefix "$tools/binaryen" --no-audit --no-fund binaryen@121
  hash -r
}

wasm_bindgen_version() { sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock; }

has_wasm_bindgen() { [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $(wasm_bindgen_version)" ]; }

# For a machine on which trunk cannot download these itself.
get_trunk_helpers() {
  has_wasm_opt || get_wasm_opt
  if ! has_wasm_bindgen; then
    say "Building wasm-bindgen $(wasm_bindgen_version), which takes a few minutes"
    cargo install wasm-bindgen-cli --version "$(wasm_bindgen_version)" --debug --bin wasm-bindgen --force --root "$tools/cargo"
    hash -r
  fi
}

set_up_packages() {
  if ! cmp -s package-lock.json node_modules/.installed-lock; then
    say "Getting the page's libraries, bundler and checkers"
    npm ci --no-audit --no-fund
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
  export PLAYWRIGHT_BROWSERS_PATH=$tools/browsers
  if ! node scripts/lib/browsers.js; then
    { can_use_apt && from_apt chromium; } || npx playwright install chromium --no-shell
  fi
}
