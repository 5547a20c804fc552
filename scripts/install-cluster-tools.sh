#!/usr/bin/env bash
# Puts the programs that tests/operations needs into DIR/bin. Needs micromamba, and apt for promtool.
# Usage: scripts/install-cluster-tools.sh DIR
set -euo pipefail
dir=${1:?Usage: $0 DIR}

if [ ! -x "$dir/bin/kube-apiserver" ]; then
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is not on PATH. Install it: it fetches helm, kube-apiserver, etcd, kubectl and docker-compose." >&2
    exit 1
  fi
  micromamba create -q -y -p "$dir" --override-channels -c conda-forge \
    kubernetes-helm kubernetes-server kubernetes-client etcd docker-compose
fi

# conda-forge's Prometheus has no promtool. Debian's is unpacked, since installing it would start a server.
if [ ! -x "$dir/bin/promtool" ]; then
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch"
  package=prometheus
  if apt-cache show promtool 2>/dev/null | grep '^Package: promtool' >/dev/null; then package=promtool; fi
  apt-get download -qq "$package"
  dpkg-deb --extract ./*.deb .
  install usr/bin/promtool "$dir/bin/"
fi
