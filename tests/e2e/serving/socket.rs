//! Who may use the socket, and what may come over it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::{UnixListener, UnixStream};

use super::rig::{Call, Serve, call, send, socket};
use crate::support::{DEADLINE, Scene, Seat, json, needs, skip};

#[test]
fn no_terminal_can_use_it() {
    needs!("python3");
    for scene in Scene::for_each_user() {
        let binary = scene.command().get_program().display().to_string();
        for mode in ["read-only", "workspace-write", "danger-full-access"] {
            let _server = Serve::with_terminal(&scene, &["--mode", mode]);
            let socket = socket(&scene).unwrap();
            assert_eq!(fs::metadata(socket.parent().unwrap()).unwrap().mode() & 0o777, 0o700);
            send(&scene, &format!("setsid -fw {binary} call terminal_list"))
                .reply()
                .has("not_granted");

            // `call` refuses before it connects, so this asks the server itself.
            let greet = "print(s.makefile().readline())";
            let script = format!(
                "import socket\ns = socket.socket(socket.AF_UNIX)\ns.connect({socket:?})\n{greet}"
            );
            scene.file("greet.py", script);
            let reply = send(&scene, "PATH=/usr/bin:$PATH python3 greet.py").reply();
            let is_refused =
                ["not_granted", "FileNotFoundError"].map(|it| reply.output().contains(it));
            reply.expect(is_refused.contains(&true), "a refusal, or no socket to be seen");
        }
    }
}

#[test]
fn the_persons_programs_pass_it_by() {
    let scene = Scene::new();
    let _server = Serve::with_terminal(&scene, &[]);
    assert_eq!(Seat::attach(&scene, &["main"]).leaves("--person").code(), Some(1));
    send(&scene, "true").reply().exits(0);
}

#[test]
fn junk_is_refused_and_costs_no_terminal() {
    let scene = Scene::new();
    let _server = Serve::with_terminal(&scene, &[]);
    let line = |text: &str| format!("{text}\n").into_bytes();
    for (junk, code) in [
        (b"\xff\0\n".to_vec(), "invalid_argument"),
        (line(r#"{"type":"call","tool":7}"#), "invalid_argument"),
        (line(r#"{"type":"answer","key":"/1","reply":{"kind":"allow"}}"#), "invalid_argument"),
        // A caller is not the person.
        (line(r#"{"type":"attend"}"#), "invalid_argument"),
        (
            line(&format!(r#"{{"type":"call","arguments":{}"#, "[".repeat(99_999))),
            "invalid_argument",
        ),
        (vec![b' '; 33 << 20], "limit_reached"),
    ] {
        let mut stream = UnixStream::connect(socket(&scene).unwrap()).unwrap();
        stream.set_read_timeout(Some(DEADLINE)).unwrap();
        stream.set_write_timeout(Some(DEADLINE)).unwrap();
        stream.write_all(&junk).unwrap();
        let reply = BufReader::new(stream).lines().nth(1).unwrap().unwrap();
        assert!(reply.contains(code), "{reply}");
    }
    let _silent = UnixStream::connect(socket(&scene).unwrap()).unwrap();
    send(&scene, "echo alive").reply().shows("alive");
}

#[test]
fn a_server_that_cannot_be_reached_is_not_bypassed() {
    let scene = Scene::new();
    let _server = Serve::ready(&mut scene.command(), &[]);
    fs::remove_file(socket(&scene).unwrap()).unwrap();
    call(&scene, "terminal_list", json!({})).refused("failed", "cannot be reached");
}

#[test]
fn another_version_is_named_as_the_cause() {
    let scene = Scene::new();
    let _server = Serve::ready(&mut scene.command(), &[]);
    let listener = stand_in(&scene);
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        writeln!(stream, "{}", json!({ "type": "welcome", "version": 0 })).unwrap();
    });
    call(&scene, "terminal_list", json!({})).refused("failed", "another version");
}

#[test]
fn another_users_socket_is_not_trusted() {
    let [_, scene] = &Scene::for_each_user()[..] else { return skip("it takes root") };
    let _server = Serve::ready(&mut scene.command(), &[]);
    let _roots = stand_in(scene);
    Call::begin(&mut scene.command(), "terminal_list", json!({}))
        .reply()
        .refused("failed", "another user's");
}

/// Puts a socket of this process in the place of the server's.
fn stand_in(scene: &Scene) -> UnixListener {
    let path = socket(scene).unwrap();
    fs::remove_file(&path).unwrap();
    let listener = UnixListener::bind(&path).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o777)).unwrap();
    listener
}
