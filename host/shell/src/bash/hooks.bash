# shellcheck shell=bash
# Makes an interactive Bash report to termhost, which sets these and then calls `__termhost_start`:
#   __termhost_mark    what each report starts with, as a printf format
#   __termhost_folder  where it puts flags, and stages text that cannot simply be typed
#   __termhost_state   the file in which it wants the shell's state
# shellcheck disable=SC2154,SC2016

# Descriptor 19 stands in for stderr, which is closed so that `set -x` shows none of this.
__termhost_hook='{ __termhost_prompt; } 19>&2 2>/dev/null'

# Bash 5.2 empties `PIPESTATUS` for good if a prompt command is the first to set it. So it starts
# as a plain variable, which Bash leaves alone, and the first prompt makes it an array.
__termhost_revive='export -n PIPESTATUS; PS1+=\${PIPESTATUS[1]=}'

__termhost_start() {
  HISTFILE=
  builtin set +o histexpand
  builtin history -c
  builtin unset TMOUT MAILCHECK
  # Started with no TERM, Bash takes the terminal for dumb, and pads its prompts with spaces.
  if [[ ${TERM-} == dumb && $(builtin declare -p TERM) != 'declare -x'* ]]; then
    TERM=xterm-256color
  fi
  # gdb has a pager of its own, which no variable turns off.
  ! builtin type -P gdb >/dev/null || builtin alias gdb='gdb -iex "set pagination off"'
  # The features to use, as 302 for those of Bash 3.2. A newer Bash that is told to act as 3.2 does.
  __termhost_version=$((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1]))
  if builtin shopt -q compat32; then
    __termhost_version=302
  fi
  __termhost_watch_jobs
  __termhost_bind
  __termhost_guard
}

# Many rc files save the history at each prompt. With no file, the builtin would complain each time.
# Without the keyword, an alias of a function's name would be expanded here.
function history {
  { [[ $# == 1 && $1 == -[anrw] ]]; } 2>/dev/null || builtin history "$@"
}

# Prints a report that ends with a text. Bash writes it in one piece, so that nothing lands inside.
__termhost_report() {
  local text=${2-}
  text=${text//[%]/%25} text=${text//$'\a'/%07} text=${text//$'\n'/%0A}
  # shellcheck disable=SC2059
  builtin printf "$__termhost_mark%s%s${3-\\a}" "$1" "$text" >/dev/tty
}

# Runs before each prompt. It reports the end of a command, and repairs what the command changed.
__termhost_prompt() {
  __termhost_status=${__termhost_exit_code:-$?}
  # Most commands need none of this, and Bash copies each function that it calls.
  if [[ $__termhost_is_due || ${!:-} != "$__termhost_old_job" || $SHELLOPTS != "$__termhost_options" ||
    ! -t 0 || -e $__termhost_folder/traits || -e $__termhost_folder/unread ]]; then
    [[ ! -e $__termhost_folder/unread ]] || __termhost_drop_input
    __termhost_end_jobs
    __termhost_end_script
  fi
  __termhost_text=
  [[ ${PROMPT_COMMAND[*]-} == *"$__termhost_hook" ]] || __termhost_add_hook
  __termhost_editor=marked
  if ! [[ -o emacs || -o vi ]]; then
    __termhost_editor=off PS0='' PS1='' PS2=''
  elif [[ ${__termhost_was_piped-} ]] || { [[ ! -t 1 || ! -t 19 ]] && __termhost_is_piped; }; then
    __termhost_editor=relayed __termhost_was_piped='' PS0='' PS1='' PS2=''
  elif [[ -t 19 ]]; then
    ((__termhost_version < 404)) || PS0="${__termhost_mark}S\\a"
    # These marks end with a line feed, which keeps them off the line that the editor redraws.
    # With unseen characters there, it can loop for ever as it scrolls sideways.
    PS1="${__termhost_mark}P\\n\$ "
    PS2="${__termhost_mark}C\\n> "
  else
    # Prompts go where stderr goes, and the user's files get no reports.
    __termhost_editor=silent PS0='' PS1='' PS2=''
  fi
  # termhost presses this key to reset the line editor, and some tools' set-up takes it.
  [[ $__termhost_editor == off ]] || builtin bind -f "$__termhost_folder/inputrc"
  [[ $- != *a* ]] || builtin export -n "${!__termhost_@}"
  builtin export -n PS0 PS1 PS2 PROMPT_COMMAND
  # termhost says when it has no need of the state, since saving it takes milliseconds.
  [[ -e $__termhost_folder/unchanged || ! -d $__termhost_folder ]] ||
    __termhost_print_state >|"$__termhost_state" || :
  # The line feed shows whether a program has left the terminal raw.
  __termhost_report "D$__termhost_status;$__termhost_editor;" "${PWD-}" '\n' || :
}

__termhost_is_piped() {
  [[ ! -t 1 && -p /dev/fd/1 || ! -t 19 && -p /dev/fd/19 ]]
}

__termhost_add_hook() {
  builtin local index
  if ((__termhost_version < 501)); then
    __termhost_is_hooked || PROMPT_COMMAND=$__termhost_hook
  elif [[ ${PROMPT_COMMAND[*]-} != *"$__termhost_hook" ]]; then
    # It must come last, and not at index 0, which a plain assignment overwrites.
    for index in "${!PROMPT_COMMAND[@]}"; do
      [[ ${PROMPT_COMMAND[index]} != "$__termhost_hook" ]] || builtin unset 'PROMPT_COMMAND[index]'
    done
    PROMPT_COMMAND[${index:-0} + 1]=$__termhost_hook
  fi
}

__termhost_is_hooked() {
  [[ ${PROMPT_COMMAND[*]-} == *"$__termhost_hook"* ]]
}

# Bound to a key that is pressed when the line editor runs unannounced. Under `read -e` the hook
# is still there; otherwise this is a prompt, and the command took the hook away.
# The key goes on to press another, which is made Enter here, so that a fresh prompt follows.
__termhost_repair() {
  if __termhost_is_hooked; then
    builtin bind '"\e[7705~": ""'
  else
    __termhost_add_hook
    # The editor draws the user's prompt again, on a line that this word keeps out of the output.
    builtin printf __termhost >/dev/tty
    builtin bind '"\e[7705~": accept-line'
  fi
}

# Typed at the end of secret input.
__termhost_forget() {
  builtin history -c
  return "$1"
}

# Typed when the line editor is off or the terminal is raw. A prompt command cannot mend either.
__termhost_restore() {
  [[ -o emacs || -o vi ]] || builtin set -o emacs
  builtin command -p stty sane -ixon iutf8 || :
  return "$1"
}

# Takes what a program has left unread, up to the character with which termhost answers.
__termhost_drop_input() {
  local text='' mark
  # As a prompt, the report comes only once the answer would have no echo.
  builtin printf -v mark %b "${__termhost_mark}W\\a"
  IFS='' builtin read -rs -t 2 -d $'\x1e' -p "$mark" text </dev/tty 2>/dev/tty || :
  [[ ! $text ]] || __termhost_report U "${text:0:200}" || :
}

# Reads the staged text.
__termhost_load() {
  __termhost_text=
  IFS='' builtin read -r -d '' __termhost_text <"$__termhost_folder/input" || :
}

# Typed where no key can insert a script. It leaves `$?` as it was.
__termhost_load_script() {
  local status=$?
  __termhost_load
  ! __termhost_needs_group || __termhost_text="{ $__termhost_text"$'\n}'
  return "$status"
}

# Bound to a key: inserts the staged text at the end of the line.
__termhost_insert() {
  __termhost_load
  READLINE_LINE+=$__termhost_text
  READLINE_POINT=$((${#READLINE_LINE} * 4))
}

# Bound to a key: inserts any staged lines, and makes one command of all. Otherwise Bash would go on
# to the next line after Ctrl-C or a syntax error.
__termhost_insert_script() {
  local draft=$READLINE_LINE group complaint
  __termhost_insert
  __termhost_text=$READLINE_LINE
  group="{ $READLINE_LINE"$'\n}'
  complaint=$({ builtin printf %s "$draft"; builtin printf '%s\n' "$(<"$__termhost_folder/input")"; } |
    LC_ALL=C BASH_ENV='' "$BASH" -O extglob -n 2>&1) || :
  complaint=${complaint%%$'\n'*}
  if [[ $complaint == *'unexpected EOF'* || $complaint == *end[\ -]of[\ -]file* ]] ||
    [[ $READLINE_LINE == *\\ ]]; then
    # It stays as it is for the shell to ask for the rest, unless none will come. The subshell
    # is for Bash 5.2, which damages its own memory at an open quote in `eval`.
    [[ $1 != final ]] || READLINE_LINE='(builtin eval -- "$__termhost_text")'
  else
    # A group is parsed whole, before any of it runs, and a long one is slow to edit.
    if [[ ! $complaint ]] && __termhost_needs_group; then
      __termhost_text=$group
    fi
    READLINE_LINE=$group
    if [[ $__termhost_text != "$group" || ${#group} -gt 8192 ]]; then
      # In a list, Ctrl-C stops the rest. A failure of `eval` itself would run a trap on ERR again.
      __termhost_code='' __termhost_text+=$'\n{ __termhost_code=$?; } 2>/dev/null'
      READLINE_LINE='builtin eval -- "$__termhost_text"; '
      READLINE_LINE+='{ __termhost_return "${__termhost_code:-$?}" && :; } 2>/dev/null'
    fi
  fi
  READLINE_POINT=$((${#READLINE_LINE} * 4))
}

# Whether a failed expansion must end the whole text, and not only its line, as it does in `eval`.
__termhost_needs_group() {
  __termhost_has group || { [[ $- == *u* ]] && ! __termhost_has lines; }
}

# Whether termhost has found this trait in the command. `traits.rs` says what each means.
__termhost_has() {
  local traits
  [[ -e $__termhost_folder/traits ]] && IFS='' builtin read -r traits <"$__termhost_folder/traits" &&
    [[ $traits == *$1* ]]
}

__termhost_bind() {
  local keymap setting colour vintage=M
  # termhost knows that the editor reads by a mode that it turns on.
  local modes=('enable-bracketed-paste on' 'enable-active-region off')
  if ((__termhost_version < 404)); then
    vintage=O modes=('enable-bracketed-paste off' 'enable-keypad on')
  fi
  # The echo must be one row with nothing but the text in it.
  for setting in 'horizontal-scroll-mode on' "${modes[@]}" 'bell-style none' \
    'input-meta on' 'output-meta on' 'convert-meta off'; do
    builtin bind "set $setting"
  done
  for keymap in emacs vi-insert; do
    # Before Bash 4.3, a command can be bound to two keys at most.
    builtin bind -m "$keymap" '"\e[7701~": "\C-x\C-t\e[7705~"'
    builtin bind -m "$keymap" -x '"\C-x\C-t": { __termhost_repair; } 2>/dev/null'
    builtin bind -m "$keymap" -x '"\C-x\C-n": { builtin : "$_"; } 2>/dev/null'
    builtin bind -m "$keymap" '"\e[7704~": kill-whole-line' '"\e[201~": ""'
    if [[ $vintage == M ]]; then
      builtin bind -m "$keymap" -x '"\e[7702~": { __termhost_insert; } 2>/dev/null'
      builtin bind -m "$keymap" -x '"\e[7703~": { __termhost_insert_script open; } 2>/dev/null'
      builtin bind -m "$keymap" -x '"\e[7706~": { __termhost_insert_script final; } 2>/dev/null'
      # The terminal's answers that a program left unread must not become part of a command.
      builtin bind -m "$keymap" '"\e[": skip-csi-sequence'
    fi
    for colour in '10;rgb:ffff/ffff/ffff' '11;rgb:0000/0000/0000'; do
      builtin bind -m "$keymap" "\"\\e]$colour\\a\": \"\"" "\"\\e]$colour\\e\\\\\": \"\""
    done
  done
  # In vi's other modes, termhost's keys would be commands.
  builtin bind -m vi-command '"\C-g": vi-append-eol' '"R": vi-insertion-mode'
  __termhost_report "$vintage" || :
}

builtin readonly -f __termhost_prompt __termhost_report __termhost_add_hook __termhost_is_hooked
