//! The calls in flight.
//!
//! rmcp runs each request in a task of its own, and tasks start in any order. So requests are
//! admitted here first, in the order they arrived. Otherwise a release could miss an open sent
//! just before it, and a send could find its terminal held by one that was already cancelled.

use std::sync::{Arc, Weak};

use rmcp::ErrorData;
use rmcp::model::{CustomRequest, JsonObject, RequestId};
use termhost_types::{Caller, Failure};
use tokio_util::sync::CancellationToken;

use super::agents::Agents;
use crate::host::{MAX_CALLS, too_many_calls};

/// Hands out a [`Ticket`] for each call and release.
pub struct Calls {
    agents: Agents,
    tickets: Vec<Weak<Ticket>>,
    server_stop: CancellationToken,
}

/// What is decided about a tool call as it arrives.
pub type Call = Result<(Caller, Arc<Ticket>), Failure>;
/// The same, about a release.
pub type Release = Result<Arc<Ticket>, ErrorData>;

/// A request's place among those in flight, held until it is dropped.
pub struct Ticket {
    id: RequestId,
    pub owner: String,
    /// Set when the request is on its way out. The owner's later requests wait for it to go.
    ending: CancellationToken,
    ended: CancellationToken,
    /// The `ended` of each request that this one waits for.
    after: Vec<CancellationToken>,
}

impl Calls {
    /// Every call is told to end when `server_stop` is cancelled.
    pub fn new(agents: Agents, server_stop: CancellationToken) -> Self {
        Self { agents, tickets: Vec::new(), server_stop }
    }

    /// Admits the tool call that carries `meta`.
    pub fn call(&mut self, id: &RequestId, meta: &JsonObject) -> Call {
        let caller = self.agents.caller(meta)?;
        if self.in_flight().filter(|ticket| !ticket.ending.is_cancelled()).count() >= MAX_CALLS {
            return Err(too_many_calls());
        }
        let ticket = self.issue(id, &caller.owner);
        Ok((caller, ticket))
    }

    /// Admits a release, even at the limit, and tells the owner's calls to end.
    pub fn release(&mut self, id: &RequestId, request: &CustomRequest) -> Release {
        let owner = self.agents.released(request)?;
        self.end(|ticket| ticket.owner == owner);
        let ticket = self.issue(id, &owner);
        ticket.ending.cancel();
        Ok(ticket)
    }

    /// Tells the call with this id to end, if it is still in flight.
    pub fn cancel(&self, id: &RequestId) {
        self.end(|ticket| ticket.id == *id);
    }

    fn end(&self, chosen: impl Fn(&Ticket) -> bool) {
        self.in_flight().filter(|ticket| chosen(ticket)).for_each(|ticket| ticket.ending.cancel());
    }

    fn issue(&mut self, id: &RequestId, owner: &str) -> Arc<Ticket> {
        self.tickets.retain(|ticket| ticket.strong_count() > 0);
        let ending = self.in_flight().filter(|it| it.owner == owner && it.ending.is_cancelled());
        let ticket = Arc::new(Ticket {
            id: id.clone(),
            owner: owner.to_owned(),
            ending: self.server_stop.child_token(),
            ended: CancellationToken::new(),
            after: ending.map(|ticket| ticket.ended.clone()).collect(),
        });
        self.tickets.push(Arc::downgrade(&ticket));
        ticket
    }

    fn in_flight(&self) -> impl Iterator<Item = Arc<Ticket>> {
        self.tickets.iter().filter_map(Weak::upgrade)
    }
}

impl Ticket {
    /// Waits for the owner's earlier requests that were ending when this one arrived.
    pub async fn turn(&self) {
        for earlier in &self.after {
            earlier.cancelled().await;
        }
    }

    /// Does `work` in its turn. Gives `None` once the request is cancelled, its owner is released
    /// or the server stops.
    pub async fn run<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let in_turn = async {
            self.turn().await;
            work.await
        };
        tokio::select! {
            biased;
            () = self.ending.cancelled() => None,
            done = in_turn => Some(done),
        }
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.ended.cancel();
    }
}
