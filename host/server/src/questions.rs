//! The questions that wait for an answer from a connection.

use std::collections::BTreeMap;

use termhost_protocol::Posted;
use termhost_types::{Answer, Asking, Person, Question};
use tokio::sync::{oneshot, watch};

use crate::translate;

/// Everyone who attends sees each question, and the first answer counts.
#[derive(Clone, Default)]
pub struct Questions(watch::Sender<Board>);

#[derive(Default)]
struct Board {
    asked: u64,
    pending: BTreeMap<u64, Pending>,
}

struct Pending {
    owner: String,
    topic: Question,
    answer: oneshot::Sender<Answer>,
}

/// While one exists, there is somebody to ask.
pub struct Attendance(watch::Receiver<Board>);

/// Takes a question down when its caller stops waiting.
struct Posting<'a> {
    questions: &'a Questions,
    number: u64,
}

impl Questions {
    pub fn attend(&self) -> Attendance {
        let mut board = self.0.subscribe();
        board.mark_changed();
        Attendance(board)
    }

    /// The runtime takes an answer of the wrong kind for a no.
    pub fn answer(&self, key: &str, answer: Answer) -> Result<(), &'static str> {
        let pending = translate::id(key).parse().ok().and_then(|number| self.take(number));
        let _ = pending.ok_or("the question is no longer open")?.answer.send(answer);
        Ok(())
    }

    fn post(&self, pending: Pending) -> Posting<'_> {
        let mut number = 0;
        self.0.send_modify(|board| {
            board.asked += 1;
            number = board.asked;
            board.pending.insert(number, pending);
        });
        Posting { questions: self, number }
    }

    fn take(&self, number: u64) -> Option<Pending> {
        let mut taken = None;
        self.0.send_if_modified(|board| {
            taken = board.pending.remove(&number);
            taken.is_some()
        });
        taken
    }
}

impl Person for Questions {
    fn ask<'a>(&'a self, owner: &'a str, topic: Question) -> Asking<'a> {
        Box::pin(async move {
            if self.0.receiver_count() == 0 {
                return Answer::Nobody;
            }
            // It stays up if everyone leaves: a person may be reloading a page.
            let (answer, answered) = oneshot::channel();
            let _posting = self.post(Pending { owner: owner.to_owned(), topic, answer });
            answered.await.unwrap_or(Answer::Declined)
        })
    }
}

impl Attendance {
    /// The pending questions, oldest first: at once the first time, and then on each change.
    pub async fn next(&mut self, host: &str) -> Option<Vec<Posted>> {
        self.0.changed().await.ok()?;
        let board = self.0.borrow_and_update();
        let questions = board.pending.iter().map(|(number, pending)| Posted {
            key: translate::key(host, number),
            owner: pending.owner.clone(),
            topic: pending.topic.clone(),
        });
        Some(questions.collect())
    }
}

impl Drop for Posting<'_> {
    fn drop(&mut self) {
        self.questions.take(self.number);
    }
}
