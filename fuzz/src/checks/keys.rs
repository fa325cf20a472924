//! The names of keys.

use termhost_types::Key;

pub type Case<'a> = &'a str;

pub fn check(name: Case) {
    let key = match name.parse::<Key>() {
        Ok(key) => key,
        Err(error) => {
            assert!(error.message.len() < 2000, "the refusal repeats too much of the name");
            return;
        }
    };
    for application_cursor in [false, true] {
        let sent = key.encode(application_cursor);
        assert!((1..=10).contains(&sent.len()), "sends {sent:?}");
    }
    if !name.trim().is_empty() {
        assert_eq!(format!(" {name}\t").parse(), Ok(key), "blanks around a name changed it");
    }
    // Only a lone letter has a case, so it is the last character.
    let (modifiers, last) = name.split_at(name.floor_char_boundary(name.len() - 1));
    if last.starts_with(char::is_alphabetic) {
        assert_eq!((modifiers.to_ascii_uppercase() + last).parse(), Ok(key), "case mattered");
    }
}
