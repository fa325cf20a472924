//! The folders that a test works in, and the hosts that it starts there.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;
use std::sync::LazyLock;

use tempfile::TempDir;

use super::platform::{self, User};
use super::{Agent, Host};

/// A command that stays busy until [`Scene::open_gate`], so that the test decides when it ends.
pub const GATE: &str = "until rm gate 2>/dev/null; do sleep 0.05; done";

const BINARY: &str = env!("CARGO_BIN_EXE_termhost");

pub struct Scene {
    /// The hosts' current folder.
    pub workspace: PathBuf,
    /// A folder that the user may write to, but a confined terminal may not. It is also `HOME`.
    pub outside: PathBuf,
    /// A command that never ends, and whose processes `sleepers` finds.
    pub sleeper: String,
    binary: PathBuf,
    user: User,
    root: TempDir,
}

impl Scene {
    pub fn new() -> Rc<Self> {
        Self::for_user(User::CURRENT).seeded()
    }

    /// A scene in which termhost has never run.
    pub fn fresh() -> Rc<Self> {
        Self::for_user(User::CURRENT)
    }

    /// A scene for the current user and, if that is root, one for an ordinary user.
    pub fn for_each_user() -> Vec<Rc<Self>> {
        let ordinary = User::ordinary().map(|user| Self::for_user(user).seeded());
        [Self::new()].into_iter().chain(ordinary).collect()
    }

    fn for_user(user: User) -> Rc<Self> {
        let parent = platform::confined_folder();
        let root = tempfile::Builder::new().prefix("termhost-e2e-").tempdir_in(parent).unwrap();
        let path = root.path().to_owned();
        platform::set_mode(&path, 0o755);
        user.own(&path);
        let scene = Self {
            workspace: path.join("workspace"),
            outside: path.join("outside"),
            sleeper: format!("sleep 900.{}", fastrand::u64(..)),
            binary: if user == User::CURRENT { BINARY.into() } else { copy_binary(&path) },
            user,
            root,
        };
        scene.folder(&scene.workspace);
        scene.folder(&scene.outside);
        Rc::new(scene)
    }

    /// Compiling the built-in guest would take most of a test's time.
    fn seeded(self: Rc<Self>) -> Rc<Self> {
        static SEED: LazyLock<PathBuf> = LazyLock::new(|| {
            let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("seed");
            let _ = fs::remove_dir_all(&home);
            let mut list = Command::new(BINARY);
            list.args(["plugin", "list"]).env("TERMHOST_HOME", &home);
            assert!(list.output().unwrap().status.success());
            home.join("compiled")
        });
        let cache = self.folder(self.termhost_home()).join("compiled");
        platform::set_mode(&self.folder(&cache), 0o700);
        for entry in fs::read_dir(&*SEED).unwrap().map(Result::unwrap) {
            let copy = cache.join(entry.file_name());
            fs::copy(entry.path(), &copy).unwrap();
            self.user.own(&copy);
        }
        self
    }

    pub fn termhost_home(&self) -> PathBuf {
        self.root.path().join("termhost")
    }

    /// The binary, set to send fields and to run here with none of the developer's own settings.
    pub fn command(&self) -> Command {
        self.isolate(Command::new(&self.binary))
    }

    /// The same, started by a program such as `nohup`.
    pub fn command_through(&self, wrapper: &[&str]) -> Command {
        let mut command = Command::new(wrapper[0]);
        command.args(&wrapper[1..]).arg(&self.binary);
        self.isolate(command)
    }

    /// What the user does in a shell of their own. It must succeed, and gives what it printed.
    #[track_caller]
    pub fn user_runs(&self, script: &str) -> String {
        let ran = self.users_shell(script).output().unwrap();
        assert!(ran.status.success(), "{script}: {}", String::from_utf8_lossy(&ran.stderr));
        String::from_utf8(ran.stdout).unwrap().trim_end().into()
    }

    /// A shell of the user's, in which `termhost` is the binary.
    pub fn users_shell(&self, script: &str) -> Command {
        let mut command = Command::new("bash");
        command
            .args(["-ec", &format!("termhost() {{ \"$0\" \"$@\"; }}; {script}")])
            .arg(&self.binary);
        self.isolate(command)
    }

    fn isolate(&self, mut command: Command) -> Command {
        command.current_dir(&self.workspace).env_clear();
        // pyenv's shims need to know where they are once HOME has changed.
        let kept = ["PATH", "PYENV_ROOT", "PYENV_VERSION", "DOTNET_ROOT", "TERMHOST_SANDBOX"];
        let kept = kept.iter().chain(&["TERMHOST_BASH"]).chain(platform::NEEDED_VARIABLES);
        command.envs(kept.filter_map(|name| Some((name, std::env::var_os(name)?))));
        command.env("HOME", &self.outside).env("TERMHOST_HOME", self.termhost_home());
        command.env("TERMHOST_FIELDS", "1");
        self.user.run(&mut command);
        command
    }

    /// Starts `termhost mcp` with these flags.
    pub fn host(self: &Rc<Self>, flags: &[&str]) -> Agent {
        self.host_with(flags, &[])
    }

    /// Starts `termhost mcp` with these flags and variables.
    pub fn host_with(self: &Rc<Self>, flags: &[&str], env: &[(&str, &str)]) -> Agent {
        let host = Host::spawn(self, self.command().arg("mcp").args(flags).envs(env.to_vec()));
        host.initialize("2025-06-18");
        Agent::new(host)
    }

    /// Writes a file, by default in the workspace, that belongs to the scene's user.
    pub fn file(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.workspace.join(path);
        fs::write(&path, content).unwrap();
        self.user.own(&path);
        path
    }

    /// Makes a folder, by default in the workspace, that belongs to the scene's user.
    pub fn folder(&self, path: impl AsRef<Path>) -> PathBuf {
        let path = self.workspace.join(path);
        fs::create_dir(&path).unwrap();
        self.user.own(&path);
        path
    }

    #[track_caller]
    pub fn content(&self, path: impl AsRef<Path>) -> String {
        fs::read_to_string(self.workspace.join(path)).unwrap()
    }

    pub fn exists(&self, path: impl AsRef<Path>) -> bool {
        self.workspace.join(path).exists()
    }

    /// Lets one [`GATE`] end.
    pub fn open_gate(&self) {
        // Nothing may be done to it afterwards, as it may already be gone.
        fs::write(self.workspace.join("gate"), "").unwrap();
    }
}

/// The target folder may be closed to other users.
fn copy_binary(folder: &Path) -> PathBuf {
    let copy = folder.join("termhost-binary");
    // A file that this process wrote could still be open in another test's child, and so busy.
    if fs::hard_link(BINARY, &copy).is_err() {
        assert!(Command::new("cp").arg(BINARY).arg(&copy).status().unwrap().success());
    }
    copy
}
