//! `termhost attach`: a terminal, live, in the person's own.
//!
//! Nothing that a host sends is written as it came. Each view makes a `Picture` from
//! cells and plain text, and only that reaches the screen.

mod app;
pub mod events;
mod key;
mod picker;
mod picture;
mod prompt;
mod scrollback;
mod viewport;
mod watch;

use std::io::{self, IsTerminal, Read, Write};
use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use termhost_os::Executor;
use termhost_os::signals::{self, Signals};
use termhost_os::tty::{self, RawMode};
use termhost_protocol::person::{Client, Target};
use termhost_protocol::{Message, Request};
use tokio::io::AsyncWriteExt;
use tokio::sync::{mpsc, watch as latest};

use self::app::App;
use self::picture::Picture;

/// To the alternate screen, with no wrapping, so that a character of doubtful width moves no row.
const ENTER: &str = "\x1b[?1049h\x1b[?7l";
/// Also resets what a picture may set: colours, the cursor, cursor keys, the keypad and pastes.
const LEAVE: &str = "\x1b[m\x1b[?7h\x1b[?25h\x1b[?1l\x1b>\x1b[?2004l\x1b[?1049l";
/// How long leaving waits for a terminal that takes no output.
const LEAVE_LIMIT: Duration = Duration::from_secs(1);

/// Shows the terminal called `name`, or a list. `say` prints the parting words.
pub fn run(target: &Target, name: Option<&str>, say: impl Fn(&str) -> Result<()>) -> Result<()> {
    let executor = Executor::inline()?;
    let mut client = executor.block_on(Client::connect(target))?;
    let Message::Terminals { terminals } = executor.block_on(client.next())? else {
        bail!("the host did not list its terminals");
    };
    let mut app = App::new(terminals, name)?;
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "attach needs a terminal on stdin and stdout. A program can follow `termhost events`"
    );

    let catch = async { io::Result::Ok((signals::leave_screen()?, Signals::repaint()?)) };
    let (leave, repaint) = executor.block_on(catch).context("cannot catch signals")?;
    let screen = Screen::take().context("cannot take over this terminal")?;
    let farewell = executor.block_on(async {
        let farewell = attend(&mut app, &mut client, leave, repaint).await;
        client.finish().await;
        farewell
    });
    // The last picture must be out before the screen is given back.
    executor.finish_within(LEAVE_LIMIT);
    drop(screen);
    if app.is_secret() {
        say("Secret input is still on. Attach again to end it.")?;
    }
    say(farewell?)
}

async fn attend(
    app: &mut App,
    client: &mut Client,
    leave: impl Future<Output = ()>,
    mut repaint: Signals,
) -> Result<&'static str> {
    let mut keyboard = keyboard()?;
    let (pictures, to_paint) = latest::channel(Picture::default());
    let (mut painting, mut leave) = (pin!(paint(to_paint)), pin!(leave));
    let mut repaints = 0;
    client.send(Request::Attend);
    loop {
        app.requests.drain(..).for_each(|request| client.send(request));
        if let Some(farewell) = app.farewell {
            return Ok(farewell);
        }
        pictures.send_replace(Picture { repaints, ..app.draw(tty::size()) });
        tokio::select! {
            keys = keyboard.recv() => app.typed(&keys.context("this terminal has closed")?),
            message = client.next() => app.hear(message?),
            () = repaint.next() => repaints += 1,
            () = &mut leave => bail!("detached by a signal"),
            Err(error) = &mut painting => return Err(error).context("cannot write to this terminal"),
        }
    }
}

/// Paints the newest picture, so a slow terminal skips some and holds up no key or signal.
async fn paint(mut pictures: latest::Receiver<Picture>) -> io::Result<()> {
    let (mut output, mut shown) = (tokio::io::stdout(), None);
    while pictures.changed().await.is_ok() {
        let picture = pictures.borrow_and_update().clone();
        output.write_all(picture.painted_over(shown.as_ref()).as_bytes()).await?;
        output.flush().await?;
        shown = Some(picture);
    }
    Ok(())
}

/// A thread of its own reads the keys, since nothing can interrupt that read.
fn keyboard() -> io::Result<mpsc::Receiver<Vec<u8>>> {
    let (typed, keys) = mpsc::channel(1);
    std::thread::Builder::new().spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = io::stdin().read(&mut buffer)
            && typed.blocking_send(buffer[..count].to_vec()).is_ok()
        {}
    })?;
    Ok(keys)
}

/// The use of the person's terminal. Dropping it restores the terminal, in a panic too.
struct Screen {
    _raw: RawMode,
}

impl Screen {
    fn take() -> io::Result<Self> {
        let screen = Self { _raw: RawMode::enter()? };
        write_now(ENTER).map(|()| screen)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let (done, written) = std::sync::mpsc::channel();
        let _ = std::thread::Builder::new().spawn(move || done.send(write_now(LEAVE)));
        let _ = written.recv_timeout(LEAVE_LIMIT);
    }
}

fn write_now(sequences: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(sequences.as_bytes()).and_then(|()| output.flush())
}
