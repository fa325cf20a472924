//! `cargo xtask test`: the linters and all tests.

use std::time::Instant;
use std::{env, thread};

use anyhow::{Result, bail, ensure};

use crate::guest;
use crate::shell::{Run, build_termhost, cargo, copy_sources, fresh_folder, root, source_files};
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
const STEPS: [Step; 14] = [
    Step { name: "rustfmt", provide: |_| Ok(()), run: rustfmt },
    Step {
        name: "shellcheck",
        provide: |tools| tools.provide(&tools::SHELLCHECK),
        run: shellcheck,
    },
    Step { name: "actionlint", provide: provide_actionlint, run: actionlint },
    Step { name: "biome", provide: Tools::provide_js_packages, run: biome },
    Step { name: "tsc", provide: Tools::provide_js_packages, run: tsc },
    Step { name: "ruff", provide: Tools::provide_python_packages, run: ruff },
    Step { name: "mypy", provide: Tools::provide_python_packages, run: mypy },
    Step { name: "wasm", provide: |tools| tools.wasm_cargo().map(drop), run: guest::check },
    Step { name: "clippy", provide: |_| Ok(()), run: clippy },
    Step { name: "rust", provide: |_| Ok(()), run: rust_tests },
    Step { name: "old-bash", provide: |tools| tools.old_bash_paths().map(drop), run: old_bash },
    Step {
        name: "clients",
        provide: |tools| tools.provide_js_packages().and_then(|()| tools.provide_python_packages()),
        run: client_tests,
    },
    Step { name: "ui", provide: Tools::provide_js_packages, run: ui_tests },
    Step { name: "dsh", provide: Tools::provide_js_packages, run: dsh_tests },
];

/// These run only when named, or with `all`.
const SLOW_STEPS: [Step; 3] = [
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

fn rustfmt(_: &mut Tools) -> Result<()> {
    cargo().args(["fmt", "--all", "--check"]).run()?;
    cargo().args(["fmt", "--manifest-path", FUZZ_MANIFEST, "--check"]).run()
}

fn shellcheck(tools: &mut Tools) -> Result<()> {
    let scripts = source_files(".", &["*.bash", "*.sh", ".ci/run", ".ci/full"])?;
    tools.command("shellcheck")?.arg("--external-sources").args(scripts).run()
}

fn provide_actionlint(tools: &mut Tools) -> Result<()> {
    // Without shellcheck, actionlint passes over the workflow's scripts.
    tools.provide(&tools::SHELLCHECK)?;
    tools.provide(&tools::ACTIONLINT)
}

fn actionlint(tools: &mut Tools) -> Result<()> {
    tools.command("actionlint")?.run()
}

fn biome(tools: &mut Tools) -> Result<()> {
    tools.command("biome")?.args(["ci", "--error-on-warnings"]).run()
}

fn tsc(tools: &mut Tools) -> Result<()> {
    tools.command("tsc")?.run()?;
    tools.command("tsc")?.args(["--project", "host/cli/src/ui/page"]).run()?;
    let bindings = fresh_folder("target/bindings/js")?;
    let mut generate = tools.command("jco")?;
    generate.args(["guest-types", "--quiet", "wit", "--world-name", WORLD]);
    generate.args(["--out-dir", bindings]).run()?;
    // The SDK and a plugin import each other by the paths that they have in the plugin's folder.
    copy_sources("guest-sdk/js", &[], &root().join(bindings).join("sdk/js"))?;
    tools.command("tsc")?.args(["--project", "templates"]).run()
}

fn ruff(tools: &mut Tools) -> Result<()> {
    tools.command("ruff")?.arg("check").run()?;
    tools.command("ruff")?.args(["format", "--check"]).run()
}

fn mypy(tools: &mut Tools) -> Result<()> {
    let bindings = fresh_folder("target/bindings/python")?;
    let mut generate = tools.command("componentize-py")?;
    generate.args(["--wit-path", "wit", "--world", WORLD, "bindings", bindings]).run()?;
    // One at a time, since each has a module named `plugin`.
    for plugin in ["templates/python", "examples/test-runner"] {
        let mut mypy = tools.command("mypy")?;
        mypy.args(["--strict", "--follow-imports=silent", "--cache-dir=target/mypy"]);
        mypy.args(["guest-sdk/python", plugin]).env("MYPYPATH", bindings).run()?;
    }
    ["templates/assistant", "xtask/bench"].into_iter().try_for_each(|folder| {
        tools.command("mypy")?.args(["--strict", "--cache-dir=target/mypy", folder]).run()
    })
}

/// Lints the code for Windows and macOS, on any system.
fn cross_clippy(tools: &mut Tools) -> Result<()> {
    for target in tools::CROSS_TARGETS {
        let mut cargo = tools.cross_cargo()?;
        cargo.args(["clippy", "--locked", "--all-targets", "--target", target]);
        cargo.args(["--package", "termhost-terminal", "--package", "platform-lint"]);
        cargo.args(["--target-dir", "target/cross", "--", "-D", "warnings"]).run()?;
    }
    Ok(())
}

fn clippy(_: &mut Tools) -> Result<()> {
    let arguments = ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"];
    cargo().args(arguments).run()?;
    let fuzzers = ["clippy", "--locked", "--manifest-path", FUZZ_MANIFEST, "--no-default-features"];
    cargo().args(fuzzers).args(["--target-dir", "target", "--", "-D", "warnings"]).run()
}

fn rust_tests(tools: &mut Tools) -> Result<()> {
    provide_where_possible(tools, &[&tools::PWSH, &tools::BUBBLEWRAP]);
    let arguments = ["test", "--locked", "--workspace", "--no-fail-fast"];
    // Most tests spend most of their time waiting for a shell.
    let threads = 2 * thread::available_parallelism()?.get();
    let mut cargo = cargo();
    cargo.args(arguments).args(["--", "--skip", COMPILING_TESTS]).env("PATH", tools.path()?);
    cargo.env("RUST_TEST_THREADS", threads.to_string()).run()
}

/// Builds plugins with each language's real compiler.
fn authoring(tools: &mut Tools) -> Result<()> {
    provide_where_possible(tools, &[&tools::BUBBLEWRAP]);
    let mut cargo = cargo();
    cargo.args(["test", "--locked", "--workspace", "--test", "e2e", "--", COMPILING_TESTS]);
    cargo.env("PATH", tools.path()?).env("TERMHOST_PLUGIN_PATH", tools.plugin_path()?).run()
}

fn fuzz(tools: &mut Tools) -> Result<()> {
    let targets = tools.command("cargo-fuzz")?.arg("list").read()?;
    targets.lines().try_for_each(|target| {
        let mut fuzz = tools.command("cargo-fuzz")?;
        fuzz.args(["run", "--sanitizer=none", "--target-dir=target/fuzz", target, "--"]);
        fuzz.args(["-max_total_time=15", "-timeout=10", "-max_len=512", "-len_control=0"]);
        fuzz.arg("-verbosity=0").run()
    })
}

/// Drives the server with the official MCP SDKs.
fn client_tests(tools: &mut Tools) -> Result<()> {
    provide_where_possible(tools, &[&tools::BUBBLEWRAP]);
    let termhost = build_termhost("dev")?;
    let mut node = tools.command("node")?;
    node.args(["--test", "tests/clients/*.test.mjs"]).env("TERMHOST_BIN", &termhost).run()?;
    let mut pytest = tools.command("pytest")?;
    pytest.args(["--quiet", "-p", "no:cacheprovider", "tests/clients"]);
    pytest.env("PYTHONDONTWRITEBYTECODE", "1").env("TERMHOST_BIN", &termhost).run()
}

fn old_bash(tools: &mut Tools) -> Result<()> {
    provide_where_possible(tools, &[&tools::BUBBLEWRAP]);
    let arguments = ["test", "--locked", "--workspace", "--test", "e2e", "--", "portable::"];
    tools
        .old_bash_paths()?
        .iter()
        .try_for_each(|path| cargo().args(arguments).env("PATH", path).run())
}

/// Drives the web page in Chromium.
fn ui_tests(tools: &mut Tools) -> Result<()> {
    provide_where_possible(tools, &[&tools::BUBBLEWRAP]);
    let mut node = tools.command("node")?;
    node.args(["--test", "--test-isolation=none", "--test-reporter=spec", "tests/ui/*.test.js"]);
    node.env("TERMHOST_BIN", build_termhost("dev")?).run()
}

fn dsh_tests(tools: &mut Tools) -> Result<()> {
    provide_where_possible(tools, &[&tools::BUBBLEWRAP]);
    let mut node = tools.command("node")?;
    // In one process, the files share one install of the bundle.
    node.args(["--test", "--test-isolation=none", "--test-reporter=spec", "tests/dsh/*.test.js"]);
    node.env("TERMHOST_BIN", build_termhost("dev")?).run()
}

/// For programs that only some of a suite's tests need. Those tests report their own skip.
fn provide_where_possible(tools: &mut Tools, programs: &[&tools::Program]) {
    for program in programs {
        if let Err(reason) = tools.provide(program) {
            eprintln!("some tests will be skipped: {reason:#}");
        }
    }
}
