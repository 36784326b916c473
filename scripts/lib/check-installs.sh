#!/usr/bin/env bash
# Uses the last commit from outside the checkout, as a package and by its git URL: the program, and a
# crate that depends on the library.
set -euo pipefail
cd "$(dirname "$0")/../.."
. scripts/lib/setup.sh

elsewhere=$(mktemp -d)
trap 'rm -rf "$elsewhere"' EXIT
repository=file://$PWD
export CARGO_TARGET_DIR=$elsewhere/target

cargo package --quiet --locked --no-verify
cd "$elsewhere"
mkdir package
tar -xzf target/package/parlour-*.crate --strip-components 1 -C package

check_program() {
  say "Installing the program with $*"
  cargo install --quiet --locked --debug --force --root installed "$@"
  [ "$(echo - | installed/bin/parlour move connect-four --computer perfect)" = "- 4" ]
}

check_library() {
  say "Depending on the library with $*"
  rm -rf user
  cargo new --quiet --vcs none user
  cat >user/src/main.rs <<'RUST'
fn main() {
    let empty: parlour::connect_four::Position = "-".parse().unwrap();
    println!("{:?}", parlour::Engine::new().value(&empty));
}
RUST
  (cd user && cargo add --quiet --no-default-features "$@")
  [ "$(cargo run --quiet --manifest-path user/Cargo.toml)" = "Proven(Win(Exact(41)))" ]
}

check_program --path package
check_program --git "$repository" parlour
check_library --path "$elsewhere/package"
check_library --git "$repository" parlour
say "All four work"
