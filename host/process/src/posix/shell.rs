//! What a shell's command line says of it.

/// The names of POSIX shells' programs.
pub const SHELLS: &[&str] = &["ash", "bash", "dash", "ksh", "ksh93", "mksh", "sh", "zsh"];

/// The name of the POSIX shell that has this command line, if it takes its commands from its input.
pub fn interactive_shell<'a>(command_line: impl Iterator<Item = &'a str>) -> Option<&'static str> {
    let mut arguments = command_line.skip_while(|it| it.ends_with("busybox"));
    // A login shell's starts with a dash.
    let name = arguments.next()?.rsplit('/').next()?.trim_start_matches('-');
    let name = SHELLS.iter().find(|&&shell| shell == name)?;
    while let Some(argument) = arguments.next() {
        match argument.strip_prefix(['-', '+']) {
            Some("-rcfile" | "-init-file" | "o" | "O") => drop(arguments.next()),
            Some(flags) if flags.starts_with('-') || !flags.contains('c') => {}
            _ => return None,
        }
    }
    Some(name)
}
