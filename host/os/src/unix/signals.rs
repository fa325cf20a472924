//! Signals. Each function catches its own from now on, and its future ends at the first of them.

use std::task::Poll;
use std::{future, io};

use libc::{
    SIGALRM, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2, SIGWINCH,
};
use tokio::signal::unix::{Signal, signal};

/// SIGTERM, SIGINT and SIGHUP.
pub fn stop() -> io::Result<impl Future<Output = ()>> {
    first_of([SIGTERM, SIGINT, SIGHUP])
}

/// As [`stop`], except that under `nohup` SIGHUP stays ignored.
pub fn stop_service() -> io::Result<impl Future<Output = ()>> {
    first_of([SIGTERM, SIGINT].into_iter().chain(hangup_unless_ignored()))
}

/// As [`stop_service`], with SIGQUIT in place of SIGINT, which stops only the work in hand.
pub fn leave_prompt() -> io::Result<impl Future<Output = ()>> {
    first_of([SIGTERM, SIGQUIT].into_iter().chain(hangup_unless_ignored()))
}

/// All that would end or stop the process, and that another may send it on purpose.
pub fn leave_screen() -> io::Result<impl Future<Output = ()>> {
    first_of([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGALRM, SIGUSR1, SIGUSR2])
}

/// Signals that may come many times.
pub struct Signals(Vec<Signal>);

impl Signals {
    /// Those after which the screen may have been resized, or drawn over.
    pub fn repaint() -> io::Result<Self> {
        Self::catch([SIGWINCH, SIGCONT])
    }

    fn catch(numbers: impl IntoIterator<Item = libc::c_int>) -> io::Result<Self> {
        numbers.into_iter().map(|it| signal(it.into())).collect::<io::Result<_>>().map(Self)
    }

    /// Waits for one. Safe to cancel.
    pub async fn next(&mut self) {
        future::poll_fn(|context| {
            let has_come = self.0.iter_mut().any(|it| it.poll_recv(context).is_ready());
            if has_come { Poll::Ready(()) } else { Poll::Pending }
        })
        .await
    }
}

fn first_of(
    numbers: impl IntoIterator<Item = libc::c_int>,
) -> io::Result<impl Future<Output = ()>> {
    Signals::catch(numbers).map(|mut signals| async move { signals.next().await })
}

#[allow(unsafe_code)]
fn hangup_unless_ignored() -> Option<libc::c_int> {
    // SAFETY: zeros are a valid action. With no new action given, the call only writes to `current`.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, std::ptr::null(), &mut current);
        (current.sa_sigaction != libc::SIG_IGN).then_some(SIGHUP)
    }
}

/// Makes a write past the limit on a file's size fail, where it would end the process.
#[allow(unsafe_code)]
pub fn survive_file_size_limit() {
    // Programs that this one starts would inherit an ignored signal, but not a handler.
    extern "C" fn carry_on(_: libc::c_int) {}
    let handler: extern "C" fn(libc::c_int) = carry_on;
    // SAFETY: the handler does nothing, which is safe at any moment.
    unsafe { libc::signal(libc::SIGXFSZ, handler as libc::sighandler_t) };
}
