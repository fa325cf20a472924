//! Provides the programs that a chore needs: from PATH, or else installed under `target/tools`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};

use crate::shell::{Run, cargo, root, target};

/// The programs found or installed so far, as a search path.
pub struct Tools {
    path: Vec<PathBuf>,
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
    pub fn from_env() -> Self {
        let path = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        Self { path, folder: target().join("tools") }
    }

    /// The value of PATH under which every provided program is found.
    pub fn path(&self) -> Result<OsString> {
        Ok(env::join_paths(&self.path)?)
    }

    /// A command for a provided program, in the top folder.
    pub fn command(&self, name: &str) -> Result<Command> {
        let path = self.path()?;
        let program = which::which_in(name, Some(&path), root());
        let mut command = Command::new(program.with_context(|| format!("{name} is not on PATH"))?);
        command.env("PATH", path).current_dir(root());
        Ok(command)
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
        let installed = match source {
            Source::CondaForge(package) => self.install_from_conda_forge(name, &[package]),
            Source::Npm(package) => self.install_from_npm(name, package),
            Source::Crate(package) => self.install_crate(name, package),
        };
        let bin = installed.with_context(|| match oldest {
            0 => format!("install {name}"),
            _ => format!("install {name} {oldest} or newer"),
        })?;
        self.path.insert(0, bin);
        Ok(())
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
            let arguments = ["install", "--frozen-lockfile", "--ignore-scripts"];
            self.command("pnpm")?.args(arguments).current_dir(&folder).read().map(drop)
        })?;
        self.path.insert(0, folder.join("node_modules/.bin"));
        Ok(())
    }

    /// Installs componentize-py, ruff, mypy, pytest and the MCP SDK, as `xtask/python` pins them.
    pub fn provide_python_packages(&mut self) -> Result<()> {
        let folder = self.folder.join("python");
        let pins = root().join("xtask/python/requirements.txt");
        // Only these go on the search path, where the environment's Python would displace the user's.
        let programs = folder.join("programs");
        install_once(&folder, &fs::read_to_string(&pins)?, || {
            let bin = self.install_from_pypi(&folder, &pins)?;
            fs::create_dir(&programs)?;
            for name in ["componentize-py", "mypy", "pytest", "ruff"] {
                let file = format!("{name}{}", env::consts::EXE_SUFFIX);
                fs::copy(bin.join(&file), programs.join(&file))?;
            }
            Ok(())
        })
        .context("install Python 3.11 or newer, with venv")?;
        self.path.insert(0, programs);
        Ok(())
    }

    /// A Python that has the packages which `xtask/bench` pins, in the top folder.
    pub fn bench_python(&self) -> Result<Command> {
        let folder = self.folder.join("bench");
        let pins = root().join("xtask/bench/requirements.txt");
        let install = || self.install_from_pypi(&folder, &pins).map(drop);
        install_once(&folder, &fs::read_to_string(&pins)?, install)
            .context("install Python 3.11 or newer, with venv")?;
        let mut python = Command::new(folder.join("bin/python"));
        python.env("PATH", self.path()?).current_dir(root());
        Ok(python)
    }

    /// The value of PATH under which `termhost plugin build` finds a compiler for each language.
    /// Its cargo may be another release than the one that builds the host.
    pub fn plugin_path(&mut self) -> Result<OsString> {
        self.provide_js_packages()?;
        self.provide_python_packages()?;
        Ok(env::join_paths(self.wasm_toolchain()?.iter().chain(&self.path))?)
    }

    /// For each old release of Bash, the value of PATH under which it is the one found.
    pub fn old_bash_paths(&self) -> Result<Vec<OsString>> {
        let path_with = |version| {
            let package = format!("bash={version}");
            let bin = self.install_from_conda_forge(&format!("bash-{version}"), &[&package])?;
            // Its own folder has other programs, which would displace the system's.
            let alone = bin.with_file_name("alone");
            fs::create_dir_all(&alone)?;
            fs::copy(bin.join("bash"), alone.join("bash"))?;
            Ok(env::join_paths([&alone].into_iter().chain(&self.path))?)
        };
        OLD_BASHES.into_iter().map(path_with).collect()
    }

    /// A cargo that can build for [`WASM_TARGET`].
    pub fn wasm_cargo(&self) -> Result<Command> {
        self.cargo_of(self.wasm_toolchain()?)
    }

    /// A cargo that can check code for [`CROSS_TARGETS`].
    pub fn cross_cargo(&self) -> Result<Command> {
        self.cargo_of(self.toolchain("rust-cross", &CROSS_TARGETS)?)
    }

    fn cargo_of(&self, toolchain: Option<PathBuf>) -> Result<Command> {
        // A second toolchain stays off the search path, where it would also build the host.
        let Some(bin) = toolchain else { return Ok(cargo()) };
        let mut cargo = Command::new(bin.join("cargo"));
        cargo.env("PATH", env::join_paths([&bin].into_iter().chain(&self.path))?);
        cargo.env("RUSTC", bin.join("rustc")).current_dir(root());
        Ok(cargo)
    }

    fn wasm_toolchain(&self) -> Result<Option<PathBuf>> {
        self.toolchain("rust-wasm", &[WASM_TARGET])
    }

    /// Provides Rust's `targets`. If that takes a second toolchain, returns its programs' folder.
    fn toolchain(&self, name: &str, targets: &[&str]) -> Result<Option<PathBuf>> {
        let mut present = true;
        for target in targets {
            let mut rustc = self.command("rustc")?;
            let libraries = rustc.args(["--print", "target-libdir", "--target", target]).read()?;
            present &= Path::new(libraries.trim()).is_dir();
        }
        if present {
            return Ok(None);
        }
        if self.command("micromamba").is_err() {
            self.command("rustup")
                .and_then(|mut rustup| rustup.args(["target", "add"]).args(targets).run())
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
        let version = self.command(name).ok()?.arg(flag).read().ok()?;
        version.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())
    }

    /// Installs `packages` in a folder of this name, and returns their programs' folder.
    pub fn install_from_conda_forge(&self, name: &str, packages: &[&str]) -> Result<PathBuf> {
        let prefix = self.folder.join(name);
        install_once(&prefix, &packages.join(" "), || {
            let Ok(mut micromamba) = self.command("micromamba") else {
                bail!("it can be fetched for you only where micromamba is on PATH");
            };
            micromamba.args(["create", "--yes", "--quiet", "--override-channels"]);
            micromamba.args(["--channel", "conda-forge", "--prefix"]).arg(&prefix);
            micromamba.args(packages).read().map(drop)
        })?;
        Ok(prefix.join("bin"))
    }

    /// Makes a virtual environment in `folder`, and returns its programs' folder.
    fn install_from_pypi(&self, folder: &Path, pins: &Path) -> Result<PathBuf> {
        let mut python = self.command("python3").or_else(|_| self.command("python"))?;
        python.args(["-m", "venv"]).arg(folder).run()?;
        let bin = folder.join(if env::consts::OS == "windows" { "Scripts" } else { "bin" });
        let mut pip = Command::new(bin.join("python"));
        pip.args(["-m", "pip", "install", "--quiet", "--requirement"]).arg(pins).run()?;
        Ok(bin)
    }

    fn install_crate(&self, name: &str, package: &str) -> Result<PathBuf> {
        let prefix = self.folder.join(name);
        install_once(&prefix, package, || {
            cargo().args(["install", "--locked", "--debug", package, "--root"]).arg(&prefix).run()
        })?;
        Ok(prefix.join("bin"))
    }

    fn install_from_npm(&self, name: &str, package: &str) -> Result<PathBuf> {
        let prefix = self.folder.join(name);
        install_once(&prefix, package, || {
            let mut npm = self.command("npm")?;
            npm.args(["install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix"]);
            npm.arg(&prefix).arg(package).read().map(drop)
        })?;
        Ok(prefix.join("node_modules/.bin"))
    }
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
