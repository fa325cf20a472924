//! `termhost plugin test`: runs a plugin's `tests/*.toml` on the runtime that serves agents.

mod script;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::{Map, Value, json};
use termhost_command::report::{Format, OrCode};
use termhost_os::{Executor, files, signals};
use termhost_runtime::{Manifest, Package, Runtime, Settings, delete_store, toml_file};
use termhost_terminal::{Config, Terminals};
use termhost_types::{Caller, Mode, Nobody, Sandbox};

use self::script::Script;
use super::{Project, project};

/// A plugin's tests, in the order of their names.
pub struct Suite(Vec<Test>);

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

impl Suite {
    pub fn read(project: &Project) -> Result<Self> {
        let folder = project.folder.join("tests");
        let entries = folder.read_dir().into_iter().flatten();
        let mut paths: Vec<PathBuf> =
            entries.map(|entry| entry.map(|it| it.path())).collect::<Result<_, _>>()?;
        paths.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml")));
        paths.sort();
        ensure!(!paths.is_empty(), "there are no .toml tests in {}", folder.display());
        paths
            .iter()
            .map(|path| Test::read(path, &project.manifest))
            .collect::<Result<_>>()
            .map(Self)
    }

    pub fn run(&self, project: &Project, format: Format) -> Result<Value> {
        let path = project.component();
        let component = fs::read(&path).with_context(|| {
            format!("run `termhost plugin build` first: cannot read {}", path.display())
        })?;
        let home = files::home()?;
        // Compiled code goes here, so it has to be where no confined terminal can write.
        let scratch = fs::create_dir_all(&home)
            .and_then(|()| tempfile::Builder::new().prefix("test-").tempdir_in(&home))
            .with_context(|| format!("cannot write to {}; set TERMHOST_HOME", home.display()))?;
        let terminals = Config {
            home,
            sandbox: sandbox()?,
            writable: Vec::new(),
            login: false,
            max_wait: None,
        };
        let bench = Bench { project, component, terminals, home: scratch.path() };

        Executor::with_worker()?.block_on(async {
            let stop = signals::stop().context("cannot catch signals")?;
            tokio::select! {
                outcome = self.report(&bench, format) => outcome,
                () = stop => bail!("the tests were interrupted"),
            }
        })
    }

    async fn report(&self, bench: &Bench<'_>, format: Format) -> Result<Value> {
        let (mut passed, mut failed) = (Vec::new(), Vec::new());
        for test @ Test { name, .. } in &self.0 {
            match bench.run(test).await {
                Ok(()) => {
                    format.show(&format!("ok      {name}\n"))?;
                    passed.push(&**name);
                }
                Err(error) => {
                    format.show(&format!("FAILED  {name}: {error:#}\n"))?;
                    failed.push(&**name);
                }
            }
        }
        if failed.is_empty() {
            return Ok(json!({ "passed": passed }));
        }
        Err(anyhow!("{} of {} tests failed: {}", failed.len(), self.0.len(), failed.join(", ")))
            .or_code("test_failed")
    }
}

impl Test {
    fn read(path: &Path, manifest: &Manifest) -> Result<Self> {
        let name = format!("tests/{}", path.file_name().unwrap_or_default().display());
        let text = project::read(path)?;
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
                project::write(&caller.workspace.join(path), content)?;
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
        let caller = Caller {
            owner: "test".to_owned(),
            workspace: workspace.path().to_owned(),
            mode: test.script.mode.unwrap_or(Mode::WorkspaceWrite),
            writable: Vec::new(),
        };
        let terminals = Terminals::new(self.terminals.clone(), |_, _| ());
        let settings = Settings { person: true, ..Settings::new(self.home.to_owned()) };
        let runtime = Runtime::with_plugin(settings, terminals.clone(), package)?;
        let outcome = test.play(&runtime, &caller).await;
        terminals.shut_down().await;
        outcome
    }
}

fn sandbox() -> Result<Sandbox> {
    match env::var("TERMHOST_SANDBOX").unwrap_or_default().as_str() {
        "" => Ok(Sandbox::Auto),
        name => name.parse().context("TERMHOST_SANDBOX cannot be used"),
    }
}
