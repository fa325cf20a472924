//! `termhost plugin build`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use termhost_command::report::{Format, OrCode};
use wit_component::ComponentEncoder;

use super::{Language, Project, sdk, sources};
use crate::{component, disk, embedded};

const RUST_TARGET: &str = "wasm32-unknown-unknown";
const WORLD: &str = "plugin-with-previews";

/// A program that a build needs.
struct Compiler {
    name: &'static str,
    /// The command that installs it.
    install: &'static str,
    /// Where, from the plugin's folder, an install for that plugin alone puts it.
    local: &'static [&'static str],
}

const CARGO: Compiler = Compiler {
    name: "cargo",
    install: "rustup toolchain install stable --target wasm32-unknown-unknown\n\
              rustup itself is at https://rustup.rs",
    local: &[],
};
const COMPONENTIZE_PY: Compiler = Compiler {
    name: "componentize-py",
    install: "pipx install componentize-py==0.25.1",
    local: &[".venv/bin", ".venv/Scripts"],
};
const JCO: Compiler = Compiler {
    name: "jco",
    install: "npm install --global @bytecodealliance/jco@1.42.0",
    local: &["node_modules/.bin"],
};

/// Builds the component. If that fails, the last one is kept.
pub fn run(project: &Project, format: Format) -> Result<Value> {
    let path = &project.component;
    let size = build(&project.folder, path).or_code("build_failed")?;
    format.say(&format!("Built {} ({} KiB)", path.display(), size.div_ceil(1024)))?;
    Ok(json!({ "component": path.to_string_lossy(), "bytes": size }))
}

/// Returns the size of what it wrote to `path`.
fn build(folder: &Path, path: &Path) -> Result<usize> {
    // Or a manifest that names a source file by mistake would cost the author that file.
    ensure!(
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case("wasm")),
        "`component` in manifest.toml is the file that a build replaces, so it must end in .wasm"
    );
    let language = Language::detect(folder)?;
    sdk::provide(folder, language)?;
    let sources = sources::hash(folder, language)?;
    let mut component = match language {
        Language::Rust => rust(folder),
        Language::Python => python(folder),
        Language::Js => js(folder),
    }?;
    component::add_note(&mut component, component::SOURCES, &sources);
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.with_context(|| format!("cannot write {}", path.display()))?;
    disk::replace(path, |draft| draft.write_all(&component))?;
    Ok(component.len())
}

fn rust(folder: &Path) -> Result<Vec<u8>> {
    let mut cargo = CARGO.command(folder)?;
    ensure!(
        !lacks_rust_target(folder),
        "Rust's {RUST_TARGET} target is not installed. Install it with:\n  \
         rustup target add {RUST_TARGET}"
    );
    // Starts from the versions that the SDK is tested with. Cargo drops the entries it has no use for.
    let lockfile = folder.join("Cargo.lock");
    if !lockfile.exists() {
        disk::write(&lockfile, embedded::LOCKFILE)?;
    }
    cargo.args(["build", "--lib", "--release", "--target", RUST_TARGET]);
    hide_paths(&mut cargo, folder);
    // Only cargo knows its target folder.
    let messages = finish(cargo.arg("--message-format=json-render-diagnostics"), &CARGO)?;
    let module = last_module(&messages)
        .context("cargo built no wasm; Cargo.toml needs `crate-type = [\"cdylib\"]` under [lib]")?;
    let module = fs::read(&module).with_context(|| format!("cannot read {}", module.display()))?;
    let encode = || ComponentEncoder::default().validate(true).module(&module)?.encode();
    encode().context(
        "the crate does not make a component; it must call `plugin!`, and use no crate that \
         needs a browser",
    )
}

/// Renames the folders that panic messages would give away.
fn hide_paths(cargo: &mut Command, folder: &Path) {
    let variable = |name| env::var_os(name).map(PathBuf::from);
    // The last that matches wins.
    let folders = [
        (env::home_dir(), "home"),
        (variable("RUSTUP_HOME"), "rustup"),
        (variable("CARGO_HOME"), "cargo"),
        (variable("CARGO_TARGET_DIR"), "target"),
        (dunce::canonicalize(folder).ok(), "."),
    ];
    let ours = folders.into_iter().filter_map(|(path, name)| {
        Some(format!(
            "--remap-path-prefix={}={name}",
            path.filter(|it| it.parent().is_some())?.display()
        ))
    });
    // Cargo takes flags from the first of these places that has any.
    let encoded = env::var("CARGO_ENCODED_RUSTFLAGS").ok();
    let plain =
        || Some(Vec::from_iter(env::var("RUSTFLAGS").ok()?.split_whitespace()).join("\x1f"));
    match encoded.or_else(plain) {
        Some(own) => {
            let flags = Vec::from_iter((!own.is_empty()).then_some(own).into_iter().chain(ours));
            cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        }
        None => {
            let flags = toml::Value::from(Vec::from_iter(ours));
            cargo.args(["--config", &format!("target.{RUST_TARGET}.rustflags={flags}")])
        }
    };
}

/// False when that cannot be told, which leaves the complaint to cargo.
fn lacks_rust_target(folder: &Path) -> bool {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    rustc.args(["--print", "target-libdir", "--target", RUST_TARGET]).current_dir(folder);
    rustc.output().is_ok_and(|output| {
        let libraries = String::from_utf8_lossy(&output.stdout);
        output.status.success() && !Path::new(libraries.trim()).is_dir()
    })
}

/// The plugin's own module, which cargo reports after those of its dependencies.
fn last_module(messages: &str) -> Option<PathBuf> {
    #[derive(Deserialize)]
    struct Artifact {
        filenames: Vec<PathBuf>,
    }

    let last: Artifact = messages.lines().rev().find_map(|line| serde_json::from_str(line).ok())?;
    last.filenames.into_iter().find(|file| file.extension().is_some_and(|it| it == "wasm"))
}

fn python(folder: &Path) -> Result<Vec<u8>> {
    let mut command = COMPONENTIZE_PY.command(folder)?;
    let packages = folder.join(".venv");
    if packages.is_dir() {
        command.env("VIRTUAL_ENV", packages);
    }
    command.args(["--quiet", "--wit-path", "sdk/wit", "--world", WORLD, "componentize"]);
    command.args(["--python-path", "sdk/python", "--python-path", ".", "termhost_main"]);
    write_and_read(command.arg("--output"), &COMPONENTIZE_PY)
}

fn js(folder: &Path) -> Result<Vec<u8>> {
    let mut command = JCO.command(folder)?;
    command.args(["componentize", "sdk/js/main.js", "--bundle"]);
    command.args(["--bundle-config", "sdk/js/bundle.js"]);
    command.args(["--wit", "sdk/wit", "--world-name", WORLD]);
    // The engine's own `fetch` needs wasi:http, which the host does not offer.
    command.args(["--disable", "http", "--disable", "fetch-event"]);
    // The component names the compiler's temporary folder, and the system's own names nobody.
    if env::home_dir().is_some_and(|home| env::temp_dir().starts_with(home)) {
        command.env_remove("TMPDIR").env_remove("TMP").env_remove("TEMP");
    }
    write_and_read(command.arg("--out"), &JCO)
}

impl Compiler {
    /// A command that runs it in the plugin's folder.
    fn command(&self, folder: &Path) -> Result<Command> {
        let Self { name, install, local } = self;
        let program = local
            .iter()
            .find_map(|local| which::which(folder.join(local).join(name)).ok())
            .or_else(|| which::which(name).ok())
            .with_context(|| format!("{name} is not on PATH. Install it with:\n  {install}"))?;
        let mut command = Command::new(std::path::absolute(program)?);
        command.current_dir(folder);
        Ok(command)
    }
}

/// Runs a command whose last argument is to be the file that it writes, and returns that file.
fn write_and_read(command: &mut Command, compiler: &Compiler) -> Result<Vec<u8>> {
    let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
    let output = scratch.path().join("plugin.wasm");
    finish(command.arg(&output), compiler)?;
    fs::read(output).with_context(|| format!("{} wrote no component", compiler.name))
}

/// Runs a compiler with its diagnostics on show, and returns its stdout.
fn finish(command: &mut Command, Compiler { name, .. }: &Compiler) -> Result<String> {
    let output = command.stdin(Stdio::null()).stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot start {name}"))?;
    ensure!(output.status.success(), "{name} failed ({}); its message is above", output.status);
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
