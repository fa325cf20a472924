//! Which runner a project has, and how that is run.

mod cargo;
mod go;
mod jest;
mod pytest;
mod vitest;

use termhost_guest_sdk::{Code, Result, arguments, files};

use crate::failure::Findings;

const PYTHON_FILES: [&str; 7] = [
    "pytest.ini",
    "conftest.py",
    "pyproject.toml",
    "setup.py",
    "setup.cfg",
    "tox.ini",
    "requirements.txt",
];

#[arguments]
#[derive(Clone, Copy)]
pub enum Runner {
    Cargo,
    Go,
    Pytest,
    Vitest,
    Jest,
}

impl Runner {
    /// By the nearest folder, from `folder` up to the workspace, that has a sign of one.
    pub fn detect(folder: &str) -> Result<Self> {
        let in_folder = |folder: &str| {
            let has = |name: &str| files::metadata(&format!("{folder}/{name}")).is_ok();
            let package =
                files::read_to_string(&format!("{folder}/package.json")).unwrap_or_default();
            let has_test = |folder: &str| {
                let mut entries = files::list(folder).into_iter().flatten();
                entries.any(|it| it.name.starts_with("test_") && it.name.ends_with(".py"))
            };
            let is_python = PYTHON_FILES.into_iter().any(has)
                || has_test(folder)
                || has_test(&format!("{folder}/tests"));
            let signs = [
                (has("Cargo.toml"), Self::Cargo),
                (has("go.mod"), Self::Go),
                (package.contains("\"vitest"), Self::Vitest),
                (package.contains("\"jest"), Self::Jest),
                (is_python, Self::Pytest),
            ];
            signs.into_iter().find_map(|(is_there, runner)| is_there.then_some(runner))
        };
        ancestors(folder).find_map(in_folder).ok_or_else(|| {
            Code::NotFound
                .because(format!("{folder} shows no sign of a test runner; give `cwd` or `runner`"))
        })
    }

    /// Each starts with one of the manifest's `programs`.
    pub fn command(self, folder: &str, args: &str, report_file: &str) -> String {
        let report_file = format!("'{}'", report_file.replace('\'', r"'\''"));
        match self {
            // The output of a test that fails is shown anyway, and only captured can it be placed.
            Self::Cargo => {
                let args = args.replace("--nocapture", "").replace("--no-capture", "");
                format!("cargo test --no-fail-fast {args}")
            }
            Self::Go => format!("go test -json {}", go::arguments(args, &go_module(folder).0)),
            Self::Pytest => {
                let has_venv =
                    |up: &&str| files::metadata(&format!("{folder}/{up}.venv/bin/pytest")).is_ok();
                let up = ["", "../", "../../"].into_iter().find(has_venv);
                let python = up.map(|up| format!("{up}.venv/bin/python -m ")).unwrap_or_default();
                format!("{python}pytest --tb=short --show-capture=no {args}")
            }
            // Only the log has the diffs, and the errors that no test has caught.
            Self::Vitest => format!(
                "npx --no -- vitest run --reporter=dot --reporter=json --outputFile.json={report_file} {args}"
            ),
            Self::Jest => {
                format!("npx --no -- jest --json --no-colors --outputFile={report_file} {args}")
            }
        }
    }

    /// `log` is what the command printed in `folder`, and `report` what it wrote.
    pub fn read(self, log: &str, report: &str, folder: &str) -> Findings {
        let mut findings = match self {
            Self::Cargo => cargo::read(log),
            Self::Go => {
                let (module, top) = go_module(folder);
                go::read(log, &module, &top)
            }
            Self::Pytest => pytest::read(log),
            Self::Vitest => vitest::read(log, report),
            Self::Jest => jest::read(report),
        };
        // Cargo's paths start from the top of its own workspace, which may be above `folder`.
        for file in findings.failures.iter_mut().filter_map(|it| it.file.as_mut()) {
            let existing = |folder: &str| {
                Some(format!("{folder}/{file}")).filter(|it| files::metadata(it).is_ok())
            };
            if let Some(found) =
                ancestors(folder).find_map(existing).filter(|_| matches!(self, Self::Cargo))
            {
                *file = found;
            }
        }
        findings
    }
}

/// The name in the nearest go.mod, and the folder that holds that.
fn go_module(folder: &str) -> (String, String) {
    let module = |folder: &str| {
        let text = files::read_to_string(&format!("{folder}/go.mod")).ok()?;
        let name = text.lines().find_map(|line| line.strip_prefix("module "))?;
        Some((name.trim().to_owned(), folder.to_owned()))
    };
    ancestors(folder).find_map(module).unwrap_or_default()
}

/// Those outside the workspace are among them, but the host lets nothing there be read.
fn ancestors(folder: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(folder), |it| Some(it.rsplit_once(['/', '\\'])?.0))
}
