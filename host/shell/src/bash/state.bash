# shellcheck shell=bash
# A shell's folder, variables, functions and options, as a script that gives them to another.
# shellcheck disable=SC2154,SC2016

# Its reader gets an error for each variable that Bash keeps to itself, and goes on.
__termhost_print_state() {
  # See `__termhost_revive`.
  # shellcheck disable=SC2178
  local PIPESTATUS=0
  builtin printf 'builtin cd -- %q\n' "${PWD-.}"
  for ((__termhost_index = ${#DIRSTACK[@]} - 1; __termhost_index > 0; __termhost_index--)); do
    builtin printf 'builtin pushd -n -- %q >/dev/null\n' "${DIRSTACK[__termhost_index]}"
  done
  builtin printf 'builtin %s\n' 'export -n PIPESTATUS' 'unset -v $(builtin compgen -e)' \
    'shopt -s extglob'
  builtin declare -f
  builtin declare -p
  # Bash 3.2 has printed no attributes.
  ((BASH_VERSINFO[0] > 3)) || builtin export -p
  builtin shopt -p
  builtin umask -p
  builtin alias -p
  builtin printf '%s\n' 'RANDOM=$$' '# end'
}

# The same as a script leaves it: with no local variables, and none that is read-only, so that it
# can be run again. Only for a subshell.
__termhost_print_global_state() {
  ((__termhost_version < 404)) || __termhost_forget_locals
  __termhost_script=$(__termhost_print_state) LC_ALL=C
  __termhost_script=${__termhost_script//$'\n'declare -r /$'\n'declare -- }
  for __termhost_name in '' a A i; do
    __termhost_script=${__termhost_script//$'\n'declare -"$__termhost_name"r/$'\n'declare -$__termhost_name}
  done
  builtin printf '%s\n' "$__termhost_script"
}

__termhost_forget_locals() {
  __termhost_list_names
  for __termhost_name in "${__termhost_names[@]}"; do
    [[ $__termhost_name != BASH* && $__termhost_name != __termhost* ]] || continue
    ! builtin test -R "$__termhost_name" || continue
    # This attribute means nothing on a variable, and marks the global one.
    builtin declare -gt "$__termhost_name" || continue
    while builtin declare -p "$__termhost_name" >/dev/null &&
      builtin eval "[[ \${${__termhost_name}[@]@a}\${$__termhost_name@a} != *t* ]]"; do
      builtin unset -v "$__termhost_name" || break
    done
    builtin declare -g +t "$__termhost_name"
  done
}

# `compgen` leaves out a variable that has no value, though it may hide one that has.
__termhost_list_names() {
  local IFS=$'\n' - __termhost_line
  builtin set -f
  # shellcheck disable=SC2207
  __termhost_names=($(builtin compgen -v))
  for __termhost_line in $(builtin declare -p); do
    [[ ! $__termhost_line =~ ^declare\ -[-a-zA-Z]+\ ([a-zA-Z_][a-zA-Z0-9_]*)$ ]] ||
      __termhost_names+=("${BASH_REMATCH[1]}")
  done
}
