//! A command line made from a schema, for a tool or an agent.
//!
//! Nothing is checked here. Flags become JSON, and [`Arguments::coerce`] judges that as it judges a
//! model's call.

mod flag;
mod help;
mod json;
mod names;
mod own;
#[cfg(test)]
mod tests;
mod text;
mod value;
mod whole;

use std::ffi::OsString;

use anyhow::{Error, Result, ensure};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use serde_json::{Map, Value};
use termhost_schema::Arguments;

use self::flag::Flag;
pub use self::text::piped_text;
pub(crate) use self::whole::Whole;

/// The ids of arguments made here have a colon, which no field of a struct has.
const WORDS: &str = "input:words";

/// The words before and after the tool's name or the agent's file.
pub struct Line {
    /// Only termhost's own flags stand here.
    pub before: Vec<OsString>,
    /// Here the schema's flags win a clash of names.
    pub after: Vec<OsString>,
}

/// A line that has been read.
pub struct Parsed<Own> {
    /// termhost's flags.
    pub own: Own,
    /// The schema's, once checked.
    pub arguments: Map<String, Value>,
    /// Where each value came from.
    pub matches: ArgMatches,
}

/// Reads termhost's `Own` flags and the checked `arguments` from `line`, a file or stdin.
///
/// `command` has only a name and help texts. Every error is one for [`crate::report::reject`].
pub fn parse<Own: Args>(
    command: Command,
    line: &Line,
    arguments: &Arguments,
) -> Result<Parsed<Own>> {
    parse_with(command, line, arguments, piped_text)
}

fn parse_with<Own: Args>(
    command: Command,
    line: &Line,
    arguments: &Arguments,
    stdin: impl FnOnce() -> Result<Option<String>>,
) -> Result<Parsed<Own>> {
    let flags = Flag::all(&arguments.render());
    let main = flags.iter().find(|flag| Some(flag.property.as_str()) == arguments.main());

    let (command, before) = own::add::<Own>(command, &line.before, &flags);
    let schemas = flags.iter().flat_map(Flag::args).chain(main.map(words));
    let command = command.args(schemas.map(|arg| arg.conflicts_with(Whole::ID)));
    let after = flag::attach_booleans(&line.after, &flags);
    let matches = command.no_binary_name(true).try_get_matches_from([before, after].concat())?;

    let own = Own::from_arg_matches(&matches)?;
    let checked = match Whole::from_arg_matches(&matches)?.read() {
        Some(whole) => arguments.coerce(whole?.into()),
        None => {
            let given = gather(&matches, arguments, &flags, main, stdin)?;
            arguments.coerce(given.into()).map_err(|mistake| flag::blame(mistake, &flags))
        }
    };
    Ok(Parsed { own, arguments: checked.map_err(Error::msg)?, matches })
}

/// Fails where a flag stands between the words `id`. It was probably meant as one of them, and
/// obeying `--mode` in "is --mode danger-full-access safe" would do harm.
pub fn ensure_unbroken(matches: &ArgMatches, id: &str) -> Result<()> {
    let places = Vec::from_iter(matches.indices_of(id).into_iter().flatten());
    ensure!(
        places.windows(2).all(|pair| pair[0] + 1 == pair[1]),
        "a flag stands between the words. If it is one of them, quote them all or put -- before \
         them; if not, move it ahead of them"
    );
    Ok(())
}

fn words(main: &Flag) -> Arg {
    Arg::new(WORDS)
        .value_name("WORDS")
        .num_args(1..)
        .allow_negative_numbers(true)
        .conflicts_with_all(main.args().map(|arg| arg.get_id().clone()))
        .help(format!("In place of --{}, as is piped stdin", main.names.long))
}

fn gather(
    matches: &ArgMatches,
    arguments: &Arguments,
    flags: &[Flag],
    main: Option<&Flag>,
    stdin: impl FnOnce() -> Result<Option<String>>,
) -> Result<Map<String, Value>> {
    let mut given = Map::new();
    for flag in flags {
        given.extend(flag.given(matches)?.map(|value| (flag.property.clone(), value)));
    }
    if let Some(main) = main.filter(|main| !given.contains_key(&main.property)) {
        ensure_unbroken(matches, WORDS)?;
        let words = match matches.get_many::<String>(WORDS) {
            Some(words) => Some(words.cloned().collect()),
            None if given.keys().any(|name| arguments.replaces_main(name)) => None,
            None => stdin()?.map(|text| vec![text]),
        };
        if let Some(words) = words {
            given.insert(main.property.clone(), main.given_as_words(words)?);
        }
    }
    Ok(given)
}
