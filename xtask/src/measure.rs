//! `cargo xtask bench` and `cargo xtask soak`: the runs that are too long for every commit.

use std::{env, path};

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::cargo::build_termhost;
use crate::tools::{self, Tools};

/// Runs the named parts of `xtask/bench`, or all of them.
pub fn bench(tools: &mut Tools, parts: &[&str]) -> Result<()> {
    ensure!(env::consts::OS == "linux", "the benchmark reads /proc, so it needs Linux");
    let wanted = |part| parts.is_empty() || parts.contains(&part);
    if wanted("dsh") || wanted("cost") {
        tools.provide_current_dsh()?;
    }
    if wanted("tmux") || wanted("cost") {
        tools.provide(&tools::TMUX)?;
    }
    if wanted("interpreters") {
        tools.provide_js_packages()?;
        tools.provide_python_packages()?;
    }
    tools.provide_if_possible(&tools::BUBBLEWRAP);
    let termhost = match env::var_os("TERMHOST_BIN") {
        Some(binary) => path::absolute(binary)?,
        None => build_termhost(tools, "release")?,
    };
    let python = tools.bench_python()?;
    Ok(cmd!(tools, "{python} -B xtask/bench/main.py {termhost} {parts...}").run()?)
}

/// Runs the soak and the fault tests, with this many commands generated from this seed.
pub fn soak(tools: &Tools, commands: &str, seed: &str) -> Result<()> {
    let mut cargo = cmd!(tools, "cargo test --locked --workspace --test e2e -- soak:: faults::");
    for (name, value) in [("COMMANDS", commands), ("SEED", seed)] {
        value.parse::<u64>().with_context(|| format!("{name} must be a number, not `{value}`"))?;
        cargo = cargo.env(format!("SOAK_{name}"), value);
    }
    Ok(cargo.run()?)
}
