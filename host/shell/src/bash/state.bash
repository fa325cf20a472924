# shellcheck shell=bash
# A shell's folder, variables, functions and options, as a script that gives them to another.
# shellcheck disable=SC2154,SC2016

# termhost says when a command cannot have changed anything, since this takes milliseconds.
__termhost_save_state() {
  [[ ! $__termhost_state || -e $__termhost_folder/unchanged ]] ||
    __termhost_print_state >|"$__termhost_state" || :
}

# Its reader gets an error for each variable that Bash keeps to itself, and goes on.
__termhost_print_state() {
  # See `__termhost_revive`.
  # shellcheck disable=SC2178
  local PIPESTATUS=0
  builtin printf 'builtin cd -- %q\n' "${PWD-.}"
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

# Uncovers the global variables, where a command has ended inside a function. Only for a subshell.
__termhost_forget_locals() {
  ((__termhost_version >= 404)) || return 0
  builtin unset IFS
  for __termhost_name in $(builtin compgen -v); do
    [[ $__termhost_name != BASH* && $__termhost_name != __termhost* ]] || continue
    ! builtin test -R "$__termhost_name" || continue
    # This attribute means nothing on a variable, and marks the global one.
    builtin declare -gt "$__termhost_name" || continue
    while builtin eval "[[ -v ${__termhost_name}[@] && \${${__termhost_name}[@]@a} != *t* ]]"; do
      builtin unset -v "$__termhost_name" || break
    done
    builtin declare -g +t "$__termhost_name"
  done
}
