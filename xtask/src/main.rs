//! Build chores, run as `cargo xtask COMMAND`.

mod accessors;
mod cargo;
mod checks;
#[cfg(test)]
mod compatibility;
mod dist;
mod guest;
mod measure;
mod repository;
mod tools;

use std::env;

use anyhow::{Result, bail};
use xshell::cmd;

use crate::cargo::build_termhost;
use crate::tools::Tools;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  try             Run a task in DeepSeek Harness with the plugin on
  test [STEP]...  Run the linters and tests, or only the named steps; `all` adds the slow ones
  bench [PART]... Measure speed and cost against their targets, or only the named parts
  soak [COMMANDS] [SEED]
                  Check generated commands (10000, from seed 1), and run the fault tests
  dist            Make the release archive, the npm packages and the SDK's crates
  guest           Rebuild the checked-in components whose sources have changed
  sdk             Generate the Python and JavaScript SDKs' accessors from wit/
  path            Provide the programs that tests use, and print a PATH that has them
  path plugins    Do the same for the compilers of plugins";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let mut tools = Tools::from_env()?;
    match arguments.as_slice() {
        ["try"] => try_in_dsh(&mut tools),
        ["test", steps @ ..] => checks::run(&mut tools, steps),
        ["bench", parts @ ..] => measure::bench(&mut tools, parts),
        ["soak"] => measure::soak(&tools, "10000", "1"),
        ["soak", commands] => measure::soak(&tools, commands, "1"),
        ["soak", commands, seed] => measure::soak(&tools, commands, seed),
        ["dist"] => dist::run(&tools),
        ["guest"] => guest::build(&tools),
        ["sdk"] => accessors::write(),
        ["path"] => print_path(&mut tools),
        ["path", "plugins"] => tools.plugin_path().map(|path| println!("{}", path.display())),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("`{}` is not a command\n\n{USAGE}", arguments.join(" ")),
    }
}

fn try_in_dsh(tools: &mut Tools) -> Result<()> {
    tools.provide_js_packages()?;
    if let Err(reason) = tools.provide_current_dsh() {
        eprintln!("going on with the older DSH that npm has: {reason:#}");
    }
    tools.provide_if_possible(&tools::BUBBLEWRAP);
    let termhost = build_termhost(tools, "dev")?;
    Ok(cmd!(tools, "node xtask/try/main.js").env("TERMHOST_BIN", termhost).run()?)
}

fn print_path(tools: &mut Tools) -> Result<()> {
    for program in tools::TEST_PROGRAMS {
        tools.provide(program)?;
    }
    println!("{}", tools.path().display());
    Ok(())
}
