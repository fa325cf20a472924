# shellcheck shell=bash
# What .ci/run and .ci/full share. Both need Debian, and root.

# The groups of the outside checks that today's product must pass.
confinement_groups=(access confinement teardown everyday person)
other_groups=(toolchains core waiting input output screen pwsh arguments commands exact running shells)

system_packages=(
  bubblewrap busybox chromium curl docker-registry firefox-esr fish gdb git gnupg golang-go iproute2 less maven
  openssh-server openssl pre-commit procps python3 python3-venv sqlite3 sudo tmux vim zsh
)
ordinary_user=termhost-ci

install_system_packages() {
  local package missing=()
  for package in "${system_packages[@]}"; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  if ((${#missing[@]})); then
    apt-get update -qq &&
      DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
  fi
}

# Keeps builds and tools in this folder, where later clones and an ordinary user can reach them.
use_build_folder() {
  mkdir -p "$1"
  [[ -e target ]] || ln -sn "$1" target
}

failed=()
durations=()
# Runs a command. A failure is recorded, so that one run shows them all.
check() {
  local name=$1 start=$SECONDS
  shift
  echo "==== $name"
  "$@" || failed+=("$name")
  durations+=("$(printf '%5d s  %s' $((SECONDS - start)) "$name")")
  echo "==== ${durations[-1]}"
}

summarize() {
  printf '%s\n' "${durations[@]}"
  printf '%5d s  in all\n' $SECONDS
  if ((${#failed[@]})); then
    printf 'FAILED: %s\n' "${failed[@]}"
    exit 1
  fi
}

# The ordinary user may be unable to read the clone, so what that user runs goes here.
public=$(mktemp -d /var/tmp/termhost-ci.XXXXXX)
trap 'rm -rf "$public"' EXIT
chmod 755 "$public"

# Makes this binary the one that the outside checks run.
publish() {
  cp "$1" "$public/termhost"
  cp -R ../shared/acceptance "$public/"
  PATH=$(cargo xtask path)
  # Each of some 300 hosts would read root's dot-files, which differ from machine to machine.
  export -n SHELL
  chmod -R a+rX "$public"
  id "$ordinary_user" &>/dev/null || useradd --create-home "$ordinary_user"
}

# Runs a command with none of root's environment, and only the provided programs of its PATH.
as_ordinary_user() {
  local provided
  provided=$(tr : '\n' <<<"$PATH" | grep -F "$(realpath target)/tools" | tr '\n' :) || true
  runuser -u "$ordinary_user" -- env -i -C "$public" LANG=C.UTF-8 USER="$ordinary_user" \
    SHELL=/bin/bash HOME="/home/$ordinary_user" PATH="$provided/usr/local/bin:/usr/bin:/bin" "$@"
}

# Each group once, and those on confinement for the other user and the other sandbox too.
# With `all`, also for both at once.
check_acceptance() {
  local run=("$public/acceptance/run" "$public/termhost")
  local landlock=(env TERMHOST_SANDBOX=landlock "${run[@]}" "${confinement_groups[@]}")
  check "acceptance" "${run[@]}" "${confinement_groups[@]}" "${other_groups[@]}"
  check "confinement under Landlock" "${landlock[@]}"
  check "confinement as an ordinary user" as_ordinary_user "${run[@]}" "${confinement_groups[@]}"
  [[ $1 != all ]] ||
    check "confinement as an ordinary user, under Landlock" as_ordinary_user "${landlock[@]}"
  check "waiting without the kernel probe" env TERMHOST_PROBE=off "${run[@]}" waiting
  check "waiting without the kernel probe, as Bash 3.2" \
    env TERMHOST_PROBE=off BASH_COMPAT=3.2 "${run[@]}" waiting
}
