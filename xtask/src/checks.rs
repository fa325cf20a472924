//! `cargo xtask test`: the linters and all tests.

use std::process::Command;
use std::time::Instant;
use std::{env, thread};

use anyhow::{Result, bail, ensure};
use xshell::cmd;

use crate::cargo::build_termhost;
use crate::guest;
use crate::repository::{copy_sources, fresh_folder, root, source_files};
use crate::tools::{self, Tools};

/// The world that the SDKs implement.
const WORLD: &str = "plugin-with-previews";

/// The fuzzers are a workspace of their own.
const FUZZ_MANIFEST: &str = "fuzz/Cargo.toml";

/// The end-to-end tests that need a compiler of plugins.
const COMPILING_TESTS: &str = "authoring::compiled::";

/// One linter or test suite.
struct Step {
    name: &'static str,
    /// Provides the programs without which the step is skipped.
    provide: fn(&mut Tools) -> Result<()>,
    run: fn(&mut Tools) -> Result<()>,
}

/// Quickest first.
const STEPS: [Step; 15] = [
    Step { name: "rustfmt", provide: |_| Ok(()), run: rustfmt },
    Step {
        name: "shellcheck",
        provide: |tools| tools.provide(&tools::SHELLCHECK),
        run: shellcheck,
    },
    Step { name: "zsh", provide: |tools| Ok(cmd!(tools, "zsh --version").run()?), run: zsh_syntax },
    Step { name: "actionlint", provide: provide_actionlint, run: actionlint },
    Step { name: "biome", provide: Tools::provide_js_packages, run: biome },
    Step { name: "tsc", provide: Tools::provide_js_packages, run: tsc },
    Step { name: "ruff", provide: Tools::provide_python_packages, run: ruff },
    Step { name: "mypy", provide: Tools::provide_python_packages, run: mypy },
    Step { name: "wasm", provide: |tools| tools.wasm_cargo().map(drop), run: guest::check },
    Step { name: "clippy", provide: |_| Ok(()), run: clippy },
    Step { name: "rust", provide: |_| Ok(()), run: rust_tests },
    Step { name: "old-bash", provide: |tools| tools.old_bashes().map(drop), run: old_bash },
    Step {
        name: "clients",
        provide: |tools| tools.provide_js_packages().and_then(|()| tools.provide_python_packages()),
        run: client_tests,
    },
    Step {
        name: "ui",
        provide: Tools::provide_js_packages,
        run: |tools| node_tests(tools, "ui/*", 2),
    },
    Step {
        name: "dsh",
        provide: Tools::provide_current_dsh,
        run: |tools| node_tests(tools, "dsh/!(approval|cards)", 2),
    },
];

/// These run only when named, or with `all`.
const SLOW_STEPS: [Step; 6] = [
    Step {
        name: "cards",
        provide: Tools::provide_current_dsh,
        run: |tools| node_tests(tools, "dsh/{approval,cards}", 2),
    },
    Step { name: "firefox", provide: Tools::provide_current_dsh, run: firefox },
    Step { name: "old-dsh", provide: Tools::provide_js_packages, run: old_dsh },
    Step { name: "cross", provide: |tools| tools.cross_cargo().map(drop), run: cross_clippy },
    Step { name: "authoring", provide: |tools| tools.plugin_path().map(drop), run: authoring },
    Step { name: "fuzz", provide: |tools| tools.provide(&tools::CARGO_FUZZ), run: fuzz },
];

/// Runs the named steps, or all but the slow ones. One that fails does not stop the rest.
pub fn run(tools: &mut Tools, names: &[&str]) -> Result<()> {
    let known = Vec::from_iter(STEPS.iter().chain(&SLOW_STEPS).map(|step| step.name));
    let names = match names {
        [] => &known[..STEPS.len()],
        ["all"] => &known,
        named => named,
    };
    if let Some(name) = names.iter().find(|name| !known.contains(name)) {
        bail!("`{name}` is not a step; the steps are {}", known.join(", "));
    }
    let may_skip = !env::var("CI").is_ok_and(|ci| ci == "true");
    let mut failed = Vec::new();
    let mut summary = String::new();
    for step in STEPS.iter().chain(&SLOW_STEPS).filter(|step| names.contains(&step.name)) {
        eprintln!("\n== {}", step.name);
        let start = Instant::now();
        let outcome = match (step.provide)(tools) {
            Err(reason) if may_skip => Ok(format!("skipped: {reason:#}")),
            provided => provided.and_then(|()| (step.run)(tools)).map(|()| "ok".to_owned()),
        };
        let verdict = outcome.unwrap_or_else(|error| {
            failed.push(step.name);
            format!("FAILED: {error:#}")
        });
        summary += &format!("\n{:<12}{:>5} s  {verdict}", step.name, start.elapsed().as_secs());
    }
    eprintln!("{summary}");
    ensure!(failed.is_empty(), "to repeat what failed: cargo xtask test {}", failed.join(" "));
    Ok(())
}

fn rustfmt(tools: &mut Tools) -> Result<()> {
    cmd!(tools, "cargo fmt --all --check").run()?;
    Ok(cmd!(tools, "cargo fmt --manifest-path {FUZZ_MANIFEST} --check").run()?)
}

fn shellcheck(tools: &mut Tools) -> Result<()> {
    let scripts = source_files(".", &["*.bash", "*.sh", ".ci/run", ".ci/full"])?;
    Ok(cmd!(tools, "shellcheck --external-sources {scripts...}").run()?)
}

/// No linter knows zsh.
fn zsh_syntax(tools: &mut Tools) -> Result<()> {
    let check = |script| cmd!(tools, "zsh -n {script}").run();
    Ok(source_files(".", &["*.zsh"])?.iter().try_for_each(check)?)
}

fn provide_actionlint(tools: &mut Tools) -> Result<()> {
    // Without shellcheck, actionlint passes over the workflow's scripts.
    tools.provide(&tools::SHELLCHECK)?;
    tools.provide(&tools::ACTIONLINT)
}

fn actionlint(tools: &mut Tools) -> Result<()> {
    Ok(cmd!(tools, "actionlint").run()?)
}

fn biome(tools: &mut Tools) -> Result<()> {
    Ok(cmd!(tools, "biome ci --error-on-warnings").run()?)
}

fn tsc(tools: &mut Tools) -> Result<()> {
    cmd!(tools, "tsc").run()?;
    cmd!(tools, "tsc --project host/web/src/page").run()?;
    cmd!(tools, "tsc --project host/dsh/page").run()?;
    let bindings = fresh_folder("target/bindings/js")?;
    cmd!(tools, "jco guest-types --quiet wit --world-name {WORLD} --out-dir {bindings}").run()?;
    // The SDK and a plugin import each other by the paths that they have in the plugin's folder.
    copy_sources("guest-sdk/js", &[], &root().join(bindings).join("sdk/js"))?;
    Ok(cmd!(tools, "tsc --project templates").run()?)
}

fn ruff(tools: &mut Tools) -> Result<()> {
    cmd!(tools, "ruff check").run()?;
    Ok(cmd!(tools, "ruff format --check").run()?)
}

fn mypy(tools: &mut Tools) -> Result<()> {
    let bindings = fresh_folder("target/bindings/python")?;
    cmd!(tools, "componentize-py --wit-path wit --world {WORLD} bindings {bindings}").run()?;
    let mypy = || cmd!(tools, "mypy --strict --cache-dir=target/mypy");
    // One at a time, since each has a module named `plugin`.
    for plugin in ["templates/python", "examples/history"] {
        let mypy = mypy().args(["--follow-imports=silent", "guest-sdk/python", plugin]);
        mypy.env("MYPYPATH", bindings).run()?;
    }
    mypy().arg("templates/assistant").run()?;
    Ok(mypy().arg("xtask/bench").run()?)
}

/// Lints the code for Windows and macOS, on any system.
fn cross_clippy(tools: &mut Tools) -> Result<()> {
    const SYSTEM_CRATES: [&str; 4] =
        ["termhost-os", "termhost-sandbox", "termhost-process", "termhost-terminal"];
    for target in tools::CROSS_TARGETS {
        let cargo = tools.cross_cargo()?;
        let cargo = cargo.args(["clippy", "--locked", "--all-targets", "--target", target]);
        let cargo = cargo.args(SYSTEM_CRATES.iter().flat_map(|name| ["--package", name]));
        cargo.args(["--target-dir", "target/cross", "--", "-D", "warnings"]).run()?;
    }
    Ok(())
}

fn clippy(tools: &mut Tools) -> Result<()> {
    cmd!(tools, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    let fuzzers = cmd!(tools, "cargo clippy --locked --manifest-path {FUZZ_MANIFEST}");
    Ok(fuzzers.args(["--no-default-features", "--target-dir=target", "--", "-Dwarnings"]).run()?)
}

fn rust_tests(tools: &mut Tools) -> Result<()> {
    tools.provide_if_possible(&tools::PWSH);
    // Without pytest and Vitest, the tests that need them say so and are skipped.
    let _ = (tools.provide_python_packages(), tools.provide_js_packages());
    tools.provide_if_possible(&tools::BUBBLEWRAP);
    // Most tests spend most of their time waiting for a shell.
    let threads = (2 * thread::available_parallelism()?.get()).to_string();
    let cargo = cmd!(tools, "cargo test --locked --workspace --no-fail-fast");
    Ok(cargo.args(["--", "--skip", COMPILING_TESTS]).env("RUST_TEST_THREADS", threads).run()?)
}

/// Builds plugins with each language's real compiler.
fn authoring(tools: &mut Tools) -> Result<()> {
    tools.provide_if_possible(&tools::BUBBLEWRAP);
    let compilers = tools.plugin_path()?;
    let cargo = cmd!(tools, "cargo test --locked --workspace --test e2e -- {COMPILING_TESTS}");
    Ok(cargo.env("TERMHOST_PLUGIN_PATH", compilers).run()?)
}

fn fuzz(tools: &mut Tools) -> Result<()> {
    for target in cmd!(tools, "cargo-fuzz list").read()?.lines() {
        cmd!(tools, "cargo-fuzz run --sanitizer=none --target-dir=target/fuzz {target} --")
            .args(["-max_total_time=15", "-timeout=10", "-max_len=512", "-len_control=0"])
            .arg("-verbosity=0")
            .run()?;
    }
    Ok(())
}

/// Drives the server with the official MCP SDKs.
fn client_tests(tools: &mut Tools) -> Result<()> {
    tools.provide_if_possible(&tools::BUBBLEWRAP);
    let termhost = build_termhost(tools, "dev")?;
    cmd!(tools, "node --test tests/clients/*.test.mjs").env("TERMHOST_BIN", &termhost).run()?;
    let pytest = cmd!(tools, "pytest --quiet -p no:cacheprovider tests/clients");
    Ok(pytest.env("PYTHONDONTWRITEBYTECODE", "1").env("TERMHOST_BIN", &termhost).run()?)
}

fn old_bash(tools: &mut Tools) -> Result<()> {
    tools.provide_if_possible(&tools::BUBBLEWRAP);
    for bash in tools.old_bashes()? {
        let cargo = cmd!(tools, "cargo test --locked --workspace --test e2e -- portable::");
        let cargo = cargo.args([
            "running::scripts::",
            "running::jobs::",
            "--skip=powershell",
            "--skip=zsh",
        ]);
        cargo.env("TERMHOST_BASH", bash).env("SCRIPTS", "60").run()?;
    }
    Ok(())
}

/// The oldest release that the plugin supports is the one among the packages.
fn old_dsh(tools: &mut Tools) -> Result<()> {
    tools.set_variable("TERMHOST_DSH", "");
    node_tests(tools, "dsh/*", 2)
}

/// The other steps use Chromium.
fn firefox(tools: &mut Tools) -> Result<()> {
    tools.set_variable("TERMHOST_BROWSER", "firefox");
    let outcome = node_tests(tools, "{ui/*,dsh/panel}", 2);
    tools.set_variable("TERMHOST_BROWSER", "");
    outcome
}

/// Runs the files of `tests/` that `names` matches, in this many processes. Each installs DSH's bundle only once.
fn node_tests(tools: &mut Tools, names: &str, shards: usize) -> Result<()> {
    tools.provide_if_possible(&tools::BUBBLEWRAP);
    let termhost = build_termhost(tools, "dev")?;
    let start = |shard| {
        let node = cmd!(tools, "node --test --test-isolation=none --test-reporter=spec");
        let node = node.arg(format!("--test-shard={shard}/{shards}"));
        let node = node.arg(format!("tests/{names}.test.js")).env("TERMHOST_BIN", &termhost);
        Command::from(node).spawn()
    };
    let running: Vec<_> = (1..=shards).map(start).collect();
    let endings: Vec<_> = running.into_iter().map(|node| node?.wait()).collect();
    for ending in endings {
        ensure!(ending?.success(), "a test in tests/{names} failed");
    }
    Ok(())
}
