//! The examples in each command's `--help`.

use clap::Command;

/// By the words that name a command.
pub const EXAMPLES: &[(&str, &[&str])] = &[
    ("", &["install dsh", "install claude", "doctor"]),
    ("mcp", &["mcp", "mcp --mode read-only", "mcp --workspace app --writable data"]),
    ("call", &["call terminal_open main", "call terminal_send --session-id main -- ls -l"]),
    ("serve", &["serve", "serve --mode read-only", "serve --person --confirm terminal_send"]),
    (
        "chat",
        &[
            "chat --model deepseek-chat",
            "chat --model qwen3 'why does the build fail?'",
            "chat --model gpt-5.5 --request-field reasoning_effort=none",
            "chat --init helper",
        ],
    ),
    ("attach", &["attach", "attach build", "attach build --host me@server"]),
    ("ui", &["ui", "ui --no-open --listen 192.168.1.20:7000", "ui --host me@server"]),
    ("events", &["events", "events --host me@server"]),
    ("relay", &["relay"]),
    (
        "allow",
        &[
            "allow write ~/.config/tool",
            "allow device gpu",
            "allow --list",
            "allow --revoke env GITHUB_TOKEN",
        ],
    ),
    ("install", &["install dsh", "install codex"]),
    ("install dsh", &["install dsh --profile headless", "install dsh --pack termhost.tgz"]),
    ("install claude", &["install claude"]),
    ("install codex", &["install codex"]),
    ("install opencode", &["install opencode"]),
    ("install cursor", &["install cursor"]),
    ("install gemini", &["install gemini"]),
    ("uninstall", &["uninstall", "uninstall cursor"]),
    ("skill", &["skill install", "skill show"]),
    ("skill install", &["skill install", "skill install claude hermes"]),
    ("skill show", &["skill show > SKILL.md"]),
    ("doctor", &["doctor", "doctor --sandbox landlock --json"]),
    ("completions", &["completions bash > termhost.bash", "completions zsh > _termhost"]),
    ("plugin", &["plugin list", "plugin new lint --lang python", "plugin add lint"]),
    (
        "plugin add",
        &[
            "plugin add debug",
            "plugin add lint.wasm --workspace .",
            "plugin add oci://example.com/lint:1 --yes",
        ],
    ),
    ("plugin update", &["plugin update lint"]),
    ("plugin list", &["plugin list", "plugin list --json"]),
    ("plugin enable", &["plugin enable lint"]),
    ("plugin disable", &["plugin disable lint", "plugin disable lint --workspace ."]),
    ("plugin remove", &["plugin remove lint"]),
    ("plugin new", &["plugin new lint --lang rust"]),
    ("plugin build", &["plugin build lint"]),
    ("plugin test", &["plugin test lint", "plugin test lint --watch"]),
    ("plugin pack", &["plugin pack lint --output lint.wasm"]),
    ("plugin publish", &["plugin publish lint.wasm oci://example.com/lint:1"]),
];

/// `words` name the command, and are empty for `termhost` itself.
pub fn with_examples(mut command: Command, words: &str) -> Command {
    if let Some((_, examples)) = EXAMPLES.iter().find(|(name, _)| *name == words) {
        command =
            command.after_help(format!("Examples:\n  termhost {}", examples.join("\n  termhost ")));
    }
    command.mut_subcommands(|inner| {
        let words = format!("{words} {}", inner.get_name());
        with_examples(inner, words.trim_start())
    })
}
