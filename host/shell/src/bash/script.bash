# shellcheck shell=bash
# Lets each command end as a script does, at no cost to the terminal. Bash itself decides when
# `set -e` strikes, and really leaves. On its way out it becomes a new Bash with the same state.
# The user's code runs inside these functions, and would see any local variable of theirs.
# shellcheck disable=SC2154,SC2016,SC2064

__termhost_on_exit='{ __termhost_exiting $? "$BASH_COMMAND"; } 19>&2 2>/dev/null'

__termhost_guard() {
  __termhost_cleanup='' __termhost_on_error='' __termhost_signals=() __termhost_is_leaving=''
  __termhost_is_due=1
  builtin trap "$__termhost_on_exit" EXIT
  builtin set +e
  __termhost_options=${__termhost_options-$SHELLOPTS}
  __termhost_restore_options
}

# The builtin would announce itself, refuse while a job is stopped, and end the shell from a trap.
function exit {
  { __termhost_exit $? "$@" && :; } 19>&2 2>/dev/null
  builtin exit "$@"
}

function logout {
  exit "$@"
}

# Returns, with `$?` as it was, only if the builtin has to act.
__termhost_exit() {
  if ! __termhost_is_shell || [[ $# -gt 2 || ! ${2-0} =~ ^[-+]?[0-9]+$ ]]; then
    return "$1"
  elif [[ $# == 2 ]]; then
    __termhost_leave "$( (builtin exit "$2") || builtin printf %d $?)"
  elif [[ $__termhost_is_leaving ]]; then
    __termhost_leave "$__termhost_status"
  else
    __termhost_leave "$1"
  fi
}

__termhost_is_shell() {
  [[ $BASH_SUBSHELL == 0 && ${BASHPID-$$} == "$$" ]]
}

# Keeps a command's trap on EXIT aside, since the shell's own must stay.
function trap {
  { __termhost_trap "$@"; } 19>&2 2>/dev/null
}

__termhost_trap() {
  local IFS=' ' status=0 name
  __termhost_is_due=1
  [[ ${1-} != -- ]] || builtin shift
  if [[ ${2-} == RETURN && $1 != -* && $1 ]]; then
    # It would run as this function returns.
    builtin set -- "[[ \${FUNCNAME-} == ?(__termhost_)trap ]] || { $1"$'\n}' "${@:2}"
  fi
  if [[ $# == 2 && $1 != -* && ($2 == DEBUG || $2 == RETURN) ]] || ! __termhost_is_shell; then
    builtin trap "$@" 2>&19
    return
  fi
  builtin trap -- "${__termhost_cleanup:--}" EXIT
  builtin trap "$@" 2>&19 || status=$?
  [[ ${1-} == -[lp] ]] || for name in "${@:2}"; do
    case $name in
    ERR | DEBUG | RETURN)
      # No function can ask for these, and one that it removes comes back as it returns.
      [[ $name != ERR ]] || __termhost_on_error=${1#-}
      [[ $1 != - ]] || builtin trap '' "$name"
      ;;
    [Ee][Xx][Ii][Tt] | 0) ;;
    *) [[ ! ${1#-} ]] || __termhost_signals+=("$name") ;;
    esac
    # With job control, only the program would get Ctrl-C, unless termhost passes it on.
    [[ (${name#SIG} != INT && $name != 2) || ! ${1#-} ]] || __termhost_report I || :
  done
  builtin eval "builtin set -- $(builtin trap -p EXIT)"
  __termhost_cleanup=${3-}
  # A script may put back the trap that it found.
  [[ $__termhost_cleanup != "$__termhost_on_exit" ]] || __termhost_cleanup=
  builtin trap "$__termhost_on_exit" EXIT
  return "$status"
}

# Runs at the prompt, after a command that did not end the shell.
__termhost_end_script() {
  if [[ ${__termhost_exit_code-} ]]; then
    # It did, and this is the new shell.
    __termhost_exit_code=
  elif __termhost_has freezes || { [[ ! -t 1 || ! -t 19 ]] && __termhost_has redirects; }; then
    __termhost_leave "$__termhost_status"
  elif [[ $- == *e* ]] || __termhost_has strict; then
    __termhost_clean_up
    builtin trap '' ERR
    __termhost_on_error=
    __termhost_restore_options
  elif [[ $__termhost_cleanup ]]; then
    __termhost_clean_up
  fi
  ((${#__termhost_signals[@]} == 0)) || builtin trap - "${__termhost_signals[@]}" || :
  # The shell would take its next commands from wherever this leads.
  [[ -t 0 ]] || exec 0<&255
  __termhost_options=$SHELLOPTS __termhost_is_due='' __termhost_signals=() __termhost_is_leaving=''
}

__termhost_restore_options() {
  local IFS=: option
  for option in $SHELLOPTS; do
    [[ :$__termhost_options: == *:$option:* ]] || builtin set +o "$option"
  done
  for option in $__termhost_options; do
    [[ :$SHELLOPTS: == *:$option:* ]] || builtin set -o "$option"
  done
}

# Runs the command's trap on EXIT.
__termhost_clean_up() {
  # Without `set -E`, a trap on ERR does not reach into the function in which a script ends.
  [[ -o errtrace || ${FUNCNAME[*]} =~ ^((__termhost_[a-z_]*|exit|source)[^a-z]?)*$ ]] ||
    __termhost_on_error=
  __termhost_is_leaving=1
  if [[ $- == *e* ]]; then
    # A failure must end the trap. Under `set -e` it would end the shell, with no further trap.
    builtin set +e -E
    builtin trap '{ __termhost_fail $?; } 19>&2 2>/dev/null' ERR
  elif [[ $__termhost_on_error ]]; then
    builtin trap "$__termhost_on_error" ERR
  fi
  [[ $__termhost_cleanup ]] || return 0
  # Ctrl-C would end the shell too.
  builtin trap '{ __termhost_leave 130; } 19>&2 2>/dev/null' INT
  __termhost_signals+=(INT)
  __termhost_report I || :
  builtin set -- "$__termhost_cleanup"
  __termhost_cleanup=
  __termhost_return "$__termhost_status" && :
  builtin eval -- "$1"$'\n{ :; } 2>/dev/null' 2>&19
}

__termhost_fail() {
  __termhost_is_shell || return 0
  __termhost_status=$1
  __termhost_return "$1" && :
  builtin eval -- "$__termhost_on_error" 2>&19
  __termhost_leave "$__termhost_status"
}

__termhost_return() {
  return "$1"
}

# A deadly signal runs this trap too, and must end the shell.
__termhost_exiting() {
  if [[ ($- == *e* && $1 != 0) || $2 =~ ^((builtin|command)\ )?exit ]]; then
    __termhost_leave "$1"
  fi
  __termhost_status=$1
  __termhost_clean_up
}

# Ends the command with this code, and never returns. termhost ends the terminal if that was meant.
__termhost_leave() {
  __termhost_status=${1:-0}
  __termhost_clean_up
  builtin set +eux +o posix
  builtin trap - EXIT ERR DEBUG RETURN {1..31}
  __termhost_report "E$__termhost_status" || builtin exit "$__termhost_status"
  # Bash would end the jobs that are stopped.
  builtin disown -a
  __termhost_exit_code=$__termhost_status
  ! __termhost_is_piped || __termhost_was_piped=1
  exec 18< <(__termhost_print_global_state)
  builtin unset PROMPT_COMMAND
  # A pipe needs no folder, and 255 is the terminal wherever the command has sent its own files.
  # In POSIX mode Bash expands ENV, which is the one way to give it a `$?` without typing.
  ENV="\$(exit $__termhost_status)" PIPESTATUS=0 PROMPT_COMMAND="unset PROMPT_COMMAND; set +o posix
    { eval \"\$(</dev/fd/18)\"; __termhost_start; } 2>/dev/null
    exec 18<&-; $__termhost_hook; $__termhost_revive" \
    exec "$BASH" --noprofile --norc --posix -i 0<&255 1>&255 2>&255 \
    3>&- 4>&- 5>&- 6>&- 7>&- 8>&- 9>&- 19>&- 200>&-
}

builtin readonly -f __termhost_end_script __termhost_leave
