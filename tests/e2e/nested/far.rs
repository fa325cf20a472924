//! Another machine: a real sshd behind a slow link, with a made-up user in a container.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use crate::support::*;

/// Half of what the link adds to a round trip.
const DELAY: Duration = Duration::from_millis(100);

pub struct Far {
    /// That of the made-up user.
    pub home: PathBuf,
    connections: Arc<Mutex<Vec<(TcpStream, Child)>>>,
}

impl Far {
    /// Afterwards, `ssh -F config far` in the workspace logs in to `shell`.
    pub fn start(scene: &Scene, shell: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (port, folder) = (listener.local_addr().unwrap().port(), scene.outside.join("far"));
        scene.user_runs(&format!(
            r#"mkdir -p ~/far/home; touch ~/far/home/.zshrc
            for key in key ~/far/key; do ssh-keygen -qt ed25519 -N '' -f $key; done
            printf '%s\n' 'Host far' 'HostName 127.0.0.1' 'Port {port}' 'User guest' 'LogLevel info' \
                "IdentityFile $PWD/key" 'IdentityAgent none' 'UserKnownHostsFile /dev/null' \
                'StrictHostKeyChecking no' >config
            printf '%s\n' "HostKey $HOME/far/key" "AuthorizedKeysFile $PWD/key.pub" 'StrictModes no' \
                >~/far/config
            echo "guest:*:1000:1000::$HOME/far/home:$(command -v {shell})" >~/far/passwd
            echo guest:x:1000: >~/far/group"#
        ));
        let far = Self { home: folder.join("home"), connections: Arc::default() };
        let connections = Arc::clone(&far.connections);
        thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                let mut server = server(&folder).spawn().unwrap();
                relay(socket.try_clone().unwrap(), server.stdin.take().unwrap());
                relay(server.stdout.take().unwrap(), socket.try_clone().unwrap());
                connections.lock().unwrap().push((socket, server));
            }
        });
        far
    }

    /// Drops each connection, as a network does.
    pub fn cut(&self) {
        for (socket, mut server) in self.connections.lock().unwrap().drain(..) {
            let _ = (socket.shutdown(Shutdown::Both), server.kill(), server.wait());
        }
    }
}

impl Drop for Far {
    fn drop(&mut self) {
        self.cut();
    }
}

/// Serves one connection on its standard streams.
fn server(folder: &Path) -> Command {
    let mut command = Command::new("bwrap");
    command.args("--die-with-parent --unshare-user --unshare-pid --uid 1000 --gid 1000".split(' '));
    command.args("--bind / / --dev /dev --proc /proc".split(' '));
    for file in ["passwd", "group"] {
        command.arg("--ro-bind").args([folder.join(file), Path::new("/etc").join(file)]);
    }
    command.args(["/usr/sbin/sshd", "-i", "-f"]).arg(folder.join("config"));
    command.env_clear().env("PATH", "/usr/bin:/bin");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    command
}

fn relay(mut from: impl Read + Send + 'static, mut to: impl Write + Send + 'static) {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 1 << 16];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let _ = sender.send((Instant::now() + DELAY, buffer[..length].to_vec()));
        }
    });
    thread::spawn(move || {
        receiver.into_iter().try_for_each(|(due, bytes)| {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&bytes)
        })
    });
}
