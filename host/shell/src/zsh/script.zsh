# Lets each command end as a script does, at no cost to the shell. Where a script would end, zsh is
# made to drop the rest of the command, as it does after Ctrl-C.
#
# Under `set -e`, a failed expansion ends zsh before any trap can run. So that option is never left
# on. `cshjunkiehistory` stands in for it, which is scoped alike and does nothing without `!`.

__termhost_harden='[[ ! -o cshjunkiehistory ]] || builtin setopt errexit no_cshjunkiehistory'
__termhost_soften='[[ ! -o errexit ]] || { builtin setopt no_errexit cshjunkiehistory; __termhost_is_strict=1; }'
# What scripts give to `set`, `-E` included, and a strict one's end puts back. Tracing comes last.
__termhost_note_options='[[ -n $__termhost_options ]] ||
  for __termhost_name in allexport clobber glob pipefail pushdsilent unset verbose xtrace; do
    [[ -o $__termhost_name ]] || __termhost_name=no$__termhost_name
    __termhost_options+=" $__termhost_name"
  done'

__termhost_reset() {
  __termhost_cleanup='' __termhost_on_error='' __termhost_signals='' __termhost_options=''
  __termhost_exit_code='' __termhost_is_strict='' __termhost_is_leaving=''
}

# After each command, which may have undone any of it.
__termhost_guard() {
  # Aliases leave the functions of zsh itself alone. A command may pass its own functions on to a
  # shell that has no hooks, where the variables are empty.
  __termhost_set=__termhost_set __termhost_trap=__termhost_trap
  builtin alias set='${__termhost_set-} set' setopt='${__termhost_set-} setopt' \
    unsetopt='${__termhost_set-} unsetopt' trap='${__termhost_trap-} trap'
  function exit logout {
    { __termhost_failure=$?; builtin set +x; } 2>/dev/null
    __termhost_leave "$((${1-$__termhost_failure} & 255))"
  }
  __termhost_catch_errors
}

__termhost_unguard() {
  builtin unalias set setopt unsetopt trap
  builtin unfunction exit logout
  builtin unset __termhost_set __termhost_trap
  builtin trap - ZERR
}

__termhost_catch_errors() {
  builtin emulate -L zsh
  builtin unsetopt localtraps
  if (($+functions[TRAPZERR])); then
    functions[__termhost_users_trap]=$functions[TRAPZERR] __termhost_on_error=__termhost_users_trap
  fi
  builtin trap "{ __termhost_failure=\$?; $__termhost_soften; __termhost_fail; } 9>&2 2>/dev/null" ZERR
}

# A function's trap on EXIT runs in its caller, whose arguments, options and traps are the ones
# meant. No such trap runs inside another.
__termhost_set() {
  { builtin set +x; } 2>/dev/null
  if __termhost_is_in_trap; then
    builtin "$@"
  elif [[ $1 == set && " $* " == *' '[-+]*o' '* ]] && ! (builtin "$@") >/dev/null; then
    # That ends a script, and would end zsh if the same `set` had turned `errexit` on.
    __termhost_leave 1
  else
    __termhost_catch_errors
    builtin emulate -L zsh
    local afterwards=$__termhost_soften
    # A command that looks at its options must find the real one.
    [[ $__termhost_text != *'$-'* ]] || afterwards='[[ ! -o errexit ]] || __termhost_is_strict=1'
    builtin trap "{ $__termhost_note_options; $__termhost_harden; } 2>/dev/null
      builtin ${(j: :)${(q)@}} || :; { $afterwards; } 2>/dev/null" EXIT
  fi
}

__termhost_is_in_trap() {
  builtin emulate -L zsh
  ((${zsh_eval_context[(I)trap]} || ${funcstack[(I)TRAP*]}))
}

# Keeps a command's traps on EXIT and on errors aside, and sets the others.
__termhost_trap() {
  { builtin set +x; } 2>/dev/null
  builtin emulate -L zsh
  local action=- name others=()
  builtin shift
  [[ $1 != -- ]] || builtin shift
  (($#)) || { builtin trap; return; }
  (($# == 1)) || { action=$1; builtin shift; }
  local code=${action:#-}
  for name; do
    case ${(U)name} in
    ERR | ZERR) __termhost_on_error=$code ;;
    0 | EXIT)
      if ((ZSH_SUBSHELL || ${#${(@M)zsh_eval_context:#shfunc}} > 1)); then
        others+=($name)
      else
        __termhost_cleanup=$code
      fi
      ;;
    *) others+=($name) __termhost_signals+=" $name" ;;
    esac
  done
  (($#others)) || return 0
  if __termhost_is_in_trap; then
    builtin unsetopt localtraps
    builtin trap -- "$action" $others
  else
    builtin trap "builtin trap -- ${(q)action} ${(j: :)${(@q)others}}" EXIT
  fi
}

__termhost_fail() {
  [[ -z $__termhost_exit_code ]] || return 0
  if [[ -n $__termhost_on_error ]]; then
    __termhost_return "$__termhost_failure"
    builtin eval -- "$__termhost_on_error" 2>&9
  fi
  [[ -z $__termhost_is_leaving ]] || __termhost_failure=$__termhost_status
  [[ ! -o cshjunkiehistory ]] || __termhost_is_excused || __termhost_leave "$__termhost_failure"
}

# A function that looks at `$-`, as nvm does, would have turned the option off for a while.
__termhost_is_excused() {
  builtin emulate -L zsh
  local name
  for name in ${funcstack:#__termhost*}; do
    [[ ${functions[$name]} != *'"$-"'* && ${functions[$name]} != *' $- '* ]] || return 0
  done
  return 1
}

# Ends the command with this code. termhost ends the terminal if that was meant.
__termhost_leave() {
  ((!ZSH_SUBSHELL)) || builtin exit "$1"
  __termhost_exit_code=$1
  __termhost_report "E$1"
  { return "$1"; } always { TRY_BLOCK_INTERRUPT=1; }
}

__termhost_return() {
  return "$1"
}

# Runs after each command, whose code is in `__termhost_status`, with tracing off. It sets
# `__termhost_tracing` if that option must go back, which no function can see to.
__termhost_end_script() {
  __termhost_status=${__termhost_exit_code:-$__termhost_status} __termhost_exit_code=''
  [[ -z $__termhost_cleanup ]] || __termhost_clean_up
  builtin eval "$__termhost_soften"
  builtin unsetopt cshjunkiehistory
  __termhost_tracing=''
  if [[ -n $__termhost_is_strict ]]; then
    __termhost_on_error='' __termhost_tracing=${__termhost_options##* }
    [[ -z $__termhost_options ]] || builtin eval "builtin setopt ${__termhost_options% *}"
  fi
  [[ -z $__termhost_signals ]] || builtin eval "builtin trap - $__termhost_signals"
  __termhost_is_strict='' __termhost_options='' __termhost_signals=''
}

# Runs the command's trap on EXIT.
__termhost_clean_up() {
  builtin set -- "$__termhost_cleanup"
  __termhost_cleanup='' __termhost_on_error='' __termhost_is_leaving=1
  {
    __termhost_return "$__termhost_status" && :
    builtin eval -- "$1"$'\n:'
  } always {
    ((!TRY_BLOCK_INTERRUPT)) || __termhost_status=${__termhost_exit_code:-130}
    TRY_BLOCK_INTERRUPT=0 TRY_BLOCK_ERROR=0 __termhost_exit_code='' __termhost_is_leaving=''
    builtin unsetopt cshjunkiehistory
  }
}
