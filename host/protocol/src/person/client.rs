//! One stream of messages across all running hosts.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::time::Duration;

use anyhow::{Result, bail};
use termhost_types::Failure;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Interval, MissedTickBehavior};
use tokio_util::task::AbortOnDropHandle;

use super::link::{Link, News, Remote};
use crate::hosts::Hosts;
use crate::message::{Change, Message, Posted, Request, Terminal};
use crate::role::Role;

const SCAN_PERIOD: Duration = Duration::from_millis(250);
/// A host that has missed several pulses hangs. Scans are counted, since those stop while the
/// caller is too slow to take any message.
const SILENT_SCANS: u32 = 16;
/// How long the hosts get to act on the last requests.
const PARTING_LIMIT: Duration = Duration::from_secs(3);

/// Whose hosts to reach.
pub struct Target {
    /// Those of this machine.
    pub hosts: Hosts,
    /// The machine whose hosts to reach in their place.
    pub remote: Option<Remote>,
}

/// Dropping it gives control back, but does not end secret input.
pub struct Client {
    hosts: BTreeMap<String, Host>,
    /// `None` over ssh, where the far end looks for hosts.
    local: Option<Hosts>,
    scan: Interval,
    /// The hosts that are connected, or being connected to.
    known: HashSet<String>,
    joining: JoinSet<(String, Result<Option<Link>>)>,
    reporter: mpsc::Sender<News>,
    news: mpsc::Receiver<News>,
    ready: VecDeque<Message>,
    attending: bool,
    /// What was last said of the hosts.
    roll: Option<(usize, Vec<String>)>,
}

struct Host {
    link: AbortOnDropHandle<()>,
    requests: mpsc::UnboundedSender<Request>,
    terminals: Vec<Terminal>,
    questions: Vec<Posted>,
    scans_since_news: u32,
}

impl Client {
    /// Succeeds once a host has accepted this process as the person.
    /// The first message is then [`Message::Terminals`]. Hosts that start later join in.
    pub async fn connect(target: &Target) -> Result<Self> {
        termhost_os::socket::check_support("--person")?;
        target.hosts.check_admission(Role::Person)?;
        let (reporter, news) = mpsc::channel(1);
        let mut scan = tokio::time::interval(SCAN_PERIOD);
        scan.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut client = Self {
            hosts: BTreeMap::new(),
            local: target.remote.is_none().then(|| target.hosts.clone()),
            scan,
            known: HashSet::new(),
            joining: JoinSet::new(),
            reporter,
            news,
            ready: VecDeque::new(),
            attending: false,
            roll: None,
        };
        match &target.remote {
            Some(remote) => client.adopt(remote.machine.clone(), Link::over_ssh(remote).await?),
            None => client.join_local_hosts().await?,
        }
        client.announce_terminals();
        Ok(client)
    }

    /// Passes a request to the host that it concerns. Never waits.
    pub fn send(&mut self, request: Request) {
        self.attending |= matches!(request, Request::Attend);
        let concerned = |host: &&Host| request.key().is_none_or(|key| host.has(key));
        for host in self.hosts.values().filter(concerned) {
            // If the link has ended, that news is on its way.
            let _ = host.requests.send(request.clone());
        }
    }

    /// Safe to cancel. A caller that is slow gets fewer frames. Fails only when ssh ends.
    pub async fn next(&mut self) -> Result<Message> {
        loop {
            if let Some(message) = self.ready.pop_front() {
                return Ok(message);
            }
            if self.local.is_none() && self.hosts.is_empty() {
                bail!("the ssh connection has ended");
            }
            tokio::select! {
                Some(news) = self.news.recv() => self.hear(news),
                Some(Ok((name, link))) = self.joining.join_next() => self.join_late(name, link),
                // A folder that cannot be read now has no new hosts.
                _ = self.scan.tick() => {
                    let _ = self.look_for_hosts();
                    self.call_roll();
                }
            }
        }
    }

    /// Leaves, once the hosts have acted on all that was sent.
    pub async fn finish(mut self) {
        // A link ends its connection once it has passed on all requests, and their sender is gone.
        let _links = Vec::from_iter(self.hosts.into_values().map(|host| host.link));
        drop(self.reporter);
        let all_ended = async { while self.news.recv().await.is_some() {} };
        let _ = tokio::time::timeout(PARTING_LIMIT, all_ended).await;
    }

    async fn join_local_hosts(&mut self) -> Result<()> {
        self.look_for_hosts()?;
        let mut failure = None;
        while let Some(joined) = self.joining.join_next().await {
            match joined? {
                (name, Ok(Some(link))) => self.adopt(name, link),
                (name, outcome) => {
                    self.known.remove(&name);
                    failure = outcome.err().or(failure);
                }
            }
        }
        if self.hosts.is_empty() {
            return Err(failure.unwrap_or_else(|| no_host().into()));
        }
        Ok(())
    }

    fn look_for_hosts(&mut self) -> Result<()> {
        let Some(local) = &self.local else { return Ok(()) };
        for name in local.names()? {
            if self.known.insert(name.clone()) {
                let local = local.clone();
                self.joining.spawn(async move {
                    let link = Link::local(&local, &name).await;
                    (name, link)
                });
            }
        }
        Ok(())
    }

    fn join_late(&mut self, name: String, link: Result<Option<Link>>) {
        let Ok(Some(link)) = link else {
            self.known.remove(&name);
            return;
        };
        self.announce(&link.terminals, &Change::Opened);
        self.adopt(name, link);
        self.announce_terminals();
    }

    fn adopt(&mut self, name: String, link: Link) {
        let (requests, to_send) = mpsc::unbounded_channel();
        if self.attending {
            let _ = requests.send(Request::Attend);
        }
        let terminals = link.terminals.clone();
        let running = tokio::spawn(link.run(name.clone(), to_send, self.reporter.clone()));
        let link = AbortOnDropHandle::new(running);
        let host = Host { link, requests, terminals, questions: Vec::new(), scans_since_news: 0 };
        self.hosts.insert(name, host);
    }

    fn hear(&mut self, (name, message): News) {
        let Some(host) = self.hosts.get_mut(&name) else { return };
        host.scans_since_news = 0;
        match message {
            Some(Message::Pulse) => {}
            Some(Message::Terminals { terminals }) => {
                host.terminals = terminals;
                self.announce_terminals();
            }
            Some(Message::Questions { questions }) => {
                host.questions = questions;
                self.announce_questions();
            }
            Some(Message::Event(event)) if event.change == Change::Closed => {
                host.terminals.retain(|terminal| terminal.key != event.key);
                self.ready.push_back(Message::Event(event));
                self.announce_terminals();
            }
            Some(message) => self.ready.push_back(message),
            None => {
                self.known.remove(&name);
                // A host's terminals end with it, but those beyond a broken ssh link live on.
                if let Some(host) = self.hosts.remove(&name).filter(|_| self.local.is_some()) {
                    self.announce(&host.terminals, &Change::Closed);
                    self.announce_terminals();
                    self.announce_questions();
                }
            }
        }
    }

    /// Over ssh, the far end does this.
    fn call_roll(&mut self) {
        self.hosts
            .values_mut()
            .for_each(|it| it.scans_since_news = it.scans_since_news.saturating_add(1));
        let silent = self.hosts.iter().filter(|(_, host)| host.scans_since_news > SILENT_SCANS);
        let (running, silent) =
            (self.hosts.len(), Vec::from_iter(silent.map(|(name, _)| name.clone())));
        let former = self.roll.replace((running, silent.clone()));
        if self.local.is_some() && former != self.roll {
            self.ready.push_back(Message::Hosts { running, silent });
        }
    }

    fn announce(&mut self, terminals: &[Terminal], change: &Change) {
        self.ready.extend(terminals.iter().map(|it| Message::Event(it.event(change.clone()))));
    }

    fn announce_terminals(&mut self) {
        let terminals = self.hosts.values().flat_map(|host| host.terminals.clone()).collect();
        self.ready.push_back(Message::Terminals { terminals });
    }

    fn announce_questions(&mut self) {
        let questions = self.hosts.values().flat_map(|host| host.questions.clone()).collect();
        self.ready.push_back(Message::Questions { questions });
    }
}

impl Host {
    fn has(&self, key: &str) -> bool {
        self.terminals.iter().any(|it| it.key == key)
            || self.questions.iter().any(|it| it.key == key)
    }
}

fn no_host() -> Failure {
    Failure::new(
        "no_host",
        "no running server lets a person in. Start one with --person (in DSH, the setting \
         `person`), under the same user and TERMHOST_HOME",
    )
}
