//! Calls that outlast what a client will wait for. Such a call goes on, and its caller gets the
//! result by making it again.

use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use futures_util::future::{BoxFuture, MaybeDone, maybe_done};
use serde_json::{Map, Value};
use termhost_types::{Answer, Asking, Caller, Failure, Output, Person, Question};
use tokio::sync::{oneshot, watch};
use tokio::task::JoinHandle;
use tokio::time::sleep;

/// A call that nobody has come back to by then is ended.
const PATIENCE: Duration = Duration::from_secs(3600);
/// A result that lies longer is more likely to be taken for a new one than to be wanted.
const SHELF_LIFE: Duration = Duration::from_secs(300);
/// Each holds a guest's memory. A further one keeps its client waiting.
const MAX_PER_OWNER: usize = 16;

type Outcome = Result<Output, Failure>;

pub(super) struct Overtime {
    limit: Duration,
    parked: Mutex<Vec<Parked>>,
}

/// What makes two calls the same.
#[derive(PartialEq)]
pub(super) struct Key {
    pub caller: Caller,
    pub tool: String,
    pub arguments: Map<String, Value>,
}

struct Job {
    work: MaybeDone<BoxFuture<'static, Outcome>>,
    seat: Arc<Seat>,
    began: Instant,
}

/// A job that a task keeps going.
struct Parked {
    key: Key,
    /// Dropping it makes the task return the job.
    recall: oneshot::Sender<()>,
    task: JoinHandle<Option<Job>>,
}

/// The person behind the request that waits for a job now. A question holds a receiver.
#[derive(Default)]
struct Seat(watch::Sender<Option<Arc<dyn Person>>>);

impl Overtime {
    pub fn new(limit: Duration) -> Self {
        Self { limit, parked: Mutex::default() }
    }

    /// Waits for the same call if that is under way, and otherwise for the one that `start` makes.
    pub async fn run(
        &self,
        key: Key,
        person: Arc<dyn Person>,
        start: impl FnOnce(Arc<dyn Person>) -> BoxFuture<'static, Outcome>,
    ) -> Outcome {
        let earlier = self.take(|it| *it == key).await;
        let is_earlier = earlier.is_some();
        let mut job = earlier.unwrap_or_else(|| {
            let seat = Arc::new(Seat::default());
            Job { work: maybe_done(start(seat.clone())), seat, began: Instant::now() }
        });
        job.seat.0.send_replace(Some(person));
        tokio::select! {
            biased;
            () = &mut job.work => {}
            () = self.time_to_answer(&job.seat, &key.caller.owner) => {}
        }
        let seconds = job.began.elapsed().as_secs();
        match Pin::new(&mut job.work).take_output() {
            Some(mut outcome) if is_earlier => {
                let (Ok(Output { text, .. }) | Err(Failure { message: text, .. })) = &mut outcome;
                // Files may have changed since, which the caller must be able to tell.
                text.insert_str(0, &format!("[from the call that began {seconds} s ago; if anything has changed since, call again for a new run]\n"));
                outcome
            }
            Some(outcome) => outcome,
            None => {
                let text = format!(
                    "{} is still running after {seconds} s, and the host limits each wait to {} ms. \
                     It goes on: call it again with the same arguments for its result.",
                    key.tool,
                    self.limit.as_millis(),
                );
                self.park(key, job);
                Ok(Output { text, fields: Map::from_iter([("stillRunning".into(), true.into())]) })
            }
        }
    }

    /// Ends the calls that `owner` has not come back to.
    pub async fn release(&self, owner: &str) {
        while self.take(|key| key.caller.owner == owner).await.is_some() {}
    }

    /// A request stays while it carries a question, and while there is no room for its job.
    async fn time_to_answer(&self, seat: &Seat, owner: &str) {
        loop {
            sleep(self.limit).await;
            let count = self.parked().iter().filter(|it| it.key.caller.owner == owner).count();
            if seat.0.is_closed() && count < MAX_PER_OWNER {
                return;
            }
            seat.0.closed().await;
        }
    }

    fn park(&self, key: Key, mut job: Job) {
        job.seat.0.send_replace(None);
        let (recall, recalled) = oneshot::channel();
        let task = tokio::spawn(async move {
            let go_on = async {
                (&mut job.work).await;
                sleep(SHELF_LIFE).await;
            };
            tokio::select! {
                _ = recalled => Some(job),
                () = sleep(PATIENCE) => None,
                () = go_on => None,
            }
        });
        self.parked().push(Parked { key, recall, task });
    }

    async fn take(&self, is_wanted: impl Fn(&Key) -> bool) -> Option<Job> {
        let Parked { recall, task, .. } =
            self.parked().extract_if(.., |it| is_wanted(&it.key)).next()?;
        drop(recall);
        task.await.ok()?
    }

    fn parked(&self) -> MutexGuard<'_, Vec<Parked>> {
        let mut parked = self.parked.lock().unwrap_or_else(PoisonError::into_inner);
        parked.retain(|it| !it.task.is_finished());
        parked
    }
}

impl Person for Seat {
    fn ask<'a>(&'a self, owner: &'a str, question: Question) -> Asking<'a> {
        Box::pin(async move {
            let mut seat = self.0.subscribe();
            let person = seat.wait_for(Option::is_some).await.ok().and_then(|it| it.clone());
            match person {
                Some(person) => person.ask(owner, question).await,
                None => Answer::Nobody,
            }
        })
    }
}
