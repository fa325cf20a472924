//! The questions that wait for an attached person.

use std::collections::BTreeMap;
use std::pin::Pin;

use termhost_types::{Answer, Caller, Person, Question};
use tokio::sync::{oneshot, watch};

use super::protocol::{self, Reply, Topic};
use super::translate;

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
    topic: Topic,
    answer: oneshot::Sender<Answer>,
}

/// While one exists, there is somebody to ask.
pub(super) struct Attendance(watch::Receiver<Board>);

/// Takes a question down when its caller stops waiting.
struct Posting<'a> {
    questions: &'a Questions,
    number: u64,
}

impl Questions {
    pub(super) fn attend(&self) -> Attendance {
        let mut board = self.0.subscribe();
        board.mark_changed();
        Attendance(board)
    }

    pub(super) fn answer(&self, id: &str, reply: Reply) -> Result<(), &'static str> {
        let pending = id.parse().ok().and_then(|number| self.take(number));
        let Pending { topic, answer, .. } = pending.ok_or("the question is no longer open")?;
        let _ = answer.send(match (topic, reply) {
            (Topic::Confirm { .. }, Reply::Allow) => Answer::Allowed,
            (Topic::Ask { .. }, Reply::Text { text }) => Answer::Text(text),
            _ => Answer::Declined,
        });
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
    fn ask(
        &self,
        caller: &Caller,
        question: Question,
    ) -> Pin<Box<dyn Future<Output = Answer> + Send + '_>> {
        let owner = caller.owner.clone();
        let topic = match question {
            Question::Confirm { tool, arguments, description } => {
                Topic::Confirm { tool, arguments, description }
            }
            Question::Ask { plugin, question } => Topic::Ask { plugin, question },
        };
        Box::pin(async move {
            if self.0.receiver_count() == 0 {
                return Answer::Nobody;
            }
            // It stays up if everyone leaves: a person may be reloading a page.
            let (answer, answered) = oneshot::channel();
            let _posting = self.post(Pending { owner, topic, answer });
            answered.await.unwrap_or(Answer::Declined)
        })
    }
}

impl Attendance {
    /// The pending questions, oldest first: at once the first time, and then on each change.
    pub async fn next(&mut self, host: &str) -> Option<Vec<protocol::Question>> {
        self.0.changed().await.ok()?;
        let board = self.0.borrow_and_update();
        let questions = board.pending.iter().map(|(number, pending)| protocol::Question {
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
