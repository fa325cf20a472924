//! What the hooks must know of a command for it to run, and to end, as a script does.

use super::outline::Outline;

/// The names of the traits that `text` has.
pub(crate) fn of(text: &str) -> Vec<&'static str> {
    let Some(Outline { commands, .. }) = Outline::of(text) else { return Vec::new() };
    let named = |name: &'static str| commands.iter().filter(move |words| words[0] == name);
    let sets = |sign, option| named("set").any(|words| sets_option(&words[1..], sign, option));
    let is_strict = sets('-', ('e', "errexit"));

    // In a script, a missing variable ends it all, and bad arithmetic only its line. An interactive
    // shell treats both alike, but for `set -e`, which sees to the first.
    let is_guarded = is_strict && !sets('+', ('e', "errexit"));
    let may_miss = sets('-', ('u', "nounset")) || requires_variable(text);
    let changes_parsing =
        named("alias").count() > 0 || named("shopt").any(|it| it.contains(&"extglob"));
    let needs_lines = changes_parsing || (is_guarded && text.contains("$(("));

    // A command that is nothing else is meant to last.
    let is_script = commands.len() > 1;
    let declares_constant = |words: &Vec<&str>| sets_option(&words[1..], '-', ('r', ""));
    let freezes = named("readonly").count() > 0 || named("declare").any(declares_constant);
    let traits = [
        // Its options go back when it ends.
        ("strict", is_strict),
        // It is parsed and run line by line, or else as a whole.
        ("lines", needs_lines),
        ("group", !needs_lines && (is_guarded || may_miss)),
        // Only a new shell is rid of what it does.
        ("redirects", is_script && named("exec").count() > 0),
        ("freezes", is_script && freezes),
    ];
    traits.into_iter().filter_map(|(name, has)| has.then_some(name)).collect()
}

/// Whether `words` have the option, by its letter or its name, after `sign`.
fn sets_option(words: &[&str], sign: char, (letter, name): (char, &str)) -> bool {
    let words = &words[..words.iter().position(|&word| word == "--").unwrap_or(words.len())];
    words.iter().enumerate().any(|(index, word)| {
        let is_named = word.ends_with('o') && words.get(index + 1) == Some(&name);
        word.starts_with(sign) && (word.contains(letter) || is_named)
    })
}

/// Whether `text` has a `${name:?}`.
fn requires_variable(text: &str) -> bool {
    let is_in_name = |it: char| it.is_ascii_alphanumeric() || "_@*[]:".contains(it);
    text.split("${").skip(1).any(|rest| rest.trim_start_matches(is_in_name).starts_with('?'))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_commands_give_traits() {
        #[track_caller]
        fn check(text: &str, expected: &str) {
            assert_eq!(super::of(text).join(" "), expected);
        }
        check("cat <<END\nset -eu\nEND\ngrep 'set -e' f; set -- -e; (set -e)", "");
        check("cd x && set -x -euo pipefail", "strict group");
        check("set -o errexit; echo $((n))", "strict lines");
        check("set -e; a; set +e", "strict");
        check("set -o pipefail -u # alias", "group");
        check("echo ${a[0]:?}", "group");
        check("set -u; shopt -s extglob", "lines");
        check("exec >log", "");
        check("exec >log; declare -ra x=()", "redirects freezes");
    }
}
