# shellcheck shell=bash
# What the scripts in this folder share. Each runs from the repository's root, and on its own.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools=${XDG_CACHE_HOME:-$HOME/.cache}/puzzles-ci
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

step() {
  printf '\n== %s (at %d s)\n' "$*" "$SECONDS"
  "$@"
}

# Ends the script without failing it.
skip() {
  echo "SKIPPED $1: its tools cannot be had here"
  exit 0
}

# Installs the Debian packages whose commands are missing: from_debian COMMAND:PACKAGE...
from_debian() {
  local missing=() pair
  for pair; do
    command -v "${pair%%:*}" >/dev/null || missing+=("${pair#*:}")
  done
  [ ${#missing[@]} -eq 0 ] && return
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Installs conda-forge's packages in $tools/NAME, unless they are there: from_conda NAME ARGUMENT...
from_conda() {
  local prefix=$tools/$1
  shift
  [ "$(cat "$prefix/wanted" 2>/dev/null)" = "$*" ] && return
  micromamba create -y -q -p "$prefix" -c conda-forge "$@" && echo "$*" >"$prefix/wanted"
}

# Builds target/debug/xtask as `cargo test` does. `cargo xtask` would spend minutes on LTO.
build_xtask() {
  cargo build --quiet --locked --workspace --bins --tests
}

# Installs a Rust for other systems in $tools/cross.
cross_rust() {
  from_conda cross rust=1.96.0 rust-src=1.96.0 \
    rust-std-{wasm32-unknown-unknown,x86_64-pc-windows-msvc,aarch64-apple-darwin}
}
