//! Provides the programs that a chore needs: from PATH, or else installed under `target/tools`.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::repository::{root, shell_in, target};

/// The programs found or installed so far. `cmd!(tools, "…")` runs one in the top folder.
pub struct Tools {
    /// Its PATH has them all.
    shell: Shell,
    /// Where missing programs go.
    folder: PathBuf,
}

/// A program, and where to get it.
pub struct Program {
    name: &'static str,
    /// The oldest major version on PATH that will do.
    oldest: u32,
    source: Source,
}

/// A package at a pinned version.
enum Source {
    CondaForge(&'static str),
    Npm(&'static str),
    Crate(&'static str),
}

pub const NODE: Program =
    Program { name: "node", oldest: 24, source: Source::CondaForge("nodejs=24.16.0") };
pub const PNPM: Program = Program { name: "pnpm", oldest: 10, source: Source::Npm("pnpm@10.33.0") };
pub const PWSH: Program =
    Program { name: "pwsh", oldest: 7, source: Source::CondaForge("powershell=7.6.6") };
pub const BUBBLEWRAP: Program =
    Program { name: "bwrap", oldest: 0, source: Source::CondaForge("bubblewrap=0.11.1") };
pub const SHELLCHECK: Program =
    Program { name: "shellcheck", oldest: 0, source: Source::CondaForge("shellcheck=0.11.0") };
pub const ACTIONLINT: Program =
    Program { name: "actionlint", oldest: 1, source: Source::CondaForge("actionlint=1.7.12") };
pub const CARGO_FUZZ: Program =
    Program { name: "cargo-fuzz", oldest: 0, source: Source::Crate("cargo-fuzz@0.13.2") };
pub const TMUX: Program =
    Program { name: "tmux", oldest: 3, source: Source::CondaForge("tmux=3.5a") };

/// What tests start. Node comes first, since its npm installs pnpm.
pub const TEST_PROGRAMS: [&Program; 4] = [&NODE, &PNPM, &PWSH, &BUBBLEWRAP];

const OLD_BASHES: [&str; 2] = ["4.4.18", "5.0.018"];

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
pub const CROSS_TARGETS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];
/// The release that conda-forge has those targets for.
const CONDA_RUST: &str = "1.96.0";

impl Tools {
    pub fn from_env() -> Result<Self> {
        Ok(Self { shell: shell_in(".")?, folder: target().join("tools") })
    }

    /// The value of PATH under which every provided program is found.
    pub fn path(&self) -> OsString {
        self.shell.var_os("PATH").unwrap_or_default()
    }

    /// What `cmd!` starts from.
    pub fn cmd(&self, program: impl AsRef<OsStr>) -> Cmd<'_> {
        // Windows would not find a script such as `pnpm.cmd` by itself.
        let command = self.shell.cmd(self.find(&program).unwrap_or(program.as_ref().into()));
        // `cargo run` describes xtask in these. Some build scripts watch them, so passing them on
        // would rebuild those crates whenever a plain `cargo build` came in between.
        let names = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
        names
            .filter(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
            .fold(command, Cmd::env_remove)
    }

    fn find(&self, program: impl AsRef<OsStr>) -> Option<PathBuf> {
        which::which_in(program, Some(self.path()), root()).ok()
    }

    fn path_with(&self, first: impl IntoIterator<Item = PathBuf>) -> Result<OsString> {
        Ok(env::join_paths(first.into_iter().chain(env::split_paths(&self.path())))?)
    }

    fn add_to_path(&mut self, folder: PathBuf) -> Result<()> {
        self.shell.set_var("PATH", self.path_with([folder])?);
        Ok(())
    }

    /// Puts the program on the search path, installing it unless a recent one is there.
    pub fn provide(&mut self, program: &Program) -> Result<()> {
        let Program { name, oldest, source } = program;
        if program.name == BUBBLEWRAP.name && env::consts::OS != "linux" {
            return Ok(());
        }
        if self.major_version(name).is_some_and(|found| found >= *oldest) {
            return Ok(());
        }
        let prefix = self.folder.join(name);
        let install = |package, installer, bin| {
            install_once(&prefix, package, || run_quietly(installer)).map(|()| prefix.join(bin))
        };
        let installed = match *source {
            Source::CondaForge(package) => self.install_from_conda_forge(name, &[package]),
            Source::Npm(package) => {
                let npm = cmd!(self, "npm install --prefix {prefix} {package}");
                let npm = npm.args(["--ignore-scripts", "--no-audit", "--no-fund"]);
                install(package, npm, "node_modules/.bin")
            }
            Source::Crate(package) => {
                let cargo = cmd!(self, "cargo install --locked --debug {package} --root {prefix}");
                install(package, cargo, "bin")
            }
        };
        let bin = installed.with_context(|| match oldest {
            0 => format!("install {name}"),
            _ => format!("install {name} {oldest} or newer"),
        })?;
        self.add_to_path(bin)
    }

    /// For a program that only some tests need, which report their own skip, or for bubblewrap,
    /// without which termhost falls back on Landlock.
    pub fn provide_if_possible(&mut self, program: &Program) {
        if let Err(reason) = self.provide(program) {
            eprintln!("going on without {}: {reason:#}", program.name);
        }
    }

    /// Installs DSH, jco, the JavaScript linter and the type checker, as `xtask/js` pins them.
    pub fn provide_js_packages(&mut self) -> Result<()> {
        self.provide(&NODE)?;
        self.provide(&PNPM)?;
        // `tsconfig.json` and the DSH tests name this folder.
        let folder = self.folder.join("js");
        let pins = root().join("xtask/js");
        install_once(&folder, &fs::read_to_string(pins.join("pnpm-lock.yaml"))?, || {
            fs::create_dir_all(&folder)?;
            for file in ["package.json", "pnpm-lock.yaml"] {
                fs::copy(pins.join(file), folder.join(file))?;
            }
            let _inside = self.shell.push_dir(&folder);
            run_quietly(cmd!(self, "pnpm install --frozen-lockfile --ignore-scripts"))
        })?;
        self.add_to_path(folder.join("node_modules/.bin"))
    }

    /// The same, with today's DSH ahead of the one that npm has. It comes as a Python wheel.
    pub fn provide_current_dsh(&mut self) -> Result<()> {
        self.provide_js_packages()?;
        let wheel = self.install_from_pypi("dsh-wheel", "xtask/dsh/requirements.txt")?;
        let folder = self.folder.join("dsh");
        let pins = ["requirements.txt", "unpack.js", "copy.js"].map(|it| format!("xtask/dsh/{it}"));
        let pins = pins.iter().map(|it| self.shell.read_file(it)).collect::<Result<String, _>>()?;
        install_once(&folder, &pins, || {
            run_quietly(cmd!(self, "node xtask/dsh/unpack.js {wheel} {folder}"))
        })?;
        self.shell.set_var("TERMHOST_DSH", folder.join("bin"));
        Ok(())
    }

    /// For every later command.
    pub fn set_variable(&mut self, name: &str, value: &str) {
        self.shell.set_var(name, value);
    }

    /// Installs componentize-py, ruff, mypy, pytest and the MCP SDK, as `xtask/python` pins them.
    pub fn provide_python_packages(&mut self) -> Result<()> {
        let bin = self.install_from_pypi("python", "xtask/python/requirements.txt")?;
        self.add_to_path(set_apart(&bin, &["componentize-py", "mypy", "pytest", "ruff"])?)
    }

    /// A Python that has the packages which `xtask/bench` pins.
    pub fn bench_python(&self) -> Result<PathBuf> {
        Ok(self.install_from_pypi("bench", "xtask/bench/requirements.txt")?.join("python"))
    }

    /// The value of PATH under which `termhost plugin build` finds a compiler for each language.
    /// Its cargo may be another release than the one that builds the host.
    pub fn plugin_path(&mut self) -> Result<OsString> {
        self.provide_js_packages()?;
        self.provide_python_packages()?;
        self.path_with(self.wasm_toolchain()?)
    }

    /// The program of each old release of Bash.
    pub fn old_bashes(&self) -> Result<Vec<PathBuf>> {
        let install = |version| {
            let package = format!("bash={version}");
            Ok(self.install_from_conda_forge(&format!("bash-{version}"), &[&package])?.join("bash"))
        };
        OLD_BASHES.into_iter().map(install).collect()
    }

    /// A cargo that can build for [`WASM_TARGET`].
    pub fn wasm_cargo(&self) -> Result<Cmd<'_>> {
        self.cargo_of(self.wasm_toolchain()?)
    }

    /// A cargo that can check code for [`CROSS_TARGETS`].
    pub fn cross_cargo(&self) -> Result<Cmd<'_>> {
        self.cargo_of(self.toolchain("rust-cross", &CROSS_TARGETS)?)
    }

    fn cargo_of(&self, toolchain: Option<PathBuf>) -> Result<Cmd<'_>> {
        // A second toolchain stays off the search path, where it would also build the host.
        let Some(bin) = toolchain else { return Ok(self.cmd("cargo")) };
        let cargo = self.cmd(bin.join("cargo")).env("RUSTC", bin.join("rustc"));
        Ok(cargo.env("PATH", self.path_with([bin])?))
    }

    fn wasm_toolchain(&self) -> Result<Option<PathBuf>> {
        self.toolchain("rust-wasm", &[WASM_TARGET])
    }

    /// Provides Rust's `targets`. If that takes a second toolchain, returns its programs' folder.
    fn toolchain(&self, name: &str, targets: &[&str]) -> Result<Option<PathBuf>> {
        let mut present = true;
        for target in targets {
            let libraries = cmd!(self, "rustc --print target-libdir --target {target}").read()?;
            present &= Path::new(libraries.trim()).is_dir();
        }
        if present {
            return Ok(None);
        }
        if self.find("micromamba").is_none() {
            run_quietly(cmd!(self, "rustup target add {targets...}"))
                .with_context(|| format!("install Rust for {}", targets.join(" and ")))?;
            return Ok(None);
        }
        let mut packages = vec![format!("rust={CONDA_RUST}")];
        packages.extend(targets.iter().map(|target| format!("rust-std-{target}={CONDA_RUST}")));
        let packages = Vec::from_iter(packages.iter().map(String::as_str));
        self.install_from_conda_forge(name, &packages).map(Some)
    }

    fn major_version(&self, name: &str) -> Option<u32> {
        let flag = if name == TMUX.name { "-V" } else { "--version" };
        let version = cmd!(self, "{name} {flag}").read().ok()?;
        version.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())
    }

    /// Installs `packages` in a folder of this name, and returns their programs' folder.
    pub fn install_from_conda_forge(&self, name: &str, packages: &[&str]) -> Result<PathBuf> {
        let prefix = self.folder.join(name);
        install_once(&prefix, &packages.join(" "), || {
            let micromamba = self
                .find("micromamba")
                .context("it can be fetched for you only where micromamba is on PATH")?;
            let create = cmd!(self, "{micromamba} create --yes --prefix {prefix} {packages...}");
            run_quietly(create.args(["--quiet", "--override-channels", "--channel", "conda-forge"]))
        })?;
        Ok(prefix.join("bin"))
    }

    /// Makes a virtual environment in a folder of this name, and returns its programs' folder.
    fn install_from_pypi(&self, name: &str, pins: &str) -> Result<PathBuf> {
        let prefix = self.folder.join(name);
        let bin = prefix.join(if env::consts::OS == "windows" { "Scripts" } else { "bin" });
        install_once(&prefix, &self.shell.read_file(pins)?, || {
            let python = self.find("python3").unwrap_or("python".into());
            run_quietly(cmd!(self, "{python} -m venv {prefix}"))?;
            let python = bin.join("python");
            run_quietly(cmd!(self, "{python} -m pip install --quiet --requirement {pins}"))
        })
        .context("install Python 3.11 or newer, with venv")?;
        Ok(bin)
    }
}

/// A folder with only these `programs` of `bin`, whose others would displace the user's on PATH.
fn set_apart(bin: &Path, programs: &[&str]) -> Result<PathBuf> {
    let folder = bin.with_file_name("programs");
    fs::create_dir_all(&folder)?;
    for file in programs.iter().map(|name| format!("{name}{}", env::consts::EXE_SUFFIX)) {
        if !folder.join(&file).exists() {
            fs::hard_link(bin.join(&file).canonicalize()?, folder.join(&file))?;
        }
    }
    Ok(folder)
}

/// Shows an installer's output only if it fails, since `cargo xtask path` answers on stdout.
fn run_quietly(installer: Cmd) -> Result<()> {
    let installer = installer.ignore_status();
    let output = installer.output()?;
    let printed = [output.stdout, output.stderr].concat();
    ensure!(output.status.success(), "`{installer}` failed\n{}", String::from_utf8_lossy(&printed));
    Ok(())
}

/// Fills `folder` afresh, unless an install of the same `pins` has run to its end there.
fn install_once(folder: &Path, pins: &str, install: impl FnOnce() -> Result<()>) -> Result<()> {
    let stamp = folder.join("installed");
    if fs::read_to_string(&stamp).is_ok_and(|installed| installed == pins) {
        return Ok(());
    }
    eprintln!("Installing {}", folder.display());
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    install()?;
    Ok(fs::write(stamp, pins)?)
}
