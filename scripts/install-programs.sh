#!/usr/bin/env bash
# Installs the programs that the tests run against, from Debian and conda-forge, if they are missing.
set -euo pipefail
cd "$(dirname "$0")/.."

missing=()
need() { "${@:2}" >/dev/null 2>&1 || missing+=("$1"); }
has() { command -v "$1"; }
has_postgres() { test -x "$(pg_config --bindir)/initdb"; }

need git has git
need postgresql has_postgres
need pgbouncer has pgbouncer
need chromium has chromium
need iproute2 has ip
need tmux has tmux
need make has make
need gcc has cc
need cargo has cargo
need python3-venv python3 -c 'import ensurepip'
need python3-pytest has pytest

if ((${#missing[@]})); then
  as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update --quiet
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes --no-install-recommends "${missing[@]}"
fi

if ! has temporal >/dev/null && [[ ! -x .tools/temporal/bin/temporal ]]; then
  micromamba create --quiet --yes --prefix "$PWD/.tools/temporal" --channel conda-forge temporalio-cli
fi
