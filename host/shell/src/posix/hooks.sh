# shellcheck shell=sh
# Makes a nested shell take its commands from termhost, until it is told to show its own prompt
# again. They come through `read`, so no line editor changes them and no history keeps them.
# termhost sets these, adds the part for this kind of shell, and evaluates `__termhost_first`:
#   __termhost_mark     what each report starts with, as a printf format
#   __termhost_prefix   what each of its lines starts with
#   __termhost_is_far   set if it cannot see the shell's programs
# shellcheck disable=SC2154,SC2016,SC2034,SC2059

__termhost_first='__termhost_enter; __termhost_return 0; eval "$__termhost_resume"'

# It must not run inside a function, where a command's variables would be local. When a shell drops
# it, as after Ctrl-C, its prompt says so, and termhost has it evaluated again.
__termhost_resume='{ __termhost_status=$?; set +axv; } 2>/dev/null
__termhost_report S
while __termhost_end && __termhost_next; do
  for __termhost in 1; do eval "$__termhost_run"; done
  { __termhost_status=$?; set +axv; } 2>/dev/null
done'

__termhost_enter() {
  __termhost_watcher='' __termhost_modes=$(stty -g 2>/dev/null)
  __termhost_top=$(printf "${__termhost_mark}T\\a")
  __termhost_reset
  __termhost_adapt
}

__termhost_release() {
  __termhost_set_modes
  __termhost_unguard
  __termhost_revert
  unset __termhost_top
}

# Prints a report that ends with a text.
__termhost_report() {
  __termhost_head=$1 __termhost_tail=${2-}
  while __termhost=${__termhost_tail%%[%[:cntrl:]]*} && [ "$__termhost" != "$__termhost_tail" ]; do
    __termhost_tail=${__termhost_tail#"$__termhost"}
    __termhost_head=$__termhost_head$__termhost$(printf %%%02X "'$__termhost_tail")
    __termhost_tail=${__termhost_tail#?}
  done
  printf "$__termhost_mark%s\\a" "$__termhost_head$__termhost_tail"
}

# Reports the end of a command, and repairs what the command changed.
__termhost_end() {
  __termhost_end_script
  __termhost_take_terminal
  __termhost_guard
  __termhost_hook_prompt
  __termhost_report "D$__termhost_status;" "${PWD-}"
}

__termhost_take_terminal() {
  [ -z "$__termhost_watcher" ] || kill "$__termhost_watcher" 2>/dev/null || :
  __termhost_watcher=
  [ -t 0 ] || exec 0<>/dev/tty
  [ -t 1 ] || exec 1>&0
  [ -t 2 ] || exec 2>&0
  __termhost_set_modes -echo
}

__termhost_set_modes() {
  [ -z "$__termhost_modes" ] || command -p stty "$__termhost_modes" "$@" 2>/dev/null || :
}

# Waits for a command, and fails if none will come. The orders are 0 to run, 2 to catch up, 3 to
# release and 4 to exit. 1 is the end of the input.
__termhost_next() {
  while __termhost_report R; do
    __termhost_order=0
    __termhost_text=$(__termhost_read) || __termhost_order=$?
    __termhost_text=${__termhost_text%.}
    case $__termhost_order in
    0)
      __termhost_set_modes
      [ -z "$__termhost_is_far" ] || __termhost_start_watcher
      __termhost_report S
      return 0
      ;;
    1 | 3 | 4) break ;;
    esac
  done
  __termhost_release
  case $__termhost_order in
  1) exit ;;
  4) eval "$__termhost_text" ;;
  esac
  return 1
}

# Prints the text of an order and a dot, and returns the order's number. Other lines were meant for
# a program that has ended.
__termhost_read() {
  while IFS= read -r __termhost_line; do
    case $__termhost_line in
    "$__termhost_prefix "*)
      __termhost_line=${__termhost_line#* }
      printf %b "${__termhost_line%?}"
      ;;
    "$__termhost_prefix:"?)
      echo .
      return "${__termhost_line#*:}"
      ;;
    '' | *__termhost* | *\\0???*')') ;;
    *) __termhost_report U "$(printf %.200s "$__termhost_line")" >&2 ;;
    esac
  done
  return 1
}
