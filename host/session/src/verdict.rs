//! Decides from one look at a terminal whether its program waits for input.

use std::time::Duration;

use termhost_screen::Look;
use termhost_types::{Awaiting, Foreground, Manner, TtyModes};

use crate::timing::*;

/// One look at a terminal on which all input has been read.
#[derive(Debug, Clone, Default)]
pub(crate) struct Sighting {
    pub foreground: Foreground,
    pub modes: TtyModes,
    pub look: Look,
    /// This command has shown a prompt, and been seen to wait at it.
    pub has_prompted: bool,
    /// The shell says that it reads a password.
    pub hides_input: bool,
    /// The program is one such as ssh, whose work is done elsewhere.
    pub is_conduit: bool,
    pub since_input: Duration,
    pub since_output: Duration,
}

/// A program's wait for input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Asking {
    pub awaiting: Awaiting,
    /// The kernel would not say.
    pub guessed: bool,
    /// The program will do nothing more without an answer.
    pub blocked: bool,
}

impl Sighting {
    pub fn asking(&self) -> Option<Asking> {
        let Self { foreground, look, .. } = self;
        let manner = foreground.reader.map(|reader| reader.manner);
        let awaiting = self.awaiting();
        let is_asking = match manner {
            // It may as well be waiting for room to write, and then the quiet does not last.
            Some(Manner::Blocks) if foreground.is_guess => {
                !foreground.running && self.quiet() >= QUIET_WHEN_SURE
            }
            // What it has passed to the others in its pipeline may be about to show.
            Some(Manner::Blocks) => {
                !foreground.running
                    || self.quiet() >= QUIET_WHEN_BUSY
                    || self.since_input >= NEVER_QUIET
            }
            Some(_) if look.full_screen && self.since_input >= NEVER_QUIET => true,
            Some(_) | None => {
                let is_at_work = foreground.running || foreground.sleeping || self.awaits_timer();
                !is_at_work && self.patience(manner).is_some_and(|needed| self.quiet() >= needed)
            }
        };
        is_asking.then_some(Asking {
            awaiting,
            guessed: manner.is_none() || foreground.is_guess,
            blocked: awaiting == Awaiting::Hidden
                || manner == Some(Manner::Blocks)
                || (manner == Some(Manner::ReadsAside) && self.is_mid_line()),
        })
    }

    /// What a reader would be waiting for.
    pub fn awaiting(&self) -> Awaiting {
        let is_hidden = self.hides_input || (self.modes.canonical && !self.modes.echo);
        if is_hidden { Awaiting::Hidden } else { Awaiting::Text }
    }

    /// Whether the shell's own line editor waits for a key.
    pub fn editor_waits(&self) -> bool {
        self.shell_reads() && self.foreground.is_shell && !self.modes.canonical
    }

    /// Whether the shell waits for input, with or without its line editor.
    pub fn shell_reads(&self) -> bool {
        let foreground = &self.foreground;
        match foreground.reader {
            Some(reader) => reader.is_shell,
            None => {
                let is_asleep = foreground.is_shell && foreground.opaque && !foreground.running;
                is_asleep && self.quiet() >= QUIET_WHEN_SURE
            }
        }
    }

    /// Whether a REPL with an event loop has left its prompt, and has a timer set.
    pub fn awaits_timer(&self) -> bool {
        let Self { foreground, modes, look, .. } = self;
        let has_timer =
            foreground.reader.is_some_and(|it| it.manner == Manner::Polls && it.timeout.is_some());
        let shows_nothing = !self.is_mid_line() && !look.cursor_hidden && !look.full_screen;
        self.has_prompted && has_timer && shows_nothing && !modes.canonical
    }

    /// Whether it is all but sure that typed text would only lie there.
    pub fn takes_nothing(&self) -> bool {
        let Self { foreground, modes, .. } = self;
        let is_shell_alone = foreground.is_shell && foreground.pids.len() == 1;
        foreground.reader.is_none() && !foreground.opaque && (modes.canonical || is_shell_alone)
    }

    pub fn quiet(&self) -> Duration {
        self.since_input.min(self.since_output)
    }

    /// How long a program that may have other work must be quiet, to count as waiting.
    fn patience(&self, manner: Option<Manner>) -> Option<Duration> {
        let Self { foreground, modes, look, .. } = self;
        let is_raw = !modes.canonical;
        let relays = match manner {
            Some(manner) => manner == Manner::Relays,
            None if foreground.opaque => true,
            None => return None,
        };
        let patience = if (modes.canonical && !modes.echo) || look.paste_mode || look.full_screen {
            QUIET_WHEN_SURE
        } else if self.is_mid_line() || look.cursor_hidden {
            if is_raw && !relays && !look.left_paste_mode {
                QUIET_AT_PROMPT
            } else {
                QUIET_WHEN_UNSURE
            }
        } else if manner == Some(Manner::Relays) && is_raw && self.only_seems_to_relay() {
            QUIET_WHEN_RELAYING
        } else if (relays && (is_raw || self.is_conduit))
            || look.left_paste_mode
            || manner.is_none()
        {
            // It has passed a command on, as ssh or a debugger does, and shows no prompt yet.
            return None;
        } else {
            QUIET_WHEN_UNSURE
        };
        let is_brief =
            foreground.reader.and_then(|reader| reader.timeout).is_some_and(|it| it < BRIEF_POLL);
        let patience = if is_brief { patience.max(QUIET_WHEN_BUSY) } else { patience };
        let has_replied = self.since_output < self.since_input;
        Some(match (has_replied, relays && is_raw) {
            (true, _) => patience,
            (false, false) => patience.max(QUIET_WITHOUT_REPLY),
            (false, true) => patience.max(QUIET_WHEN_RELAYING),
        })
    }

    /// Whether the program's sockets lead to helpers, as a test watcher's do, and not to a terminal.
    fn only_seems_to_relay(&self) -> bool {
        self.modes.cooks_output && !self.has_prompted && !self.look.left_paste_mode
    }

    pub fn is_mid_line(&self) -> bool {
        self.look.cursor.1 > 0
    }
}

#[cfg(test)]
mod tests {
    use termhost_types::Reader;

    use super::*;

    /// A program that printed up to `column` and has been quiet for `quiet_ms`.
    fn sighting(manner: Option<Manner>, canonical: bool, column: u16, quiet_ms: u64) -> Sighting {
        let reader = manner.map(|manner| Reader { is_shell: false, manner, timeout: None });
        Sighting {
            foreground: Foreground { reader, ..Foreground::default() },
            modes: TtyModes {
                canonical,
                echo: canonical,
                cooks_output: false,
                end_of_file: Some(4),
            },
            look: Look { cursor: (0, column), ..Look::default() },
            has_prompted: false,
            hides_input: false,
            is_conduit: false,
            since_input: Duration::from_millis(quiet_ms + 1),
            since_output: Duration::from_millis(quiet_ms),
        }
    }

    #[test]
    fn the_surer_the_kernel_the_less_quiet_is_needed() {
        #[track_caller]
        fn check(sighting: Sighting, blocked: Option<bool>) {
            assert_eq!(sighting.asking().map(|asking| asking.blocked), blocked);
        }
        check(sighting(Some(Manner::Blocks), true, 0, 0), Some(true));
        check(sighting(Some(Manner::Polls), false, 2, 10), None);
        check(sighting(Some(Manner::Polls), false, 2, 60), Some(false));
        check(sighting(Some(Manner::Polls), true, 0, 60), None);
        check(sighting(Some(Manner::Polls), true, 0, 300), Some(false));
        check(sighting(Some(Manner::Relays), false, 5, 300), Some(false));
        check(sighting(Some(Manner::Relays), false, 0, 60_000), None);
        let client = sighting(Some(Manner::Relays), true, 0, 300);
        check(client.clone(), Some(false));
        check(Sighting { is_conduit: true, ..client }, None);
        check(sighting(None, true, 10, 60_000), None);
        let mut watcher = sighting(Some(Manner::Relays), false, 0, 1000);
        watcher.modes.cooks_output = true;
        check(watcher, Some(false));
    }

    #[test]
    fn where_the_kernel_will_not_say_a_password_prompt_is_a_guess() {
        let mut sudo = sighting(None, true, 10, 40);
        (sudo.foreground.opaque, sudo.modes.echo) = (true, false);
        let expected = Asking { awaiting: Awaiting::Hidden, guessed: true, blocked: true };
        assert_eq!(sudo.asking(), Some(expected));
    }
}
