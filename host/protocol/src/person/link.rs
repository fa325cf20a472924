//! One connection of a client: to a host's socket, or through ssh to another machine's relay.

use std::process::Stdio;

use anyhow::{Context, Result, bail};
use termhost_os::{Input, Output};
use tokio::io::AsyncWriteExt;
use tokio::process::{Child, Command};
use tokio::sync::mpsc;

use crate::greeting::{GREETING_LIMIT, welcomed};
use crate::hosts::Hosts;
use crate::lines::{self, Reader};
use crate::message::{Message, Request, Terminal};
use crate::role::Role;

/// Another machine.
pub struct Remote {
    /// As `ssh` takes it.
    pub machine: String,
    /// How its shell runs termhost.
    pub termhost: String,
}

/// A connection whose far end has accepted this process as the person.
pub struct Link {
    /// As they were at the start.
    pub terminals: Vec<Terminal>,
    input: Reader,
    output: Output,
    ssh: Option<Child>,
}

/// A link's name, and what its far end said. `None` is the link's end.
pub type News = (String, Option<Message>);

impl Link {
    /// `None` if that host is gone.
    pub async fn local(hosts: &Hosts, name: &str) -> Result<Option<Self>> {
        let Some((input, output)) = hosts.connect(name).await? else { return Ok(None) };
        tokio::time::timeout(GREETING_LIMIT, Self::greeted(input, output))
            .await
            .with_context(|| format!("the host {name} does not answer"))?
    }

    /// It has no time limit, since ssh may be asking for a password.
    pub async fn over_ssh(Remote { machine, termhost }: &Remote) -> Result<Self> {
        let mut ssh = Command::new("ssh")
            .args(["-T", "-o", "ServerAliveInterval=15", "--", machine, termhost, "relay"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .context("cannot run ssh")?;
        let (input, output) =
            ssh.stdout.take().zip(ssh.stdin.take()).context("ssh has no pipes")?;
        let Some(link) = Self::greeted(Box::new(input), Box::new(output)).await? else {
            bail!(
                "`ssh {machine} {termhost}` gave no answer. If termhost is not on the PATH there, \
                 name it with --remote-command"
            );
        };
        Ok(Self { ssh: Some(ssh), ..link })
    }

    async fn greeted(input: Input, output: Output) -> Result<Option<Self>> {
        let Some(mut input) = welcomed(input, Role::Person).await? else { return Ok(None) };
        Ok(match input.read().await {
            Ok(Some(Message::Terminals { terminals })) => {
                Some(Self { terminals, input, output, ssh: None })
            }
            _ => None,
        })
    }

    /// Carries both directions, each at its own pace, until the far end closes.
    pub async fn run(
        self,
        name: String,
        mut requests: mpsc::UnboundedReceiver<Request>,
        news: mpsc::Sender<News>,
    ) {
        let Self { mut input, mut output, ssh: _ssh, .. } = self;
        let speak = async move {
            while let Some(request) = requests.recv().await {
                lines::write(&mut output, &request).await?;
            }
            output.shutdown().await
        };
        let listen = async {
            while let Ok(Some(message)) = input.read().await {
                let _ = news.send((name.clone(), Some(message))).await;
            }
            let _ = news.send((name, None)).await;
        };
        let _ = tokio::join!(speak, listen);
    }
}
