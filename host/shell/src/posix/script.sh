# shellcheck shell=sh
# The part for Bash, dash, ash and ksh. It lets each command end as a script does: the shell itself
# decides when `set -e` strikes, and really leaves. On its way out it becomes a new one.
# shellcheck disable=SC2154,SC2016,SC2034,SC2139,SC2064,SC3044,SC3040,SC3045,SC3028,SC3062,SC3047

__termhost_run='trap "{ __termhost_exiting \$?; } 8>&2 2>/dev/null" EXIT
__termhost_return "$__termhost_status" && :; eval " $__termhost_text"'
# The alias would take it for the command's own.
__termhost_run="\\$__termhost_run"

__termhost_reset() {
  __termhost_cleanup='' __termhost_signals='' __termhost_is_leaving=''
  __termhost_shell=${BASH:-$(command -v -- "${0#-}" || echo sh)}
}

__termhost_guard() {
  # dash allows no functions of these names. A command may pass its own on to a shell without hooks.
  __termhost_exit=__termhost_exit __termhost_trap=__termhost_trap
  alias exit='"${__termhost_exit-exit}"' logout='"${__termhost_exit-exit}"' \
    trap='"${__termhost_trap-trap}"'
}

__termhost_unguard() {
  unalias exit logout trap
  unset __termhost_exit __termhost_trap
}

# Keeps what termhost types out of the history.
__termhost_adapt() {
  [ -n "${BASH-}" ] || return 0
  __termhost=$(builtin history 1)
  __termhost=${__termhost#"${__termhost%%[0-9]*}"}
  case $__termhost in *__termhost*) builtin history -d "${__termhost%%[!0-9]*}" ;; esac
  case $SHELLOPTS in *history*) __termhost_had_history=1 ;; esac
  set +o history
}

__termhost_revert() {
  [ -z "${__termhost_had_history-}" ] || set -o history
}

# Has the shell's own prompt show `__termhost_top`. Bash's prompt command may replace `PS1`.
__termhost_hook_prompt() {
  case ${PS1-}${PROMPT_COMMAND-} in *__termhost_top*) return 0 ;; esac
  { [ -n "${BASH-}" ] && printf -v PROMPT_COMMAND '%s\n%s' "${PROMPT_COMMAND-}" \
    'printf %s "${__termhost_top-}"' 2>/dev/null; } || PS1='${__termhost_top-}'${PS1-}
}

# In dash, nothing else tells a subshell.
__termhost_is_shell() {
  [ "${BASHPID:-$(PATH=/bin:/usr/bin:$PATH exec sh -c 'echo $PPID')}" = $$ ]
}

__termhost_exit() {
  { __termhost=$? && [ -z "$__termhost_is_leaving" ] || __termhost=$__termhost_status; } 2>/dev/null
  set -- "${1-$__termhost}"
  __termhost_is_shell || \exit "$1"
  __termhost_leave $(($1 & 255))
}

# Keeps a command's trap on EXIT aside, since the shell's own must stay.
__termhost_trap() {
  [ "${1-}" != -- ] || shift
  case $#:${1-} in
  0: | *:-?*) \trap "$@"; return ;;
  1:*) set -- - "$1" ;;
  esac
  __termhost_is_shell || { \trap -- "$@"; return; }
  __termhost_action=$1
  shift
  for __termhost; do
    case $__termhost in
    0 | [Ee][Xx][Ii][Tt]) __termhost_cleanup=${__termhost_action#-} ;;
    *) \trap -- "$__termhost_action" "$__termhost" && __termhost_signals="$__termhost_signals $__termhost" ;;
    esac
  done
}

__termhost_return() {
  return "$1"
}

# Runs after each command, whose code is in `__termhost_status`.
__termhost_end_script() {
  case $- in *e*) ! (set +o pipefail) 2>/dev/null || set +o pipefail ;; esac
  set +euxv
  # Bash brings back a trap on ERR that a function has removed.
  case $__termhost_signals in *ERR*) \trap '' ERR ;; esac
  if [ -n "$__termhost_cleanup" ]; then
    set -- "$__termhost_cleanup"
    __termhost_cleanup='' __termhost_is_leaving=1
    __termhost_return "$__termhost_status"
    eval " $1"
  fi
  case $__termhost_signals in *ERR*) __termhost_signals=${__termhost_signals%%ERR*}${__termhost_signals#*ERR} ;; esac
  eval "\\trap - EXIT $__termhost_signals"
  __termhost_signals='' __termhost_is_leaving=''
}

__termhost_exiting() {
  set +x
  exec 2>&8 8>&-
  __termhost_leave "$1"
}

# Ends the command with this code, and never returns.
__termhost_leave() {
  __termhost_status=$1
  # Ctrl-C would end a shell that is on its way out.
  \trap : INT
  __termhost_end_script
  __termhost_take_terminal
  # termhost answers with an order, behind which nothing is left unread, and then resumes the new shell.
  __termhost_report X || \exit "$1"
  (__termhost_read >/dev/null) || [ $? != 1 ] || \exit "$1"
  __termhost=$(__termhost_print_state)
  set -- "$__termhost_shell"
  # Bash would end the jobs that are stopped.
  [ -z "${BASH-}" ] || { disown -a && set -- "$1" --noprofile --norc +o history; }
  export HISTFILE='' ENV='' __termhost_resume='{ command eval "$(command -p cat <&9)"; } 2>/dev/null
    exec 9<&-; __termhost_reset; __termhost_return "$__termhost_status"; eval "$__termhost_resume"'
  exec "$@" -i 9<<EOF
$__termhost
EOF
}

# Its reader gets an error for each variable that the shell keeps to itself. Only for a subshell.
__termhost_print_state() {
  printf '%s\n' 'unset ENV __termhost_resume' "$__termhost_source"
  if [ -n "${BASH-}" ]; then
    echo 'shopt -s extglob'
    declare -f
    declare -p | command -p sed 's/^declare -r /declare -- /'
    shopt -p
    [ ! -o vi ] || echo 'set -o vi'
    alias -p
  else
    # At these, mksh would stop reading.
    set | command -p sed '/^KSH_VERSION=/d; /^PIPESTATUS/d'
    alias | command -p sed "s/^[^= ']*='/alias &/"
  fi
}
