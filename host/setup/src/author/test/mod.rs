//! `termhost plugin test`: runs a plugin's `tests/*.toml` on the runtime that serves agents.

mod script;

use std::path::Path;
use std::sync::Arc;
use std::{env, fs};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use serde_json::{Map, Value, json};
use termhost_command::report::{Format, OrCode};
use termhost_command::settings;
use termhost_os::{Executor, files, signals};
use termhost_runtime::{Manifest, Package, Runtime, Settings, delete_store, toml_file};
use termhost_terminal::{Config, Terminals};
use termhost_types::{Caller, Failure, Mode, Nobody};

use self::script::Script;
use super::{Project, build};
use crate::disk;

struct Test {
    name: String,
    text: String,
    script: Script,
    /// With the defaults filled in.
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

pub fn run(project: &Project, no_build: bool, format: Format) -> Result<Value> {
    // Read first, so that a mistake in a test does not cost a build.
    let tests = Test::read_all(project).or_code("invalid_argument")?;
    if !no_build {
        build::run(project, format)?;
    }
    let component = fs::read(&project.component).with_context(|| {
        format!("run `termhost plugin build` first: cannot read {}", project.component.display())
    })?;
    let home = files::home()?;
    // Compiled code goes here, so it has to be where no confined terminal can write.
    let scratch = fs::create_dir_all(&home)
        .and_then(|()| tempfile::Builder::new().prefix("test-").tempdir_in(&home))
        .with_context(|| format!("cannot write to {}; set TERMHOST_HOME", home.display()))?;
    let sandbox = settings::sandbox(&env::var("TERMHOST_SANDBOX").unwrap_or_default());
    let sandbox = sandbox.map_err(Error::msg).context("TERMHOST_SANDBOX cannot be used")?;
    let terminals = Config::new(home, sandbox);
    let bench = Bench { project, component, terminals, home: scratch.path() };

    Executor::with_worker()?.block_on(async {
        let stop = signals::stop().context("cannot catch signals")?;
        tokio::select! {
            outcome = report(&tests, &bench, format) => outcome,
            () = stop => bail!("the tests were interrupted"),
        }
    })
}

async fn report(tests: &[Test], bench: &Bench<'_>, format: Format) -> Result<Value> {
    let (mut passed, mut failed) = (Vec::new(), Vec::new());
    for test @ Test { name, .. } in tests {
        let (list, line) = match bench.run(test).await {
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
            .resolve_settings(&script.settings)
            .map_err(|wrong| toml_file::mistake(&text, &["settings", &wrong.key], &wrong))
            .with_context(unusable)?;
        Ok(Self { name, text, script, settings })
    }

    /// Makes the calls, up to the first that does not give what it should.
    async fn play(&self, runtime: &Runtime, caller: &Caller) -> Result<()> {
        for spanned in &self.script.calls {
            let call = spanned.get_ref();
            for (path, content) in &call.files {
                disk::write(&caller.workspace.join(path), content)?;
            }
            let arguments = call.arguments.clone().into();
            let outcome =
                runtime.call(caller.clone(), &call.tool, arguments, Arc::new(Nobody)).await;
            call.check(&outcome).map_err(|complaint| {
                let line = toml_file::line_of_span(&self.text, spanned.span());
                anyhow!("the call of {} on line {line}\n{complaint}", call.tool)
            })?;
        }
        Ok(())
    }
}

impl Bench<'_> {
    /// Runs a test with an empty workspace, an empty store and no terminals.
    async fn run(&self, test: &Test) -> Result<()> {
        let Project { manifest, manifest_text, .. } = self.project;
        let package = Package {
            manifest: manifest_text.clone().into(),
            component: self.component.clone().into(),
            grant: manifest.capabilities.clone(),
            settings: test.settings.clone(),
        };
        delete_store(self.home, &manifest.name)?;
        let workspace = tempfile::Builder::new().prefix("termhost-test-").tempdir()?;
        let mode = test.script.mode.unwrap_or(Mode::WorkspaceWrite);
        let caller = Caller::new("test", workspace.path().to_owned(), mode);
        let terminals = Terminals::new(self.terminals.clone(), |_, _| ());
        let settings = Settings { person: true, ..Settings::new(self.home.to_owned()) };
        let runtime = Runtime::with_plugin(settings, terminals.clone(), package)?;
        let outcome = test.play(&runtime, &caller).await;
        terminals.shut_down().await;
        outcome
    }
}
