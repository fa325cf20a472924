# The line editor: its prompts, and the keys with which termhost hands text over.

# At each prompt, since a command may load other keymaps, prompts and options.
__termhost_set_up_editor() {
  # The echo must be one row with nothing but the text in it.
  builtin setopt zle single_line_zle prompt_percent no_prompt_cr no_prompt_sp no_beep
  PS1="%{${__termhost_mark}P"$'\a%}$ ' PS2="%{${__termhost_mark}C"$'\a%}> ' RPS1='' RPS2=''
  builtin typeset -g +x PS1 PS2
  zle_highlight=(none) PROMPT_EOL_MARK=''
  for __termhost_name in rest repair load receive insert evaluate; do
    builtin zle -N "__termhost_$__termhost_name"
  done
  # Ctrl-G would drop the line, and Ctrl-Q would bring it back at the next prompt.
  builtin bindkey '^G' __termhost_rest '^Q' __termhost_rest '\e[201~' __termhost_rest \
    '\e[7701~' __termhost_repair '\e[7702~' __termhost_load '\e[7703~' __termhost_receive \
    '\e[7704~' .kill-buffer '\e[7705~' __termhost_insert '\e[7706~' __termhost_evaluate
  # In vi's other modes, termhost's keys would be commands.
  builtin bindkey -a '^G' .vi-add-eol / .vi-add-eol '?' .vi-add-eol : .vi-add-eol
}

# termhost has just pressed NUL, which stays in the line if it was quoted.
__termhost_rest() {
  { BUFFER=${BUFFER//$'\0'/}; } 2>/dev/null
}

# Pressed when the editor runs unannounced. Under `vared` that is as it should be. At a prompt,
# the command has taken the hook away.
__termhost_repair() {
  { builtin set +x; } 2>/dev/null
  [[ $CONTEXT == start ]] || return 0
  __termhost_add_hooks
  # The word keeps the user's prompt out of the output.
  builtin print -n __termhost >/dev/tty
  builtin zle .accept-line
}

# Each of these two takes in a text: the one that is staged, or the escaped one that follows its key.
__termhost_load() {
  { __termhost_text=${mapfile[$__termhost_folder/input]}; } 2>/dev/null
}

__termhost_receive() {
  { builtin zle .bracketed-paste __termhost_text; __termhost_text=${(g::)__termhost_text}; } 2>/dev/null
}

# Each of these two puts it on the line.
__termhost_insert() {
  { BUFFER+=$__termhost_text CURSOR=${#BUFFER}; } 2>/dev/null
}

__termhost_evaluate() {
  { BUFFER='builtin eval -- "$__termhost_text"' CURSOR=${#BUFFER}; } 2>/dev/null
}
