//! What a terminal is doing, worked out from events and the time alone.
//!
//! A [`Session`] touches no terminal and reads no clock. Its owner gives it each [`Event`] with the
//! time, performs each [`Action`], writes what is [outgoing](Session::outgoing), and sends a
//! [`Event::Tick`] after the others and at each [deadline](Session::deadline).
//!
//! `state` holds the session, and each module that adds methods to it has one job. The modules that
//! `state` is built from know nothing of it.

mod activity;
mod approach;
mod audience;
mod calls;
mod commands;
mod echo_test;
mod editor;
mod guard;
mod keyboard;
mod log;
mod message;
mod nest;
mod nested;
mod news;
mod observe;
mod person;
mod presence;
mod renewal;
mod row;
mod secret;
mod signal;
mod state;
mod step;
mod timing;
mod tracker;
mod typing;
mod verdict;
mod wait;
mod waiter;

pub use message::{
    Action, Answer, Aside, Call, CallId, Content, Details, Event, Gesture, History, Pick, Placed,
    Sight,
};
pub use state::{Session, Start};
