//! Serves one caller's connection.

use std::io::ErrorKind;
use std::sync::Arc;

use termhost_os::Output;
use termhost_protocol::lines::{self, Reader};
use termhost_protocol::{Call, Message, Request};
use termhost_types::{Caller, Failure};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use crate::host::{Host, MAX_CALLS, too_many_calls};
use crate::questions::Questions;

/// What `serve` offers. Every client calls as the same owner, so all share the terminals.
#[derive(Clone)]
pub struct Counter {
    host: Host,
    caller: Caller,
    ready: CancellationToken,
    places: Arc<Semaphore>,
}

impl Counter {
    /// Clients wait until `ready` is cancelled.
    pub fn new(host: Host, caller: Caller, ready: CancellationToken) -> Self {
        Self { host, caller, ready, places: Arc::new(Semaphore::new(MAX_CALLS)) }
    }

    pub async fn serve(self, mut input: Reader, mut output: Output) {
        self.ready.cancelled().await;
        // A script's call follows its `plugin add` faster than the runtime would notice.
        self.host.runtime.catch_up().await;
        let refusal = loop {
            match input.read().await {
                Ok(Some(Request::ListTools)) => {
                    let tools = Message::Tools { tools: self.host.runtime.tools().await };
                    if lines::write(&mut output, &tools).await.is_err() {
                        return;
                    }
                }
                Ok(Some(Request::Call(call))) => return self.converse(call, input, output).await,
                Ok(None) => return,
                Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                    break Failure::limit_reached("the call is too large; use a file instead");
                }
                Ok(Some(_)) | Err(_) => {
                    break Failure::invalid_argument("termhost serve cannot read the request");
                }
            }
        };
        let _ = lines::write(&mut output, &Message::Done { outcome: Err(refusal) }).await;
    }

    /// Runs a call and carries its questions, until it ends or the client leaves.
    async fn converse(&self, call: Call, mut input: Reader, mut output: Output) {
        let (questions, ended) = (Questions::default(), CancellationToken::new());
        let mut attendance = questions.attend();
        let listen = async {
            while let Ok(Some(Request::Answer { key, reply })) = input.read().await {
                // An answer may cross the withdrawal of its question.
                let _ = questions.answer(&key, reply);
            }
        };
        let work = async {
            let _ending = ended.drop_guard_ref();
            let _place = self.places.try_acquire().map_err(|_| too_many_calls())?;
            self.host.call(self.caller.clone(), call, questions.clone()).await
        };
        let speak = async {
            // The call's end stops this only between lines.
            let ask = async {
                while let Some(Some(questions)) =
                    ended.run_until_cancelled(attendance.next("")).await
                {
                    let _ = lines::write(&mut output, &Message::Questions { questions }).await;
                }
            };
            let (outcome, ()) = tokio::join!(work, ask);
            let _ = lines::write(&mut output, &Message::Done { outcome }).await;
        };
        tokio::select! {
            // A client that has already left has its call not even begun.
            biased;
            () = listen => {}
            () = speak => {}
        }
    }
}
