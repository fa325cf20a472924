# A shell's folder, variables, functions and options, as a script that gives them to another.

__termhost_print_state() {
  local __termhost_on="${(k)options[(R)on]}" __termhost_off="${(k)options[(R)off]}"
  local __termhost_name __termhost_type
  builtin emulate -L zsh
  builtin print -rl -- "builtin cd -q -- ${(q)PWD}" "dirstack=(${(j: :)${(@q)dirstack}})" \
    "fpath=(${(j: :)${(@q)fpath}})" 'builtin unset -- ${${(k)parameters[(R)*export*]}:#(_|PWD|__termhost*)}'
  builtin zmodload -L
  for __termhost_name __termhost_type in "${(@kv)parameters}"; do
    case $__termhost_name:$__termhost_type in
    (_|PWD|TTY|USERNAME|ZSH_*|__termhost*|signals):* | *:undefined) ;;
    *:scalar*export*special* | *:integer*export*special*)
      builtin print -r -- "builtin export $__termhost_name=${(qP)__termhost_name}"
      ;;
    (LANG|LC_*):*) builtin print -r -- "$__termhost_name=${(qP)__termhost_name}" ;;
    *:*special*) ;;
    *) builtin typeset -p -- "$__termhost_name" ;;
    esac
  done
  for __termhost_name in ${(k)functions:#(__termhost*|exit|logout|wait)}; do
    builtin functions -- "$__termhost_name"
  done
  builtin alias -L
  builtin hash -dL
  builtin print -n 'builtin umask '
  builtin umask
  builtin print -rl -- "builtin setopt $__termhost_on" "builtin unsetopt $__termhost_off" '# end'
}
