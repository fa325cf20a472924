# shellcheck shell=bash
# Reports background jobs, and lets `wait` see them as a script would: only its own, and even
# those that have ended. An interactive shell forgets those as soon as it has announced them.
# shellcheck disable=SC2154,SC2319

__termhost_watch_jobs() {
  # Under `set -u`, Bash 4.4 fails on `$!` until there is one, whatever its default.
  ((BASH_VERSINFO[0] > 4)) || builtin : <(builtin :)
  __termhost_job=__termhost_report_job __termhost_last_job=${!:-} __termhost_old_job=${!:-}
  __termhost_old_groups='' __termhost_unwaited=' '
}

# termhost puts a call on each side of a command that ends with `&`. Both leave `$?` alone.
__termhost_report_job() {
  local status=$? pids job=%+ listing ends
  if ! __termhost_is_shell; then
    :
  elif [[ $1 == starting ]]; then
    __termhost_report L || :
  else
    __termhost_last_job=${!:-} __termhost_unwaited+="${!:-} " pids=$(builtin jobs -p)
    # A job that is stopped stays the current one.
    [[ $(builtin jobs -p %+) == "${pids##*$'\n'}" ]] || job=%-
    listing=$(LC_ALL=C && builtin jobs $job && builtin printf .) || :
    ends=${listing//[!$'\n']/} listing=${listing%$'\n'.}
    __termhost_report "J${pids##*$'\n'};${#ends};" "${listing:0:600}" || :
  fi
  return "$status"
}

# Runs at the prompt.
__termhost_end_jobs() {
  [[ ${!:-} == "$__termhost_last_job" ]] || __termhost_report_job started || :
  [[ ${!:-} == "$__termhost_old_job" ]] || __termhost_old_groups=$(builtin jobs -p)
  __termhost_old_job=${!:-} __termhost_unwaited=' '
}

function wait {
  { __termhost_wait "$@" && :; } 19>&2 2>/dev/null
}

__termhost_wait() {
  local IFS=$' \n' pid status
  if ! __termhost_is_shell || [[ ${!:-} == "$__termhost_old_job" ]]; then
    builtin wait "$@" 2>&19
  elif [[ $# == 0 ]]; then
    for pid in $(builtin jobs -p); do
      [[ $'\n'$__termhost_old_groups$'\n' == *$'\n'$pid$'\n'* ]] || builtin wait "$pid"
    done
    __termhost_unwaited=' '
  elif [[ $* == -n && $__termhost_unwaited != ' ' ]]; then
    while :; do
      for pid in $__termhost_unwaited; do
        builtin kill -0 "$pid" || { __termhost_wait "$pid"; return; }
      done
      [[ ${status-} != 127 ]] || return 127
      builtin wait -n
      status=$?
    done
  else
    for pid; do
      __termhost_unwaited=${__termhost_unwaited/ "$pid" / }
    done
    builtin wait "$@" 2>&19
  fi
}
