//! Every duration that a session goes by, with its reason.

use std::time::Duration;

const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

// When to look.

/// Looks start this close after input, and spread out from there.
pub const SHORTEST_GAP: Duration = Duration::from_micros(100);
/// The gap grows to this, or further where a look is costly, as for a program with many threads.
pub const LONG_GAP: Duration = ms(150);
/// However costly a look is, a question is noticed within this.
pub const LONGEST_GAP: Duration = ms(1000);
/// Looks stay frequent this long after output: longer than the quiet that any verdict needs.
pub const SETTLING: Duration = ms(300);
/// A quick command has reported its end by then, and a look would only have held that up.
pub const AFTER_COMMAND: Duration = ms(3);
/// A program prints its question just before it reads. If it is slower, a further look follows.
pub const AFTER_OUTPUT: Duration = Duration::from_micros(30);

// When a program is idle.

/// Few programs that are at work show no sign of it for this long.
pub const IDLE: Duration = ms(3000);
/// A server is meant to be idle.
pub const IDLE_WHEN_LISTENING: Duration = ms(1000);

// How long a program must be quiet to count as waiting for input.

/// Its modes say so, or the kernel nearly does. A writer that waits for room is not quiet this long.
pub const QUIET_WHEN_SURE: Duration = ms(30);
/// It shows a prompt, and reads single keys.
pub const QUIET_AT_PROMPT: Duration = ms(50);
/// What it has passed to its pipeline may be about to show, and vim looks for a late key for a
/// tenth of a second as it quits.
pub const QUIET_WHEN_BUSY: Duration = ms(150);
/// It has printed nothing since the last input.
pub const QUIET_WITHOUT_REPLY: Duration = ms(200);
/// It only polls the terminal.
pub const QUIET_WHEN_UNSURE: Duration = ms(250);
/// It has passed the input on, as ssh does, and no reply has come. Or it shows no prompt, and has
/// sockets on which work may be under way.
pub const QUIET_WHEN_RELAYING: Duration = ms(1000);
/// Some readers redraw all the time, and so are never quiet.
pub const NEVER_QUIET: Duration = ms(1000);
/// A poll with a shorter timeout than this is about to do something else.
pub const BRIEF_POLL: Duration = ms(1000);

// Typing.

/// How long the next stroke waits for a program that does not come back for more.
pub const TYPING_PATIENCE: Duration = ms(300);
/// A program that the kernel hides has taken a stroke by then.
pub const HIDDEN_READER_PAUSE: Duration = ms(10);
/// Longer than programs wait to tell Escape from the start of a sequence.
pub const ESCAPE_PAUSE: Duration = ms(60);
/// An answer that nobody has come to read by then was asked for by a stray byte.
pub const ANSWER_LIFETIME: Duration = ms(2000);
/// A shell that marks the start of a command has done so by then.
pub const MARK_PATIENCE: Duration = ms(100);
/// How long a send waits for a shell that is between a command and its prompt.
pub const SETTLING_PATIENCE: Duration = ms(500);
/// The same for a command, which would be refused where text is only held.
pub const COMMAND_PATIENCE: Duration = ms(3000);
/// A command that has just printed its last line has reported its end by then.
pub const ENDING_PATIENCE: Duration = ms(50);

// Nested shells.

/// A prompt on the far side of a link may take this long to count as one.
pub const NESTED_PROMPT_PATIENCE: Duration = ms(1500);
/// A shell has answered one line by then, over any link on which it echoes in time.
pub const KNOCK_PATIENCE: Duration = ms(2500);
/// A shell that lives has taken its hooks or an order by then, even on a machine that is swapping.
pub const HOOKS_PATIENCE: Duration = ms(15_000);

// Signals.

/// A shell that is still at work after this long is not merely starting a program.
pub const START_PATIENCE: Duration = ms(100);
/// About how long a program takes to start.
pub const START_GAP: Duration = ms(1);
/// A cancelled command that has not started by then is stuck in the line editor.
pub const CANCEL_PATIENCE: Duration = ms(300);
/// How long a signal's effect is waited for.
pub const SIGNAL_PATIENCE: Duration = ms(500);

// Patterns.

/// What a search gets past the deadline, so that even the shortest wait finds what is there.
pub const SEARCH_GRACE: Duration = ms(100);

// The person.

/// A handover this soon after a refusal only waits out that takeover, which may be over already.
/// A later one is a new request.
pub const RETURN_LIFETIME: Duration = ms(10_000);
/// Each step in the ending of secret input waits for this much quiet,
pub const SECRET_QUIET: Duration = ms(160);
/// or else for this long.
pub const SECRET_PATIENCE: Duration = ms(500);
/// A program that does its own echoing may be at the far end of a slow link.
pub const ECHO_PATIENCE: Duration = ms(2000);
/// A flood is one event in this long.
pub const SCREEN_EVENT_INTERVAL: Duration = ms(100);

/// For a new shell to take the old one's place. PowerShell on a busy machine needs seconds.
pub(crate) const RENEWAL_PATIENCE: Duration = Duration::from_secs(30);
