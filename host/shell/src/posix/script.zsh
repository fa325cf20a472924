# What a nested zsh needs, besides the part that it shares with a terminal's own.

__termhost_run='{
  __termhost_return "$__termhost_status" && :; builtin eval -- "$__termhost_text"
} always {
  ((!TRY_BLOCK_INTERRUPT)) || __termhost_exit_code=${__termhost_exit_code:-130}
  TRY_BLOCK_INTERRUPT=0 TRY_BLOCK_ERROR=0
}'

# Keeps what termhost types out of the history, and the sign of an unfinished line out of the output.
__termhost_adapt() {
  [[ ${HISTORY_IGNORE-} == *__termhost* ]] || HISTORY_IGNORE="(*__termhost*|${HISTORY_IGNORE-})"
  builtin fc -p
  __termhost_old_options=(prompt_sp "${options[promptsp]}" interactive_comments
    "${options[interactivecomments]}" rm_star_silent "${options[rmstarsilent]}")
  builtin setopt no_prompt_sp interactive_comments rm_star_silent
}

__termhost_revert() {
  builtin fc -P
  options+=("${__termhost_old_options[@]}")
}

__termhost_hook_prompt() {
  builtin emulate -L zsh
  __termhost_on_error=''
  precmd_functions=(__termhost_prompt ${precmd_functions:#__termhost_prompt})
}

__termhost_prompt() {
  builtin print -rn -- "${__termhost_top-}"
}
