//! The names of a schema's flags. Whatever its properties are called, no two flags share one.

use std::collections::HashSet;

use heck::{ToKebabCase, ToSnakeCase};

/// What one flag answers to, without the dashes.
#[derive(Default)]
pub struct Names {
    pub long: String,
    pub aliases: Vec<String>,
    /// Makes a boolean false.
    pub negation: Option<String>,
}

impl Names {
    pub fn all(&self) -> impl Iterator<Item = &str> {
        [&self.long].into_iter().chain(&self.aliases).chain(&self.negation).map(String::as_str)
    }
}

/// Names each property, given what it is called and whether it is a boolean.
pub fn assign(properties: &[(&str, bool)]) -> Vec<Names> {
    // Someone who asks for help must never run the tool.
    let mut taken = HashSet::from(["help".to_owned()]);
    let mut claim = |name: &String| is_typable(name) && taken.insert(name.clone());
    let mut all = Vec::from_iter(properties.iter().map(|_| Names::default()));

    // Own spellings go first, so that none can come to mean another property.
    for (names, (property, _)) in all.iter_mut().zip(properties) {
        names.aliases.extend(Some((*property).to_owned()).filter(&mut claim));
    }
    for (index, (names, (property, _))) in all.iter_mut().zip(properties).enumerate() {
        let kebab = property.to_kebab_case();
        let stem = if is_typable(&kebab) { &kebab } else { "argument" };
        let mut numbered = (index + 1..).map(|number| format!("{stem}-{number}"));
        names.long = Some(kebab.clone())
            .filter(&mut claim)
            .or_else(|| names.aliases.pop())
            .or_else(|| numbered.find(&mut claim))
            .unwrap_or_default();
    }
    for (names, &(property, is_boolean)) in all.iter_mut().zip(properties) {
        names.aliases.extend(Some(property.to_snake_case()).filter(&mut claim));
        names.negation = is_boolean.then(|| format!("no-{}", names.long)).filter(&mut claim);
    }
    all
}

fn is_typable(name: &str) -> bool {
    let is_plain = |character: char| character.is_alphanumeric() || "-_.".contains(character);
    !name.is_empty() && !name.starts_with('-') && name.chars().all(is_plain)
}
