//! What a shell's command line says of it.

/// Whether a Bash with this command line takes its commands from the terminal.
pub fn is_interactive<'a>(command_line: impl Iterator<Item = &'a str>) -> bool {
    let mut arguments = command_line.skip(1);
    while let Some(argument) = arguments.next() {
        match argument.strip_prefix(['-', '+']) {
            Some("-rcfile" | "-init-file" | "o" | "O") => drop(arguments.next()),
            Some(flags) if flags.starts_with('-') || !flags.contains('c') => {}
            _ => return false,
        }
    }
    true
}
