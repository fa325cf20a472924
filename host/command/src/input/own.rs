//! termhost's own flags, on a command line that they share with a schema's.
//!
//! Where the schema has a flag of the same name, termhost's gains a prefix. The words before the
//! tool's name are respelt to match, so that one parse reads both sides.

use std::collections::HashSet;
use std::ffi::OsString;

use clap::{Arg, Args, Command};

use super::flag::Flag;
use super::whole::Whole;

/// No flag of a schema has a colon.
const PREFIX: &str = "termhost:";

/// Adds `Own` and [`Whole`] to `command`, and returns `before` as that command spells it.
pub fn add<Own: Args>(
    command: Command,
    before: &[OsString],
    flags: &[Flag],
) -> (Command, Vec<OsString>) {
    let taken = HashSet::<&str>::from_iter(flags.iter().flat_map(|flag| flag.names.all()));
    // A struct's documentation would replace it.
    let about = command.get_about().cloned().unwrap_or_default();
    let command = Own::augment_args(Whole::augment_args(command)).about(about).long_about(None);

    let own = HashSet::<&str>::from_iter(command.get_arguments().filter_map(Arg::get_long));
    let clashes = HashSet::from_iter(taken.into_iter().filter(|name| own.contains(name)));
    let command = command.mut_args(|arg| {
        let clash = arg.get_long().filter(|long| clashes.contains(long));
        let arg = match clash.map(|long| format!("{PREFIX}{long}")) {
            Some(long) => arg.long(long),
            None => arg,
        };
        arg.help_heading("termhost's options")
    });
    (command, before.iter().map(|word| respell(word, &clashes)).collect())
}

fn respell(word: &OsString, clashes: &HashSet<&str>) -> OsString {
    let flag = word.to_str().and_then(|word| word.strip_prefix("--"));
    match flag.filter(|flag| flag.split('=').next().is_some_and(|name| clashes.contains(name))) {
        Some(flag) => format!("--{PREFIX}{flag}").into(),
        None => word.clone(),
    }
}
