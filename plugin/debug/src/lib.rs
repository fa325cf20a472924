//! Debugs a program under gdb or pdb for an agent. Each stop comes with its cause, its stack and its
//! variables, so that one call shows what would take several at the debugger's prompt.

mod debugger;
mod session;

use std::time::Duration;

use termhost_guest_sdk::{Code, Output, Result, arguments, json, plugin, tool};

use crate::debugger::{Debugger, Frame, Motion, Stop};
use crate::session::{Reply, Session};

const DEFAULT_WAIT_MS: u64 = 30_000;
const SHOWN_FRAMES: usize = 40;

plugin!(debug_start, debug_break, debug_step, debug_inspect, debug_stop);

#[arguments]
struct Start {
    /// The program and its arguments, such as `./server --port 80` or `python3 app.py`.
    #[main]
    command: String,
    /// Where to stop: each a function's name or `file:line`.
    breakpoints: Option<Vec<String>>,
    /// The folder to run it in, from the workspace.
    cwd: Option<String>,
    /// How long to wait for a stop. The default is 30000.
    timeout_ms: Option<u64>,
}

/// Run a program under gdb, or a Python one under pdb, until it crashes, reaches a breakpoint or
/// ends. Returns why it stopped, the stack and the variables. Build native code with `-g`. This
/// replaces any earlier run.
#[tool(title = "Debug a program")]
fn debug_start(start: Start) -> Result<Output> {
    let launch = Debugger::launch(start.command.trim())?;
    let (session, greeting) = Session::start(launch.debugger, &launch.command, start.cwd)?;
    launch.prepare.map(|line| session.ask(line)).transpose()?;
    let mut placed = String::new();
    for place in start.breakpoints.unwrap_or_default() {
        placed += &session.ask(&format!("break {place}"))?;
    }
    // pdb starts at the first line, and would go on past a breakpoint there.
    if let Some(Frame { file: Some(file), line: Some(line), .. }) = session.stack(1)?.first()
        && placed.contains(&format!("/{file}:{line}\n"))
    {
        return report(&session, Reply { text: placed, unfinished: None });
    }
    let mut reply = session.resume(&launch.run, patience(start.timeout_ms))?;
    // Only as it starts does gdb say that a program is missing, or has no symbols.
    let greeting = if session.debugger == Debugger::Gdb { &*greeting } else { "" };
    reply.text.insert_str(0, &[greeting, &placed].concat());
    report(&session, reply)
}

#[arguments]
struct Break {
    /// A function's name, or `file:line`.
    #[main]
    place: Option<String>,
    /// Stop only when this expression is true.
    condition: Option<String>,
    /// The number of a breakpoint to remove.
    remove: Option<u32>,
}

/// Set or remove a breakpoint in the stopped program. With no arguments, list the breakpoints.
#[tool(title = "Set a breakpoint")]
fn debug_break(Break { place, condition, remove }: Break) -> Result<Output> {
    when_stopped(|session| {
        let mut said = String::new();
        for line in session.debugger.breaking(place, condition, remove) {
            said += &session.ask(&line)?;
        }
        Ok(Output::new(if said.trim().is_empty() { "There are no breakpoints." } else { &said }))
    })
}

#[arguments]
struct Step {
    /// `over` a line (the default), `into` its call, `out` of the function, `continue` to the next
    /// stop, or `pause` a program that runs.
    #[main]
    how: Option<Motion>,
    /// A line to type, for a program that waits for input.
    input: Option<String>,
    /// How long to wait for a stop. The default is 30000.
    timeout_ms: Option<u64>,
}

/// Let the program go on, and return where it stops next, as debug_start does. If it is still
/// running, this only waits for it.
#[tool(title = "Step or continue")]
fn debug_step(Step { how, input, timeout_ms }: Step) -> Result<Output> {
    let (session, patience) = (Session::find()?, patience(timeout_ms));
    let how = how.unwrap_or(Motion::Over);
    let reply = match (session.is_stopped()?, input) {
        (true, Some(_)) => {
            return Err(
                Code::WrongState.because("the program is stopped; continue, then give input")
            );
        }
        (false, Some(line)) => session.resume(&line, patience)?,
        (false, None) => session.wait(matches!(how, Motion::Pause), patience)?,
        (true, None) => match session.catch_up()? {
            Some(unseen) => unseen,
            None => session.resume(session.debugger.moving(how)?, patience)?,
        },
    };
    report(&session, reply)
}

#[arguments]
struct Inspect {
    /// An expression in the program's language. Without one, all of the frame's variables.
    #[main]
    expression: Option<String>,
    /// The frame's number in the stack. The default is 0, the innermost.
    frame: Option<u32>,
}

/// Evaluate an expression in the stopped program, or show a frame's variables.
#[tool(title = "Inspect the program")]
fn debug_inspect(Inspect { expression, frame }: Inspect) -> Result<Output> {
    when_stopped(|session| inspect(session, expression, frame.unwrap_or(0)))
}

fn inspect(session: &Session, expression: Option<String>, frame: u32) -> Result<Output> {
    let depth = session.stack((frame as usize).saturating_add(1))?.len();
    if frame as usize >= depth {
        return Err(Code::InvalidArgument.because(format!("the stack has {depth} frames, from 0")));
    }
    session.in_frame(frame, || match &expression {
        Some(expression) => {
            let said = session.ask(&format!("p {expression}"))?;
            let value =
                session.debugger.value(&said).map_err(|it| Code::InvalidArgument.because(it))?;
            Ok(Output::new(value).field("value", value))
        }
        None => with_variables(session, Output::default()),
    })
}

/// End the program and the debugger.
#[tool(title = "Stop debugging")]
fn debug_stop() -> Result<&'static str> {
    Ok(if Session::close()? { "The program is ended." } else { "Nothing was being debugged." })
}

/// A stop that the agent has not heard of comes in place of `ask`, which would discard it.
fn when_stopped(ask: impl FnOnce(&Session) -> Result<Output>) -> Result<Output> {
    let session = Session::find()?;
    if !session.is_stopped()? {
        let advice = "the program is not stopped; call debug_step with `pause`";
        return Err(Code::WrongState.because(advice));
    }
    let Some(unseen) = session.catch_up()? else { return ask(&session) };
    let mut output = report(&session, unseen)?;
    output.text.insert_str(0, "Nothing was done, as this has happened since the last call.\n");
    Ok(output)
}

fn patience(timeout_ms: Option<u64>) -> Duration {
    Duration::from_millis(timeout_ms.filter(|&ms| ms > 0).unwrap_or(DEFAULT_WAIT_MS))
}

fn report(session: &Session, Reply { text, unfinished }: Reply) -> Result<Output> {
    let printed = session.debugger.without_chatter(&text);
    let output = |state: &str, why: &str| {
        let heading = if printed.is_empty() { "" } else { "\nOutput:\n" };
        Output::new(format!("{why}{heading}{printed}")).field("state", state).field("reason", why)
    };
    if let Some((state, why)) = unfinished {
        return Ok(output(state, why));
    }
    let (why, mut stack) = match session.debugger.stop(&text) {
        Stop::Exited { why, code } => {
            Session::close()?;
            return Ok(output("exited", &why).optional("exitCode", code));
        }
        Stop::Paused(why) => (why, session.stack(SHOWN_FRAMES + 1)?),
    };
    if stack.is_empty() {
        Session::close()?;
        return Err(Code::InvalidArgument.because(format!(
            "the program does not run (for a Python tool, give `python3 -m NAME`):\n{printed}"
        )));
    }
    let has_more = !stack.split_off(stack.len().min(SHOWN_FRAMES)).is_empty();
    let mut output = output("stopped", &why).optional("moreFrames", has_more.then_some(true));
    output.text += "\nStack:";
    output
        .text
        .extend(stack.iter().enumerate().map(|(number, frame)| format!("\n#{number} {frame}")));
    output.text.extend(has_more.then_some("\n[more frames follow, which debug_inspect reaches]"));
    output.text += "\nVariables:\n";
    let stack =
        stack.iter().map(|it| json!({ "function": it.function, "file": it.file, "line": it.line }));
    with_variables(session, output.field("stack", Vec::from_iter(stack)))
}

fn with_variables(session: &Session, mut output: Output) -> Result<Output> {
    let (mut lines, mut values) = (Vec::new(), json!({}));
    for question in session.debugger.variable_questions() {
        for (name, value) in session.ask(question)?.lines().filter_map(|it| it.split_once(" = ")) {
            lines.push(format!("{name} = {value}"));
            // An inner block's variable comes first, and hides an outer one.
            if values.get(name).is_none() {
                values[name] = value.into();
            }
        }
    }
    output.text += &if lines.is_empty() { "(none)".into() } else { lines.join("\n") };
    Ok(output.field("variables", values))
}
