//! What gdb and pdb are told, and what their answers mean.

use std::fmt;

use termhost_guest_sdk::{Code, Result, arguments};

/// They make gdb's answers one line each, and keep it from asking questions.
const GDB_SETTINGS: [&str; 9] = [
    "width 0",
    "height 0",
    "confirm off",
    "editing off",
    "breakpoint pending on",
    "filename-display absolute",
    "print frame-arguments none",
    "print thread-events off",
    "debuginfod enabled off",
];
/// `reprlib` bounds each value, and survives a `__repr__` that fails, as that of a half-built object does.
const PDB_VARIABLES: &str = "!print(*(lambda r, names: r.__dict__.update(maxstring=200, \
    maxother=200, maxlong=200, maxlist=20, maxtuple=20, maxset=20, maxdict=20) or \
    [f'{k} = {r.repr(v)}'.replace(chr(10), ' ') for k, v in names \
    if (k == '__return__' or k[:2] != '__') and type(v).__name__ not in ('function', 'module', 'type')])\
    (__import__('reprlib').Repr(), list(locals().items())), sep=chr(10))";
/// With a breakpoint set, a pause would otherwise stop in pdb's own handler of it.
const PDB_UNTRACE_PAUSE: &str = "!(lambda sys, pdb: setattr(pdb, 'sigint_handler', \
    lambda *given, pause=pdb.sigint_handler: sys.settrace(None) or pause(*given)))\
    (__import__('sys'), __import__('sys').gettrace().__self__)";
/// After each of these, pdb starts the program again and shows its first line.
const PDB_ENDINGS: [&str; 3] = [
    "The program finished and will be",
    "The program exited via sys.exit()",
    "Post mortem debugger finished",
];
/// How lines start that say nothing of the program, or nothing that the stack does not.
const CHATTER: [&str; 8] = [
    "Reading symbols from ",
    "Starting program: ",
    "Continuing.",
    "[Thread debugging using",
    "Using host libthread_db",
    "warning: Error disabling address space",
    "[Inferior 1 ",
    "Program received signal ",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Debugger {
    Gdb,
    Pdb,
}

pub struct Launch {
    pub debugger: Debugger,
    /// For the shell.
    pub command: String,
    /// For the debugger, first.
    pub prepare: Option<&'static str>,
    /// For the debugger, once the breakpoints are set.
    pub run: String,
}

#[arguments]
#[derive(Clone, Copy)]
pub enum Motion {
    Over,
    Into,
    Out,
    Continue,
    Pause,
}

#[derive(Debug, PartialEq)]
pub enum Stop {
    Paused(String),
    Exited { why: String, code: Option<i32> },
}

pub struct Frame {
    pub function: String,
    pub file: Option<String>,
    pub line: Option<u32>,
}

impl fmt::Display for Frame {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.function)?;
        self.file.iter().try_for_each(|file| write!(formatter, " at {file}"))?;
        self.line.iter().try_for_each(|line| write!(formatter, ":{line}"))
    }
}

impl Debugger {
    /// `command` is shell text, and stays so: the shell or gdb's own expands its arguments.
    pub fn launch(command: &str) -> Result<Launch> {
        let refusal = |cause: &str| Err(Code::InvalidArgument.because(cause));
        let has_word = |is_it: fn(&str) -> bool| !leading(command, |it| !is_it(it)).1.is_empty();
        if has_word(|it| ["&&", "||", "|", "&"].contains(&it) || it.ends_with(';')) {
            return refusal("give one program and its arguments, and its folder as `cwd`");
        }
        let (variables, rest) = leading(command, |word| word.contains('='));
        let (program, arguments) = first_word(rest);
        let name = program.trim_matches(['\'', '"']).rsplit('/').next().unwrap_or_default();
        let (python, flags, script) = if name.ends_with(".py") {
            ("python3", "", rest)
        } else if name.starts_with("python") {
            let mut takes_value = false;
            let (flags, script) = leading(arguments, |word| {
                let is_value = std::mem::replace(&mut takes_value, ["-W", "-X"].contains(&word));
                is_value || (word.starts_with('-') && !["-m", "-c"].contains(&word))
            });
            (program, flags, script)
        } else {
            let settings = String::from_iter(GDB_SETTINGS.map(|it| format!(" -iex 'set {it}'")));
            let command = format!("{variables}gdb -q -nx{settings} --args {program}");
            let run = format!("run {arguments}");
            return Ok(Launch { debugger: Self::Gdb, command, prepare: None, run });
        };
        if script.starts_with("-c") {
            return refusal("pdb cannot run `-c`; put the code in a file");
        }
        if has_word(|it| it.starts_with(['<', '>'])) {
            return refusal("pdb needs the program's input and output; give input with debug_step");
        }
        // pytest would take both from it.
        let uncaptured =
            if script.split_whitespace().take(2).eq(["-m", "pytest"]) { " -s" } else { "" };
        let command = format!("{variables}{python} {flags}-m pdb {script}{uncaptured}");
        let (prepare, run) = (Some(PDB_UNTRACE_PAUSE), "continue".into());
        Ok(Launch { debugger: Self::Pdb, command, prepare, run })
    }

    pub fn name(self) -> &'static str {
        self.either("gdb", "pdb")
    }

    pub fn prompt(self) -> &'static str {
        self.either("(gdb)", "(Pdb)")
    }

    /// For at least the innermost `count` frames. A stack that has overflowed takes gdb minutes.
    pub fn stack_question(self, count: usize) -> String {
        self.either(format!("backtrace {count}"), "where".into())
    }

    pub fn variable_questions(self) -> &'static [&'static str] {
        self.either(&["info args", "info locals"], &[PDB_VARIABLES])
    }

    pub fn moving(self, motion: Motion) -> Result<&'static str> {
        Ok(match motion {
            Motion::Over => "next",
            Motion::Into => "step",
            Motion::Out => self.either("finish", "return"),
            Motion::Continue => "continue",
            Motion::Pause => return Err(Code::WrongState.because("the program is stopped already")),
        })
    }

    pub fn breaking(
        self,
        place: Option<String>,
        condition: Option<String>,
        remove: Option<u32>,
    ) -> Vec<String> {
        let removal = remove.map(|number| format!("{} {number}", self.either("delete", "clear")));
        let condition = condition.map(|it| format!("{} {it}", self.either(" if", ",")));
        let last = match place {
            Some(place) => format!("break {place}{}", condition.unwrap_or_default()),
            None => self.either("info breakpoints", "break").to_owned(),
        };
        removal.into_iter().chain([last]).collect()
    }

    /// The value in an answer to `p`, or else the complaint.
    pub fn value(self, said: &str) -> Result<&str, &str> {
        let said = said.trim();
        let numbered = said.lines().last().and_then(|it| it.strip_prefix('$')?.split_once(" = "));
        match self {
            Self::Gdb => numbered.map(|(_, value)| value).ok_or(said),
            Self::Pdb => said.strip_prefix("*** ").map_or(Ok(said), Err),
        }
    }

    pub fn without_chatter(self, said: &str) -> String {
        let said = &said[..PDB_ENDINGS.iter().find_map(|it| said.rfind(it)).unwrap_or(said.len())];
        // The stack repeats the trace of an uncaught exception, less pdb's own frames.
        let uncaught = said.rsplit_once("Entering post mortem");
        let trace = uncaught.and_then(|(before, _)| before.rfind("Traceback (most recent"));
        let said = &said[..trace.unwrap_or(said.len())];
        let is_news =
            |line: &&str| !line.is_empty() && !CHATTER.iter().any(|it| line.starts_with(it));
        Vec::from_iter(said.lines().filter(is_news)).join("\n")
    }

    pub fn stop(self, said: &str) -> Stop {
        let after =
            |words: &str| Some(said.rsplit_once(words)?.1.lines().next().unwrap_or_default());
        let exited = |code| Stop::Exited {
            why: format!("The program exited with code {code}."),
            code: Some(code),
        };
        let ended = |why: String| Stop::Exited { why, code: None };
        let paused = |why: &str| Stop::Paused(format!("Stopped: {}", why.trim()));
        if self == Self::Pdb {
            return if let Some(status) = after("via sys.exit(). Exit status:") {
                // No status counts as 0, and a message as 1.
                exited(
                    status
                        .trim()
                        .parse()
                        .unwrap_or(i32::from(!["", "None"].contains(&status.trim()))),
                )
            } else if after("The program finished and").is_some() {
                exited(0)
            } else if after("Post mortem debugger finished").is_some() {
                ended("The program has ended with its exception.".into())
            } else if let Some((trace, _)) = said.rsplit_once("Uncaught exception. Entering") {
                let last = trace.rsplit("\n  File ").next().unwrap_or(trace).lines().skip(1);
                paused(
                    Vec::from_iter(last.skip_while(|it| it.starts_with(' '))).join("\n").as_str(),
                )
            } else {
                paused(
                    after("Program interrupted")
                        .map_or("at a breakpoint, or after a step", |_| "paused"),
                )
            };
        }
        let hit = said.lines().rev().find_map(|it| {
            it.split_once("Breakpoint ")?
                .1
                .split_once(", ")
                .filter(|it| it.0.parse::<f32>().is_ok())
        });
        if let Some(code) = after(") exited with code ") {
            exited(i32::from_str_radix(code.trim_end_matches(']'), 8).unwrap_or(1))
        } else if after(") exited normally]").is_some() {
            exited(0)
        } else if let Some(signal) = after("Program terminated with signal ") {
            ended(format!("The program was ended by {signal}"))
        } else if let Some(signal) =
            after("Program received signal ").or_else(|| after("\" received signal "))
        {
            paused(signal)
        } else {
            paused(&hit.map_or("after a step".into(), |(number, _)| format!("breakpoint {number}")))
        }
    }

    /// Innermost first.
    pub fn frames(self, said: &str) -> Vec<Frame> {
        match self {
            Self::Gdb => said.lines().filter_map(gdb_frame).collect(),
            // pdb's own frames are the outermost, and the first of them has no file.
            Self::Pdb => {
                let frames = said.lines().rev().filter_map(pdb_frame);
                frames
                    .take_while(|it| {
                        it.function != "<module>" || it.file.as_deref() != Some("<string>")
                    })
                    .collect()
            }
        }
    }

    fn either<T>(self, gdb: T, pdb: T) -> T {
        if self == Self::Gdb { gdb } else { pdb }
    }
}

/// `#1  0x55 in main (argc=...) at a.c:2`, or `#0  0x7f in raise () from libc.so`.
fn gdb_frame(line: &str) -> Option<Frame> {
    let rest = line.strip_prefix('#')?.split_once(' ')?.1.trim_start();
    let rest = rest.strip_prefix("0x").and_then(|it| it.split_once(" in ")).map_or(rest, |it| it.1);
    let function = rest.split_once(" (").map_or(rest, |it| it.0).to_owned();
    let place = rest.rsplit_once(") at ").and_then(|it| it.1.rsplit_once(':'));
    let file = place.map(|it| it.0).or_else(|| Some(rest.rsplit_once(") from ")?.1));
    Some(Frame {
        function,
        file: file.map(str::to_owned),
        line: place.and_then(|it| it.1.parse().ok()),
    })
}

/// `> a.py(3)twice()`, perhaps with `->` and what it returns.
fn pdb_frame(line: &str) -> Option<Frame> {
    let rest = line.strip_prefix("> ").or(line.strip_prefix("  "))?;
    let (place, function) = rest.split_once("()")?.0.rsplit_once(')')?;
    let (file, line) = place.rsplit_once('(')?;
    Some(Frame {
        function: function.into(),
        file: Some(file.into()),
        line: Some(line.parse().ok()?),
    })
}

/// The first words for which `holds`, with the space after them, and the rest.
fn leading(text: &str, mut holds: impl FnMut(&str) -> bool) -> (&str, &str) {
    let mut rest = text;
    while !rest.is_empty() && holds(first_word(rest).0) {
        rest = first_word(rest).1;
    }
    text.split_at(text.len() - rest.len())
}

/// With its quotes.
fn first_word(text: &str) -> (&str, &str) {
    let (mut quote, mut is_escaped) = (None, false);
    let end = text.find(|character: char| {
        match (std::mem::take(&mut is_escaped), quote, character) {
            (true, ..) => {}
            (_, None | Some('"'), '\\') => is_escaped = true,
            (_, None, '\'' | '"') => quote = Some(character),
            (_, Some(open), _) if open == character => quote = None,
            _ => return quote.is_none() && character.is_whitespace(),
        }
        false
    });
    let (word, rest) = text.split_at(end.unwrap_or(text.len()));
    (word, rest.trim_start())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_keeps_its_variables_flags_and_quotes() {
        let command = |text| Debugger::launch(text).unwrap().command;
        assert_eq!(
            command("A='b c' venv/bin/python -W error -m app x"),
            "A='b c' venv/bin/python -W error -m pdb -m app x"
        );
        assert_eq!(command("'my app.py' 1"), "python3 -m pdb 'my app.py' 1");
        let Launch { command, run, .. } = Debugger::launch("./my\\ app 'a b' < in.txt").unwrap();
        assert!(command.ends_with("--args ./my\\ app"), "{command}");
        assert_eq!(run, "run 'a b' < in.txt");
    }

    #[test]
    fn what_no_debugger_can_run_is_refused_with_the_way_out() {
        for (text, way_out) in [
            ("cd sub && ./app", "`cwd`"),
            ("make; ./app", "`cwd`"),
            ("python3 -B -c 'print(1)'", "a file"),
            ("app.py <in.txt", "debug_step"),
        ] {
            assert!(Debugger::launch(text).is_err_and(|it| it.message.contains(way_out)), "{text}");
        }
        assert!(Debugger::launch("app.py '<a> && b;'").is_ok());
    }

    #[test]
    fn gdb_gives_exit_codes_in_octal() {
        let stop = Debugger::Gdb.stop("[Inferior 1 (process 7) exited with code 012]\n");
        assert!(matches!(stop, Stop::Exited { code: Some(10), .. }), "{stop:?}");
    }
}
