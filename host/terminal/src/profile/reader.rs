//! Runs the user's login shell, unconfined, and ends all that its start-up files have started.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};
use std::{env, fs, io};

use termhost_os::programs::printed_word;
use termhost_process::{Console, KeeperNews, Plan, Waker, Warden};
use termhost_shell::{ANSWER_FOLDER, Inquiry};
use termhost_types::{Exit, Size};

use crate::environment::Variables;
use crate::folder::OwnerFolder;
use crate::hooks::random;
use crate::retired::KEEPER_PATIENCE;

const PATIENCE: Duration = Duration::from_secs(5);
/// The host's own may lead into the workspace, whose programs must not run outside the sandbox.
pub(super) const PLAIN_PATH: &str = "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin";
/// What a desktop gives a login shell. Others could make the files skip a step, or read a
/// workspace's.
const PASSED: &str = "DBUS_SESSION_BUS_ADDRESS DISPLAY LANG LOGNAME SSH_AUTH_SOCK TMPDIR USER \
    WAYLAND_DISPLAY XDG_RUNTIME_DIR ZDOTDIR";
/// They lead to start-up files, so they pass only if that is into a dot-folder of the home folder.
const PLACES: &str = "XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME";

/// What a shell has answered.
pub(super) struct Exports {
    pub variables: Variables,
    pub functions: Vec<Vec<u8>>,
}

pub(super) struct Reader {
    /// termhost's own folder.
    home: PathBuf,
    is_abandoned: AtomicBool,
    /// It has one only while it waits, since that takes descriptors.
    waker: Mutex<Weak<Waker>>,
}

impl Reader {
    pub fn new(home: &Path) -> Self {
        Self { home: home.into(), is_abandoned: false.into(), waker: Mutex::default() }
    }

    /// Ends the present inquiry, and any later one.
    pub fn abandon(&self) {
        self.is_abandoned.store(true, Ordering::SeqCst);
        self.waker.lock().ok().and_then(|it| it.upgrade()).inspect(|it| it.wake());
    }

    /// The inquiries of one host have [`PATIENCE`] between them, from `start`.
    pub fn ask(&self, inquiry: &Inquiry, start: Instant) -> Result<Exports, String> {
        let shell = inquiry.shell.display();
        let unable = |error: io::Error| format!("{shell} could not be asked: {error}");
        if self.is_abandoned.load(Ordering::SeqCst) {
            return Err("termhost is shutting down".into());
        }
        let folder = OwnerFolder::create(&self.home).map_err(unable)?;
        // It takes the folder with it.
        let warden = Arc::new(Warden::start(None, folder.path()).map_err(unable)?);
        let plan = plan(inquiry, folder.path()).map_err(unable)?;
        let exit = self.run(&warden, &plan, start + PATIENCE).map_err(unable)?;
        let entries = |name| {
            let listing = fs::read(folder.path().join(name)).unwrap_or_default();
            Vec::from_iter(listing.split(|&it| it == 0).filter(|it| !it.is_empty()).map(Vec::from))
        };
        let variables = entries(Inquiry::VARIABLES_FILE);
        match exit {
            Some(Exit::Code(0)) if !variables.is_empty() => Ok(Exports {
                variables: variables.iter().filter_map(|it| variable(it)).collect(),
                functions: entries(Inquiry::FUNCTIONS_FILE),
            }),
            Some(Exit::Code(code)) => Err(format!("{shell} exited early, with code {code}")),
            Some(Exit::Signal(signal)) => Err(format!("{shell} was ended by {signal}")),
            None => Err(format!("{shell} did not finish in {} s", PATIENCE.as_secs())),
        }
    }

    /// `None` if the shell has not ended by itself.
    fn run(
        &self,
        warden: &Arc<Warden>,
        plan: &Plan,
        deadline: Instant,
    ) -> io::Result<Option<Exit>> {
        let waker = Arc::new(Waker::new()?);
        self.waker.lock().iter_mut().for_each(|it| **it = Arc::downgrade(&waker));
        let mut console = Console::start(warden, plan, Size::default())?;
        let is_abandoned = || self.is_abandoned.load(Ordering::SeqCst);
        let news = await_news(&console, &waker, deadline, is_abandoned);
        if !matches!(news, Some(KeeperNews::Gone)) {
            console.hang_up();
            let deadline = Instant::now() + KEEPER_PATIENCE;
            while let Some(KeeperNews::ShellEnded(_)) =
                await_news(&console, &waker, deadline, || false)
            {}
        }
        console.finish();
        Ok(news.map(|news| match news {
            KeeperNews::ShellEnded(exit) => exit,
            KeeperNews::Gone => Exit::Signal("SIGKILL".into()),
        }))
    }
}

fn plan(inquiry: &Inquiry, folder: &Path) -> io::Result<Plan> {
    let home = env::home_dir().filter(|it| it.is_absolute()).unwrap_or_else(|| "/".into());
    let among =
        |names: &'static str| names.split(' ').filter_map(|it| Some((it, env::var_os(it)?)));
    let is_private = |(_, place): &(_, OsString)| {
        let inner = Path::new(place).strip_prefix(&home).map(Path::to_string_lossy);
        inner.is_ok_and(|it| it.starts_with('.') && !it.contains(".."))
    };
    let passed = among(PASSED).chain(among(PLACES).filter(is_private));
    let fixed = [
        ("HOME", home.clone().into()),
        ("PATH", PLAIN_PATH.into()),
        ("SHELL", inquiry.shell.clone().into()),
        ("TERM", "xterm-256color".into()),
        // Bash would cut the user's file to its default length.
        ("HISTFILE", OsString::new()),
        (ANSWER_FOLDER, folder.into()),
    ];
    Ok(Plan {
        program: Inquiry::PROGRAM.into(),
        arguments: inquiry.arguments(),
        variables: passed.chain(fixed).map(|(name, value)| (name.into(), value)).collect(),
        // In the workspace, direnv and the like would run its code.
        cwd: if home.is_dir() { home } else { "/".into() },
        is_detached: true,
        links: Vec::new(),
        mark: random()?,
    })
}

/// Drops what is printed meanwhile.
fn await_news(
    console: &Console,
    waker: &Waker,
    deadline: Instant,
    gives_up: impl Fn() -> bool,
) -> Option<KeeperNews> {
    while !gives_up() {
        let left = deadline.checked_duration_since(Instant::now())?;
        if console.wait(waker, false, Some(left)).keeper {
            return Some(console.keeper_news());
        }
        console.read(&mut [0; 4096]);
    }
    None
}

fn variable(entry: &[u8]) -> Option<(OsString, OsString)> {
    let (name, value) = entry.split_at(entry.iter().position(|&byte| byte == b'=')?);
    Some((printed_word(name), printed_word(&value[1..])))
}
