//! What is wrong with a request whatever the terminal is doing.

use termhost_types::{ErrorKind, Guard, Input, Key, Result, quoted};

const MAX_NAME_BYTES: usize = 128;

pub(crate) fn check_name(name: &str) -> Result<()> {
    let is_id = name.strip_prefix("pty-").is_some_and(|number| number.parse::<u64>().is_ok());
    let flaw = if name.trim().is_empty() || name.len() > MAX_NAME_BYTES {
        "must have 1 to 128 bytes of text"
    } else if name.contains(char::is_control) {
        "must have no control characters"
    } else if is_id {
        "must not look like an id"
    } else {
        return Ok(());
    };
    Err(ErrorKind::InvalidArgument.because(format!("name {flaw}, unlike {}", quoted(name))))
}

/// `input` if it is within the limits. A command comes back with nothing beside it.
pub(crate) fn checked(input: Input) -> Result<Input> {
    let bytes = input.command.as_ref().or(input.text.as_ref()).map_or(0, String::len);
    if bytes > Input::MAX_TEXT_BYTES {
        let message =
            format!("the text has {bytes} bytes, and a send takes 1 MiB. Send it in parts");
        return Err(ErrorKind::LimitReached.because(message));
    }
    if input.keys.len() > Input::MAX_KEYS {
        let (count, limit) = (input.keys.len(), Input::MAX_KEYS);
        let message = format!("keys has {count} entries, and a send takes {limit}");
        return Err(ErrorKind::LimitReached.because(message));
    }
    let Input { command: Some(_), text, keys, submit, only_if, .. } = &input else {
        return Ok(input);
    };
    let extras = [
        ("text", text.as_ref().is_some_and(|text| !text.is_empty())),
        ("keys", keys.iter().any(|key| *key != Key::ENTER)),
        ("submit false", *submit == Some(false)),
        ("that onlyIf", only_if.is_some_and(|guard| guard != Guard::Prompt)),
    ];
    match extras.into_iter().find(|&(_, is_given)| is_given) {
        None => Ok(Input { text: None, keys: Vec::new(), only_if: None, ..input }),
        Some((extra, _)) => Err(ErrorKind::InvalidArgument.because(format!(
            "a command is run at the prompt, not typed, so it cannot go with {extra}"
        ))),
    }
}
