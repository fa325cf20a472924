//! Serves one client.

use std::io::ErrorKind;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use termhost_os::{Input, Output};
use termhost_types::{Answer, Caller, Failure, Person, Question};
use tokio::io::BufReader;
use tokio::sync::{Semaphore, mpsc, watch};
use tokio_util::sync::CancellationToken;

use super::protocol::{self, Asking, Call, MAX_REQUEST_BYTES, Reply, Request};
use crate::channel::{Service, lines};
use crate::settings::Host;

/// The most tool calls that run at once.
const MAX_CALLS: usize = 256;

/// What `serve` offers. Every client calls as the same owner, so all share the terminals.
#[derive(Clone)]
pub struct Counter {
    host: Host,
    caller: Caller,
    ready: CancellationToken,
    places: Arc<Semaphore>,
}

impl Service for Counter {
    const VERSION: u32 = protocol::VERSION;

    fn refusal() -> Failure {
        protocol::not_granted()
    }

    async fn serve(self, input: Input, mut output: Output) {
        self.ready.cancelled().await;
        // A script's call follows its `plugin add` faster than the runtime would notice.
        self.host.runtime.catch_up().await;
        let mut input = BufReader::new(input);
        let refusal = loop {
            match lines::read(&mut input, MAX_REQUEST_BYTES).await {
                Ok(Some(Request::Tools)) => {
                    let tools = Reply::Tools(self.host.runtime.tools().await);
                    if lines::write(&mut output, &tools).await.is_err() {
                        return;
                    }
                }
                Ok(Some(Request::Call(call))) => return self.converse(call, input, output).await,
                Ok(None) => return,
                Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                    break Failure::new(
                        "limit_reached",
                        "the call is too large; use a file instead",
                    );
                }
                Ok(Some(Request::Answer { .. })) | Err(_) => {
                    break Failure::new(
                        "invalid_argument",
                        "termhost serve cannot read the request",
                    );
                }
            }
        };
        let _ = lines::write(&mut output, &Reply::Failed(refusal)).await;
    }
}

impl Counter {
    /// Clients wait until `ready` is cancelled.
    pub fn new(host: Host, caller: Caller, ready: CancellationToken) -> Self {
        Self { host, caller, ready, places: Arc::new(Semaphore::new(MAX_CALLS)) }
    }

    /// Runs a call and carries its questions, until it ends or the client leaves.
    async fn converse(&self, call: Call, mut input: BufReader<Input>, mut output: Output) {
        // Replies queue, so that withdrawing a question never cuts a line short. The runtime
        // limits the questions of a call.
        let (outbox, mut queue) = mpsc::unbounded_channel();
        let (heard, answers) = watch::channel((0, Answer::Declined));
        let person = RemotePerson {
            outbox: outbox.clone(),
            answers,
            asked: AtomicU64::new(0),
            attendant: Arc::clone(&self.host.attendant),
        };
        let work = async {
            let _ = outbox.send(self.call(call, person).await);
            std::future::pending().await
        };
        let speak = async {
            while let Some(reply) = queue.recv().await
                && lines::write(&mut output, &reply).await.is_ok()
                && matches!(reply, Reply::Ask(_) | Reply::Withdraw)
            {}
        };
        let listen = async {
            while let Ok(Some(Request::Answer { number, answer })) =
                lines::read(&mut input, MAX_REQUEST_BYTES).await
            {
                heard.send_replace((number, answer));
            }
        };
        tokio::select! {
            // A client that has already left has its call not even begun.
            biased;
            () = listen => {}
            () = work => {}
            () = speak => {}
        }
    }

    async fn call(&self, call: Call, person: RemotePerson) -> Reply {
        let Call { tool, arguments, confirm, for_program } = call;
        let Ok(_place) = self.places.try_acquire() else {
            let message = format!("{MAX_CALLS} calls are in flight; wait for one, or cancel one");
            return Reply::Failed(Failure::new("limit_reached", message));
        };
        let runtime = self.host.runtime.confirming_also(&confirm);
        let runtime = if for_program { runtime.for_programs() } else { runtime };
        let call = runtime.call(self.caller.clone(), &tool, arguments, Arc::new(person));
        call.await.map_or_else(Reply::Failed, Reply::Done)
    }
}

/// Whoever the client can ask, and failing that, whoever has attached.
struct RemotePerson {
    outbox: mpsc::UnboundedSender<Reply>,
    /// The latest answer, and the number of its question. The first question has the number 1.
    answers: watch::Receiver<(u64, Answer)>,
    asked: AtomicU64,
    attendant: Arc<dyn Person>,
}

impl Person for RemotePerson {
    fn ask(
        &self,
        caller: &Caller,
        question: Question,
    ) -> Pin<Box<dyn Future<Output = Answer> + Send + '_>> {
        let caller = caller.clone();
        Box::pin(async move {
            match self.ask_client(&caller, question.clone()).await {
                Answer::Nobody => self.attendant.ask(&caller, question).await,
                answer => answer,
            }
        })
    }
}

impl RemotePerson {
    async fn ask_client(&self, caller: &Caller, question: Question) -> Answer {
        let number = self.asked.fetch_add(1, Ordering::Relaxed) + 1;
        let (owner, mode) = (caller.owner.clone(), caller.mode.to_string());
        let _ = self.outbox.send(Reply::Ask(Asking { number, owner, mode, question }));
        let _open = OpenQuestion(&self.outbox);
        let mut answers = self.answers.clone();
        let answered = answers.wait_for(|(answered, _)| *answered == number).await;
        answered.map_or(Answer::Declined, |latest| latest.1.clone())
    }
}

/// Takes a question off the client's screen when the call stops waiting for it.
struct OpenQuestion<'a>(&'a mpsc::UnboundedSender<Reply>);

impl Drop for OpenQuestion<'_> {
    fn drop(&mut self) {
        let _ = self.0.send(Reply::Withdraw);
    }
}
