# shellcheck shell=sh
# Tells termhost when a command that it cannot see waits for input. It lives as long as the command.
# shellcheck disable=SC2154,SC2034,SC2086

# The second fork keeps it out of the shell's jobs.
__termhost_start_watcher() {
  { __termhost_watcher=$( (exec <&9 >&9 2>/dev/null 9>&- && __termhost_watch) & echo $!); } 9>&1
}

__termhost_watch() {
  [ -z "${ZSH_VERSION-}" ] || emulate sh
  set +euf
  unset IFS
  looks=0 pause=0.2 told=
  # Not every `sleep` takes a fraction.
  while { command -p sleep $pause || command -p sleep 1; } && kill -0 $$; do
    case $(command -p stty -a) in
    *-icanon*) seen=unsure ;;
    *'-echo '*) seen='' && __termhost_look_for_reader; seen=${seen:+hidden} ;;
    *) seen='' && __termhost_look_for_reader ;;
    esac
    # termhost forgets a reader at any input or output.
    case $told:$seen in
    : | unsure:unsure) ;;
    *) __termhost_report "A$seen" || return ;;
    esac
    looks=$((looks + 1)) told=$seen
    [ $looks -lt 100 ] || pause=1
  done
}

# Only Linux says what a process waits for.
__termhost_look_for_reader() {
  channel=0
  [ ! -r /proc/$$/task/$$/children ] || read -r channel </proc/$$/wchan
  if [ "$channel" = 0 ]; then seen=unsure; else __termhost_inspect $$; fi
}

__termhost_inspect() {
  read -r fields <"/proc/$1/stat" || return
  # Now the fourth is its group, and the seventh the terminal's.
  set -- "$1" ${fields##*\) }
  [ "$4" != "$7" ] || [ -r "/proc/$1/fd" ] || seen=${seen:-unsure}
  for task in "/proc/$1/task/"*; do
    read -r channel <"$task/wchan"
    case $4:$channel in
    "$7":wait_woken | "$7":n_tty_read) __termhost_note_reader "$1" ;;
    esac
    children=
    read -r children <"$task/children"
    for child in $children; do __termhost_inspect "$child"; done
  done
}

# A read of a socket waits in the same place.
__termhost_note_reader() {
  for file in "/proc/$1/fd/"*; do
    [ ! -S "$file" ] || { seen=${seen:-unsure} && return; }
  done
  seen=line
}
