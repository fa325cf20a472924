//! A person's terminal: a real PTY, and the screen that its output draws.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{MasterPty, PtySize};
use rustix::fs::{Mode, OFlags};
use rustix::termios::tcgetattr;

use super::{DEADLINE, Scene, until};

const MENU: &str = "\x1d";

pub struct Seat {
    pub child: Child,
    keyboard: Box<dyn Write + Send>,
    /// All that the program has written.
    output: Arc<Mutex<Vec<u8>>>,
    tty: File,
    modes_before: String,
    size: PtySize,
    _pty: Box<dyn MasterPty + Send>,
}

impl Seat {
    pub fn attach(scene: &Scene, words: &[&str]) -> Self {
        Self::run(scene.command().arg("attach").args(words))
    }

    /// Runs a [`Scene::command`] as a shell's foreground job: the PTY is its controlling terminal,
    /// so a typed Ctrl-C is a real SIGINT.
    pub fn foreground(command: &Command) -> Self {
        // It execs, so `child` is the program itself.
        let mut leader = Command::new(which::which("setsid").unwrap());
        // The tests themselves may run under nohup.
        leader.arg("--ctty").arg(which::which("env").unwrap()).arg("--default-signal");
        leader.arg(command.get_program()).args(command.get_args());
        leader
            .env_clear()
            .envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
        Self::run(leader.current_dir(command.get_current_dir().unwrap()))
    }

    /// Smaller than an agent's terminal, as a person's often is.
    pub fn run(command: &mut Command) -> Self {
        let size = PtySize { rows: 24, cols: 100, ..PtySize::default() };
        let pair = portable_pty::native_pty_system().openpty(size).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let name = pair.master.tty_name().unwrap();
        let tty = File::from(rustix::fs::open(name, flags, Mode::empty()).unwrap());
        let modes_before = modes(&tty);
        let end = || tty.try_clone().unwrap();
        let child = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();

        let output = Arc::<Mutex<Vec<u8>>>::default();
        let (mut reader, written) = (pair.master.try_clone_reader().unwrap(), output.clone());
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                written.lock().unwrap().extend(&buffer[..count]);
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self { child, keyboard, output, tty, modes_before, size, _pty: pair.master }
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Presses Ctrl-], and then `key`.
    pub fn chooses(&mut self, key: &str) -> &mut Self {
        self.types(MENU).types(key)
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let started = Instant::now();
        loop {
            let shown = self.screen().contents();
            if shown.contains(text) {
                return self;
            }
            assert!(started.elapsed() < DEADLINE, "the person never saw {text:?}:\n{shown}");
            thread::sleep(Duration::from_millis(20));
        }
    }

    pub fn screen(&self) -> vt100::Screen {
        let [rows, cols] = [self.size.rows, self.size.cols].map(|it| NonZeroU16::new(it).unwrap());
        let mut parser = vt100::Parser::new(rows, cols, 0);
        parser.process(self.output().as_bytes());
        parser.screen().clone()
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap()).into_owned()
    }

    /// Waits for the program to say this and exit, and checks that the terminal is as it was.
    #[track_caller]
    pub fn leaves(&mut self, saying: &str) -> ExitStatus {
        self.sees(saying);
        until("the program exits", || self.child.try_wait().unwrap().is_some());
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert!(!screen.bracketed_paste() && !screen.application_cursor());
        assert_eq!(modes(&self.tty), self.modes_before);
        self.child.wait().unwrap()
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn modes(tty: &File) -> String {
    format!("{:?}", tcgetattr(tty).unwrap())
}
