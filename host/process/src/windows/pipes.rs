//! Threads that serve pipes, which Windows cannot poll. Each wakes an event when it has acted.

use std::io::{self, Read, Write};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use super::event::Event;

/// With the size of a read, this bounds what is held of a flood.
const QUEUED_READS: usize = 8;
const READ_BYTES: usize = 16 * 1024;

pub fn read_bytes(
    mut pipe: impl Read + Send + 'static,
    event: Arc<Event>,
) -> io::Result<Receiver<Vec<u8>>> {
    let mut buffer = vec![0; READ_BYTES];
    let next = move || {
        let length = pipe.read(&mut buffer).ok().filter(|&length| length > 0)?;
        Some(buffer[..length].to_vec())
    };
    read_with(next, event)
}

/// Passes on what `next` returns, up to the first `None`.
pub fn read_with<T: Send + 'static>(
    mut next: impl FnMut() -> Option<T> + Send + 'static,
    event: Arc<Event>,
) -> io::Result<Receiver<T>> {
    let (sender, receiver) = sync_channel(QUEUED_READS);
    thread::Builder::new().spawn(move || {
        while let Some(item) = next() {
            // Reading goes on with nobody to take it: ConPTY does not close until it is drained.
            let _ = sender.send(item);
            event.wake();
        }
        drop(sender);
        event.wake();
    })?;
    Ok(receiver)
}

pub fn write_bytes(
    mut pipe: impl Write + Send + 'static,
    event: Arc<Event>,
) -> io::Result<SyncSender<Vec<u8>>> {
    let (sender, receiver) = sync_channel::<Vec<u8>>(1);
    thread::Builder::new().spawn(move || {
        receiver.into_iter().try_for_each(|bytes| {
            event.wake();
            pipe.write_all(&bytes)
        })
    })?;
    Ok(sender)
}
