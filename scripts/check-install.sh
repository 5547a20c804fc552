#!/usr/bin/env bash
# Installs the last commit outside the checkout as a user would, and checks that `ambit dev` completes a Run and serves the console.
# Usage: scripts/check-install.sh [pack] [git] [global]    (default: pack git)
set -euo pipefail

# A private directory and mask are the hard case for root, whose PostgreSQL runs as another user.
umask 077
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
dev=
finish() {
  if [ -n "$dev" ]; then kill "$dev" 2>/dev/null && wait "$dev" || true; fi
  rm -rf "$scratch"
}
trap finish EXIT

[ $# -gt 0 ] || set -- pack git
for way in "$@"; do
  mkdir "$scratch/$way"
  cd "$scratch/$way"
  echo '{"private": true}' >package.json
  ambit=node_modules/.bin/ambit
  case $way in
    pack)
      git clone --quiet "$root" "$scratch/source"
      (cd "$scratch/source" && npx -y pnpm@12.31.0 install --frozen-lockfile --silent && npm pack --silent --pack-destination "$scratch/$way")
      npm install --no-audit --no-fund --loglevel=error ./ambit-*.tgz
      ;;
    git) npm install --no-audit --no-fund --loglevel=error "git+file://$root" ;;
    global)
      npm install --global --install-links --prefix "$PWD/prefix" --no-audit --no-fund --loglevel=error "git+file://$root"
      ambit=prefix/bin/ambit
      ;;
    *) echo "Unknown way to install: $way" >&2 && exit 2 ;;
  esac

  "$ambit" dev --port 0 >dev.log 2>&1 &
  dev=$!
  deadline=$((SECONDS + 90))
  until [ -f .ambit/credentials.json ]; do
    if ! kill -0 "$dev" 2>/dev/null || [ $SECONDS -gt $deadline ]; then cat dev.log >&2 && exit 1; fi
    sleep 0.2
  done
  grep 'Sample Run .* succeeded' dev.log
  "$ambit" run hello "installed by $way" | grep "installed by $way"
  curl -fsS -o /dev/null "$(node -p 'require("./.ambit/credentials.json").url')/docs/swagger-ui-bundle.js"
  curl -fsS -o /dev/null "$(node -p 'require("./.ambit/credentials.json").url')/console/"
  [ "$way" = global ] || node --input-type=module -e '
    import { readFileSync } from "node:fs";
    import { AmbitClient } from "ambit/client";
    const ambit = new AmbitClient(JSON.parse(readFileSync(".ambit/credentials.json")));
    const { id } = await ambit.runs.submit({ agent: "hello", input: "by the client" });
    for await (const { data } of ambit.runs.events(id)) console.log(data.output?.text);' | grep "by the client"
  kill "$dev"
  wait "$dev"
  dev=
done
