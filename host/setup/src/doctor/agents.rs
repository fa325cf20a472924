//! Looks at DSH's profiles and at the MCP clients' settings.

use clap::ValueEnum;

use super::finding::{Finding, Level};
use crate::install::{Client, Registered, Settings, dsh};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const MAX_NAMED_VARIABLES: usize = 5;

pub fn examine() -> Vec<Finding> {
    let mut findings = dsh();
    findings.extend(Client::value_variants().iter().copied().filter_map(client));
    findings
}

fn dsh() -> Vec<Finding> {
    let finding = match dsh::installed_profiles() {
        Ok(profiles) if !profiles.is_empty() => {
            return profiles.iter().map(|name| profile(name)).collect();
        }
        Ok(_) if which::which("dsh").is_ok() => {
            Level::Note.of("DSH", "no profile has termhost").fix("termhost install dsh")
        }
        Ok(_) => Level::Note
            .of("DSH", "dsh is not on PATH")
            .fix("to use DeepSeek Harness, install it and run `termhost install dsh`"),
        Err(error) => Level::Problem.of("DSH", format!("{error:#}")).fix("correct that file"),
    };
    vec![finding]
}

fn profile(name: &str) -> Finding {
    let subject = &format!("DSH profile {name}");
    if let Ok(Some(fix)) = dsh::fix_for_displacement(name) {
        return Level::Problem.of(subject, dsh::DISPLACED).fix(fix);
    }
    let finding = match dsh::installed_version(name) {
        Ok(version) if version == VERSION => {
            return Level::Ok.of(subject, format!("has termhost {version}"));
        }
        Ok(version) => Level::Note.of(subject, format!("has termhost {version}, not {VERSION}")),
        Err(error) => Level::Problem.of(subject, format!("{error:#}")),
    };
    finding.fix(format!("termhost install dsh --profile {name}"))
}

/// A client that has never been used here gives no finding.
fn client(client: Client) -> Option<Finding> {
    let subject = &client.to_string();
    let install = format!("termhost install {}", client.to_possible_value()?.get_name());
    let Settings { servers, registered, .. } = match client.settings() {
        Ok(settings) => settings?,
        Err(error) => {
            return Some(Level::Problem.of(subject, format!("{error:#}")).fix("correct that file"));
        }
    };
    let missing = client.missing_from(&*servers);
    Some(match &registered {
        Registered::No if !client.is_in_use() => return None,
        Registered::No => Level::Note.of(subject, "termhost is not in its settings").fix(install),
        Registered::Runs(program)
            if registered.runs_termhost() && which::which(program).is_err() =>
        {
            Level::Problem.of(subject, format!("starts {program}, which is missing")).fix(install)
        }
        Registered::Runs(_) if registered.runs_termhost() && !missing.is_empty() => {
            let (named, others) = missing.split_at(missing.len().min(MAX_NAMED_VARIABLES));
            let more = match others.len() {
                0 => String::new(),
                count => format!(" and {count} more"),
            };
            let detail = format!("keeps variables from terminals: {}{more}", named.join(", "));
            Level::Note.of(subject, detail).fix(install)
        }
        Registered::Runs(program) => Level::Ok.of(subject, format!("starts {program}")),
        Registered::Otherwise => Level::Note.of(subject, "its termhost entry names no program"),
    })
}
