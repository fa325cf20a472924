//! `termhost plugin test`: runs a plugin's `tests/*.toml` on the runtime that serves agents.

mod script;
mod stage;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use serde_json::{Map, Value, json};
use termhost_command::report::{Format, OrCode, note};
use termhost_command::settings;
use termhost_os::{Executor, files, signals};
use termhost_runtime::{Manifest, Package, Runtime, Settings, delete_store, toml_file};
use termhost_terminal::{Config, Terminals};
use termhost_types::{Caller, Failure, Mode};

use self::script::Script;
use self::stage::Stage;
use super::{Project, build, misspellings, sources};
use crate::disk;

/// How often `--watch` looks. A plugin has few files, and looking works on any file system.
const LOOK_EVERY: Duration = Duration::from_millis(250);

struct Test {
    name: String,
    text: String,
    script: Script,
    settings: Map<String, Value>,
}

/// What all of a plugin's tests run on.
struct Bench<'a> {
    project: &'a Project,
    component: Vec<u8>,
    /// Confines terminals as a server would.
    terminals: Config,
    /// Takes the place of termhost's home for the compile cache and the store, so that an
    /// installed copy of the plugin is left alone.
    home: &'a Path,
}

pub fn run(project: &Project, no_build: bool, watch: bool, format: Format) -> Result<Value> {
    Executor::with_worker()?.block_on(async {
        let stop = signals::stop().context("cannot catch signals")?;
        tokio::select! {
            outcome = run_once(project, no_build, format), if !watch => outcome,
            never = run_on_edits(&project.folder, no_build, format), if watch => never,
            () = stop => if watch { Ok(json!({})) } else { bail!("the tests were interrupted") },
        }
    })
}

async fn run_on_edits(folder: &Path, no_build: bool, format: Format) -> Result<Value> {
    loop {
        let tested = sources::edits(folder);
        if let Err(error) =
            async { run_once(&Project::open(folder)?, no_build, format).await }.await
        {
            note(&format!("error: {error:#}"));
        }
        format.show("Waiting for a change. Ctrl-C stops.\n")?;
        while sources::edits(folder) == tested {
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }
}

async fn run_once(project: &Project, no_build: bool, format: Format) -> Result<Value> {
    // Read first, so that a mistake in a test does not cost a build.
    let tests = Test::read_all(project).or_code("invalid_argument")?;
    if !no_build {
        build::run(project, format)?;
    }
    let component = project.read_component()?;
    let home = files::home()?;
    // Compiled code goes here, so it has to be where no confined terminal can write.
    let scratch = fs::create_dir_all(&home)
        .and_then(|()| tempfile::Builder::new().prefix("test-").tempdir_in(&home))
        .with_context(|| format!("cannot write to {}; set TERMHOST_HOME", home.display()))?;
    let sandbox = settings::sandbox(&env::var("TERMHOST_SANDBOX").unwrap_or_default());
    let sandbox = sandbox.map_err(Error::msg).context("TERMHOST_SANDBOX cannot be used")?;
    let terminals = Config::new(home, sandbox);
    let bench = Bench { project, component, terminals, home: scratch.path() };
    report(&tests, &bench, format).await
}

async fn report(tests: &[Test], bench: &Bench<'_>, format: Format) -> Result<Value> {
    let (mut passed, mut failed) = (Vec::new(), Vec::new());
    for test @ Test { name, .. } in tests {
        let (list, line) = match bench.run(test, format).await {
            Ok(()) => (&mut passed, format!("ok      {name}\n")),
            Err(error) => (&mut failed, format!("FAILED  {name}: {error:#}\n")),
        };
        format.show(&line)?;
        list.push(name.as_str());
    }
    let summary =
        format!("{} of {} tests failed: {}", failed.len(), tests.len(), failed.join(", "));
    ensure!(failed.is_empty(), Failure::new("test_failed", summary));
    Ok(json!({ "passed": passed }))
}

impl Test {
    /// In the order of their names.
    fn read_all(Project { folder, manifest, .. }: &Project) -> Result<Vec<Self>> {
        let folder = folder.join("tests");
        let entries = folder.read_dir().into_iter().flatten();
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml")));
        paths.sort();
        ensure!(!paths.is_empty(), "there are no .toml tests in {}", folder.display());
        paths.iter().map(|path| Self::read(path, manifest)).collect()
    }

    fn read(path: &Path, manifest: &Manifest) -> Result<Self> {
        let name = format!("tests/{}", path.file_name().unwrap_or_default().display());
        let text = disk::read(path)?;
        let unusable = || format!("{name} cannot be used");
        let script = Script::parse(&text).with_context(unusable)?;
        let settings = manifest
            .check_settings(&script.settings)
            .map_err(|wrong| toml_file::mistake(&text, &["settings", &wrong.key], &wrong))
            .with_context(unusable)?;
        Ok(Self { name, text, script, settings })
    }

    /// Makes the calls, up to the first that does not give what it should.
    async fn play(&self, runtime: &Runtime, caller: &Caller, stage: &Arc<Stage>) -> Result<()> {
        let mistakes = misspellings(&runtime.tools().await);
        ensure!(mistakes.is_empty(), "{}", mistakes.join("\n"));
        for spanned in &self.script.calls {
            let call = spanned.get_ref();
            for (path, content) in &call.files {
                disk::write(&caller.workspace.join(path), content)?;
            }
            let arguments = call.arguments.clone().into();
            stage.set(&call.http, &call.answers);
            let outcome = runtime.call(caller.clone(), &call.tool, arguments, stage.clone()).await;
            stage.check().and_then(|()| call.check(&outcome)).map_err(|complaint| {
                let line = toml_file::line_of_span(&self.text, spanned.span());
                anyhow!("the call of {} on line {line}\n{complaint}", call.tool)
            })?;
        }
        Ok(())
    }
}

impl Bench<'_> {
    /// Runs a test with an empty workspace, an empty store and no terminals.
    async fn run(&self, test: &Test, format: Format) -> Result<()> {
        let stage = Arc::new(Stage::new(test.script.variables.clone(), format));
        let package = Package {
            settings: test.settings.clone(),
            stand_in: Some(stage.clone()),
            ..self.project.package(self.component.clone())
        };
        delete_store(self.home, &self.project.manifest.name)?;
        let workspace = tempfile::Builder::new().prefix("termhost-test-").tempdir()?;
        let mode = test.script.mode.unwrap_or(Mode::WorkspaceWrite);
        let caller = Caller::new("test", workspace.path().to_owned(), mode);
        let terminals = Terminals::new(self.terminals.clone(), |_, _| ());
        let settings = Settings { person: true, ..Settings::new(self.home.to_owned()) };
        let runtime = Runtime::with_plugin(settings, terminals.clone(), package)?;
        let outcome = test.play(&runtime, &caller, &stage).await;
        terminals.shut_down().await;
        outcome
    }
}
