# Makes an interactive zsh report to termhost, which sets these and then calls `__termhost_start`:
#   __termhost_mark    what each report starts with
#   __termhost_folder  where it puts flags, and stages text that is slow to type
#   __termhost_state   the file in which it wants the shell's state

__termhost_start() {
  builtin zmodload zsh/mapfile zsh/parameter zsh/zle
  builtin unset TMOUT MAILCHECK
  builtin typeset -g +x HISTSIZE=1000
  # A here-document is a file, and only this folder may be writable.
  TMPPREFIX=${TMPDIR:-/tmp}/zsh
  # gdb has a pager of its own, which no variable turns off.
  ! builtin whence -p gdb >/dev/null || builtin alias gdb='gdb -iex "set pagination off"'
  __termhost_last_job=$! __termhost_own_jobs='' __termhost_text='' __termhost_job=__termhost_report_job
  __termhost_reset
  __termhost_guard
  __termhost_add_hooks
  __termhost_set_up_editor
  __termhost_report M
}

# Takes on a saved state, and then what termhost has added to it, even if the first has an error.
__termhost_inherit='builtin unsetopt aliases
__termhost_text=$(<$__termhost_folder/inherited) __termhost_name=$'\''\n# end'\''
[[ $__termhost_text != *$__termhost_name* ]] || builtin eval "${__termhost_text%$__termhost_name*}"
builtin eval "${__termhost_text##*$__termhost_name}"
builtin setopt aliases'

# Prints a report that ends with a text, in one piece, so that nothing lands inside.
__termhost_report() {
  builtin emulate -L zsh
  local text=${${${2//\%/%25}//$'\a'/%07}//$'\n'/%0A} end=${3-$'\a'}
  builtin print -rn -- "$__termhost_mark$1$text$end" >/dev/tty
}

# They come last, so that no other hook's prompt replaces termhost's.
__termhost_add_hooks() {
  builtin emulate -L zsh
  precmd_functions=(${precmd_functions:#__termhost_prompt} __termhost_prompt)
  preexec_functions=(${preexec_functions:#__termhost_command} __termhost_command)
}

__termhost_command() {
  { __termhost_report S; } 2>/dev/null
}

# Runs before each prompt. It reports the end of a command, and repairs what the command changed.
__termhost_prompt() {
  { __termhost_status=$?; builtin set +x; } 2>/dev/null
  [[ ! -e $__termhost_folder/unread ]] || __termhost_drop_input
  __termhost_end_script
  [[ -z $__termhost_tracing ]] || builtin trap "{ builtin setopt $__termhost_tracing; } 2>/dev/null" EXIT
  __termhost_end_jobs
  __termhost_editor=marked
  [[ -t 1 && -t 2 ]] || [[ ! -p /dev/fd/1 && ! -p /dev/fd/2 ]] || __termhost_editor=relayed
  [[ ! -e $__termhost_folder/traits ]] || __termhost_undo_script
  [[ -t 0 ]] || exec 0<>/dev/tty
  __termhost_guard
  __termhost_add_hooks
  __termhost_set_up_editor
  # A script asks no questions, takes `#` and `!` as in a file, and leaves its jobs running.
  builtin setopt interactive_comments rm_star_silent no_bang_hist no_correct no_correct_all \
    no_check_jobs no_hup no_notify no_bg_nice no_print_exit_value no_ignore_eof \
    no_warn_nested_var no_warn_create_global
  [[ ! -o allexport ]] || builtin typeset -g +x -m '__termhost*'
  HISTFILE='' SAVEHIST=0 __termhost_text=''
  # termhost says when it has no need of the state, since saving it takes milliseconds.
  [[ -e $__termhost_folder/unchanged || ! -d $__termhost_folder ]] ||
    { __termhost_print_state >|"$__termhost_state"; } 2>/dev/null
  # The line feed shows whether a program has left the terminal raw.
  __termhost_report "D$__termhost_status;$__termhost_editor;" "${PWD-}" $'\n'
}

# `traits.rs` says what each trait means.
__termhost_undo_script() {
  builtin emulate -L zsh
  local traits=${mapfile[$__termhost_folder/traits]} name
  if [[ $traits == *redirects* ]]; then
    [[ -t 0 ]] || exec 0<>/dev/tty
    exec 1>&0 2>&0
  fi
  [[ $traits != *freezes* ]] || for name in ${(k)parameters[(R)*readonly*]}; do
    [[ $parameters[$name] == *special* ]] || builtin typeset -g +r $name
  done
}

# Takes what a program has left unread, up to the character with which termhost answers.
__termhost_drop_input() {
  builtin emulate -L zsh
  local text
  # As a prompt, the report comes only once the answer would have no echo.
  IFS='' builtin read -rs -d $'\x1e' "text?${__termhost_mark}W"$'\a' </dev/tty || :
  [[ -z $text ]] || __termhost_report U "${text[1,200]}"
}

# termhost puts a call on each side of a command that ends with `&`. Both leave `$?` alone.
__termhost_report_job() {
  local code=$? number pids
  builtin emulate -L zsh
  if ((ZSH_SUBSHELL)); then
    :
  elif [[ $1 == starting ]]; then
    __termhost_report L
  else
    __termhost_last_job=$! __termhost_own_jobs+=" $!" number=${(k)jobstates[(r)*:$!=*]}
    # The state is as in `running:+:70=running:71=done`. A job that is disowned has none.
    pids=${${jobstates[$number]#*:*:}:-$!}
    __termhost_report "J${pids%%=*};1;" "${number:+[$number]   Running  ${(S)jobtexts[$number]//\$\{__termhost*\} }}"
  fi
  return $code
}

__termhost_end_jobs() {
  [[ $! == "$__termhost_last_job" ]] || __termhost_report_job started || :
  __termhost_own_jobs=''
}

# Waits as a script does, only for its own jobs.
wait() {
  { builtin set +x; } 2>/dev/null
  if (($# || ZSH_SUBSHELL)) || [[ -z $__termhost_own_jobs ]]; then
    builtin wait "$@" || return
  else
    builtin eval "builtin wait $__termhost_own_jobs" 2>/dev/null || :
    __termhost_own_jobs=''
  fi
}

# Typed at the end of secret input.
__termhost_forget() {
  HISTSIZE=0 HISTSIZE=1000
  return "$1"
}

# Typed when the terminal is raw, which a hook cannot mend.
__termhost_restore() {
  command stty sane -ixon iutf8 || :
  return "$1"
}
