//! The warden's own process. It has one thread, so that it can fork.
//!
//! It ends when its link to the host closes, so it does the same whether the host asked or died.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::{Duration, Instant};

use nix::sys::select::{FdSet, pselect};
use nix::sys::signal::{SigHandler, SigSet, Signal as Caught};
use nix::sys::time::TimeSpec;
use nix::unistd::{ForkResult, fork};
use rustix::process::{Signal, WaitOptions};
use termhost_os::programs::own_program;
use termhost_sandbox::{Backend, Confinement};

use super::keeper;
use super::link::{Enclosures, Order, Report, Role, receive_with, send_with};
use crate::helper::{receive, send};
use crate::posix::signal;
use crate::system;

/// Longer than a keeper takes to end everything, or to give up.
const KEEPER_PATIENCE: Duration = Duration::from_secs(5);

struct Ward {
    pid: u32,
    /// A keeper's, on which the host is told once all its processes are gone.
    link: Option<UnixStream>,
}

pub fn serve() -> io::Result<()> {
    system::become_reaper(c"term-warden")?;
    system::close_inherited();
    // Signals meant for the host, or for everything of that name, must leave it to its job.
    let _ = rustix::process::setsid();
    for signal in [Caught::SIGHUP, Caught::SIGINT, Caught::SIGQUIT, Caught::SIGTERM] {
        set_handler(signal, SigHandler::SigIgn)?;
    }
    let link = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let null = File::options().read(true).write(true).open("/dev/null")?;
    rustix::stdio::dup2_stdout(&null)?;
    let mounts = system::mount_namespace();
    let folder = match receive::<Role<Backend, Confinement>>(&link)? {
        Role::Commons(backend, folder) => {
            backend.map_or(Ok(()), |it| it.enter()).map(|()| Some(folder))?
        }
        Role::Realm(confinement, sockets) => confinement.enter(&sockets).map(|()| None)?,
    };
    rustix::stdio::dup2_stdin(&null)?;
    rustix::stdio::dup2_stderr(&null)?;
    send_with(&link, &std::process::id(), mounts.as_ref().map(AsFd::as_fd).as_slice())?;
    drop((null, mounts));

    let outcome = take_orders(link);
    system::sweep_all_but(&[]);
    let _ = folder.map(|it| termhost_os::files::remove_tree(&it));
    outcome
}

fn take_orders(link: UnixStream) -> io::Result<()> {
    extern "C" fn wake(_: i32) {}
    set_handler(Caught::SIGCHLD, SigHandler::Handler(wake))?;
    SigSet::from(Caught::SIGCHLD).thread_block()?;
    let mut wards = Vec::new();
    loop {
        reap(&mut wards);
        let mut readable = FdSet::new();
        readable.insert(link.as_fd());
        if pselect(None, &mut readable, None, None, None, &SigSet::empty()).is_err() {
            continue;
        }
        let Ok((order, enclosures)) = receive_with::<Order>(&link) else { break };
        let is_keeper = matches!(order, Order::Keep);
        // SAFETY: this process has one thread. If it fails, the host finds the child's link closed.
        match unsafe { fork() } {
            Ok(ForkResult::Child) => {
                drop((link, wards));
                std::process::exit(carry_out(order, enclosures).is_err().into());
            }
            Ok(ForkResult::Parent { child }) => {
                let link = enclosures.descriptors.into_iter().next().filter(|_| is_keeper);
                wards
                    .push(Ward { pid: child.as_raw().cast_unsigned(), link: link.map(Into::into) });
            }
            Err(_) => {}
        }
    }
    signal(wards.iter().map(|ward| ward.pid), &[Signal::CONT]);
    let deadline = Instant::now() + KEEPER_PATIENCE;
    while let Some(left) =
        deadline.checked_duration_since(Instant::now()).filter(|_| !wards.is_empty())
    {
        let _ = pselect(None, None, None, None, &TimeSpec::from(left), &SigSet::empty());
        reap(&mut wards);
    }
    Ok(())
}

fn carry_out(order: Order, enclosures: Enclosures) -> io::Result<()> {
    set_handler(Caught::SIGCHLD, SigHandler::SigDfl)?;
    SigSet::empty().thread_set_mask()?;
    let link = |[link]: [OwnedFd; 1]| UnixStream::from(link);
    match order {
        Order::Keep => keeper::keep(&link(enclosures.exactly()?)),
        Order::Nest(words) => {
            let ([link, stderr], [program, arguments @ ..]) = (enclosures.exactly()?, &words[..])
            else {
                return Ok(());
            };
            let mut command = Command::new(program);
            command.args(arguments).stdin(link).stdout(File::open(own_program()?)?).stderr(stderr);
            let error = command.exec();
            eprintln!("cannot run {}: {error}", program.display());
            Err(error)
        }
        Order::Mount(mut layers) => {
            layers.retain(|layer| system::mount_layer(layer).is_ok());
            send(link(enclosures.exactly()?), &layers)
        }
        Order::Cover(rules) => {
            let [link, realm] = enclosures.exactly()?;
            send(
                UnixStream::from(link),
                &system::cover(realm.as_fd(), &rules).map_err(|it| it.to_string()),
            )
        }
    }
}

/// Whatever a ward that was killed has left comes to this process, which ends it.
fn reap(wards: &mut Vec<Ward>) {
    while let Ok(Some((child, status))) = rustix::process::wait(WaitOptions::NOHANG) {
        let Some(index) = wards.iter().position(|it| it.pid == child.as_raw_pid().cast_unsigned())
        else {
            continue;
        };
        let ward = wards.swap_remove(index);
        let sweep = || system::sweep_all_but(&Vec::from_iter(wards.iter().map(|it| it.pid)));
        let left_nothing = if status.exit_status() == Some(0) { Some(true) } else { sweep() };
        if let Some((link, left_nothing)) = ward.link.zip(left_nothing) {
            let _ = send(link, &Report::Gone(left_nothing));
        }
    }
}

fn set_handler(signal: Caught, handler: SigHandler) -> io::Result<()> {
    // SAFETY: the one handler that is ever given does nothing.
    Ok(unsafe { nix::sys::signal::signal(signal, handler) }.map(drop)?)
}
