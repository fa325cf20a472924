//! What a person must allow, and the questions of one call.

use std::sync::Arc;
use std::time::Duration;

use termhost_types::{AccessRequest, Answer, Caller, Failure, Grant, Person, Question, printable};

/// How long a person has to answer, unless the user or the guest says otherwise.
pub const DEFAULT_PERSON_WAIT: Duration = Duration::from_secs(600);

const MAX_TEXT_BYTES: usize = 16 << 10;
/// Longer arguments are refused, since a cut could hide the part that matters.
const MAX_SHOWN_ARGUMENTS_BYTES: usize = 64 << 10;
/// A guest may not ask until the person gives in.
const MAX_QUESTIONS: usize = 16;

/// The user's settings about the person.
pub(crate) struct Oversight {
    /// Whether a person may take over terminals.
    pub person: bool,
    /// The tools whose every call a person must allow.
    pub confirm: Vec<String>,
    pub confirm_wait: Duration,
}

/// A caller, and the person who oversees it.
pub(crate) struct Parties {
    pub caller: Caller,
    pub person: Arc<dyn Person>,
    pub oversight: Arc<Oversight>,
}

/// One call's line to the person. The host fills in what is being called, so no guest can lie
/// about that.
pub(crate) struct Inquiry {
    pub parties: Parties,
    plugin: Arc<str>,
    tool: String,
    arguments: Arc<str>,
    asked: usize,
}

impl Inquiry {
    pub fn new(parties: Parties, plugin: Arc<str>, tool: &str, arguments: Arc<str>) -> Self {
        Self { parties, plugin, tool: tool.to_owned(), arguments, asked: 0 }
    }

    /// Succeeds only if a person allows the call. `description` has passed [`shown`].
    pub async fn confirm(&mut self, description: Option<String>) -> Result<(), Failure> {
        if self.arguments.len() > MAX_SHOWN_ARGUMENTS_BYTES {
            return Err(Failure::limit_reached(format!(
                "a person must read the arguments of {}, and they are over {} KiB; send less at once",
                self.tool,
                MAX_SHOWN_ARGUMENTS_BYTES >> 10
            )));
        }
        let (tool, arguments) = (self.tool.clone(), printable(&self.arguments));
        let question =
            Question::Confirm { tool, arguments, description, workspace: self.workspace() };
        let answer = self.put(question, self.parties.oversight.confirm_wait).await?;
        let tool = &self.tool;
        match answer {
            Answer::Allowed => Ok(()),
            Answer::Nobody => Err(nobody(&format!("a person must allow this call of {tool}"))),
            Answer::Declined | Answer::Always | Answer::Text(_) => Err(Failure::declined(format!(
                "the person did not allow this call of {tool}; do not retry it or work around it"
            ))),
        }
    }

    /// Succeeds only if a person allows it. Returns whether that is for good.
    pub async fn grant(&mut self, request: &AccessRequest) -> Result<bool, Failure> {
        let justification = request.justification.as_deref().filter(|it| !it.trim().is_empty());
        let shown = AccessRequest {
            command: shown("a command that asks for access", &request.command)?,
            justification: justification.map(|it| shown("justification", it)).transpose()?,
            workspace: printable(&request.workspace),
            grants: request.grants.clone(),
        };
        match self.put(Question::Access(shown), self.parties.oversight.confirm_wait).await? {
            Answer::Allowed => Ok(false),
            Answer::Always => Ok(true),
            Answer::Nobody => Err(Failure::no_person(format!(
                "a person must allow this access, and nobody can be asked. Nothing ran. \
                 The user can allow it by running this in {}, outside termhost: {}",
                request.workspace,
                Vec::from_iter(request.grants.iter().map(Grant::command)).join(" && "),
            ))),
            Answer::Declined | Answer::Text(_) => Err(Failure::declined(
                "the person did not allow this access, and nothing ran; do not retry it or work around it",
            )),
        }
    }

    pub async fn ask(&mut self, question: &str, wait: Duration) -> Result<String, Failure> {
        let (plugin, question) = (self.plugin.to_string(), shown("the question", question)?);
        match self
            .put(Question::Ask { plugin, question, workspace: self.workspace() }, wait)
            .await?
        {
            Answer::Text(answer) if !answer.trim().is_empty() => Ok(answer),
            Answer::Nobody => Err(nobody("the question needs a person")),
            Answer::Declined | Answer::Allowed | Answer::Always | Answer::Text(_) => {
                Err(Failure::declined("the person chose not to answer; do not ask again"))
            }
        }
    }

    fn workspace(&self) -> String {
        printable(&self.parties.caller.workspace.to_string_lossy())
    }

    async fn put(&mut self, question: Question, wait: Duration) -> Result<Answer, Failure> {
        if self.asked == MAX_QUESTIONS {
            let message = format!("one call may ask a person at most {MAX_QUESTIONS} times");
            return Err(Failure::limit_reached(message));
        }
        self.asked += 1;
        let Parties { caller, person, .. } = &self.parties;
        tokio::time::timeout(wait, person.ask(&caller.owner, question)).await.map_err(|_| {
            Failure::declined(format!(
                "nobody answered within {wait:?}, which counts as no; tell the user what you need"
            ))
        })
    }
}

/// A guest's `text`, made fit for a person's screen. `what` names it in a refusal.
pub(crate) fn shown(what: &str, text: &str) -> Result<String, Failure> {
    if text.len() > MAX_TEXT_BYTES {
        let limit = MAX_TEXT_BYTES >> 10;
        return Err(Failure::limit_reached(format!("{what} is over {limit} KiB; shorten it")));
    }
    match text.trim() {
        "" => Err(Failure::invalid_argument(format!("{what} is empty; a person will read it"))),
        text => Ok(printable(&text.replace("\r\n", "\n"))),
    }
}

fn nobody(need: &str) -> Failure {
    Failure::no_person(format!(
        "{need}, and nobody can be asked; the user can run `termhost call` or `termhost chat` at \
         a terminal and not in a pipe, use a client with MCP elicitation, or start termhost with \
         --person and keep `termhost attach` or `termhost ui` open"
    ))
}
