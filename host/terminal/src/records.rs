//! Answers a person's queries about one terminal.

use std::path::Path;
use std::time::Duration;

use termhost_sandbox::Grants;
use termhost_screen::View;
use termhost_session::{Pick, Placed};
use termhost_types::{Anchor, Logged, Named, Passage, Pattern, Query, Record, Result};
use tokio::sync::oneshot;

use crate::handle::Handle;
use crate::scope::blocking;

const MAX_COMMANDS: usize = 500;

/// `home` is termhost's own folder.
pub(crate) async fn answer(handle: &Handle, home: &Path, query: Query) -> Result<Record> {
    let change = match query {
        Query::Lines { at, count, command } => {
            return lines(handle, at, count, command).await.map(Record::Lines);
        }
        Query::Find { text, at } => return find(handle, &text, at).await,
        Query::Commands { before, count } => {
            let pick = Pick::Before(before.unwrap_or(u64::MAX), count.min(MAX_COMMANDS));
            return Ok(Record::Commands { commands: logged(handle, pick).await? });
        }
        change => change,
    };
    let grants = Grants::of(home, handle.workspace());
    blocking(move || {
        match change {
            Query::Allow(Named { grant }) => drop(grants.allow(&[grant])?),
            Query::Revoke(Named { grant }) => drop(grants.revoke(&grant)?),
            _ => {}
        }
        Ok(Record::Grants { grants: grants.list()? })
    })
    .await
}

async fn lines(handle: &Handle, at: Anchor, count: u64, command: Option<i64>) -> Result<Passage> {
    let (view, mut picked) = handle.past(command.map_or(Pick::None, Pick::One)).await?;
    let within = command.map(|_| picked.pop().map_or(u64::MAX..u64::MAX, |it| it.output));
    let (passage, offsets) = blocking(move || Ok(view.passage(at, count, within.as_ref()))).await?;
    Ok(Passage { commands: logged(handle, Pick::Within(offsets)).await?, ..passage })
}

async fn find(handle: &Handle, text: &str, at: Anchor) -> Result<Record> {
    let pattern = Pattern::literal("the text", text)?;
    let (view, _) = handle.past(Pick::None).await?;
    // The search ends with this future.
    let (wanted, _wish) = oneshot::channel::<()>();
    blocking(move || Ok(Record::Found { line: view.find(&pattern, at, || !wanted.is_closed()) }))
        .await
}

async fn logged(handle: &Handle, pick: Pick) -> Result<Vec<Logged>> {
    let (view, picked) = handle.past(pick).await?;
    blocking(move || Ok(picked.into_iter().map(|it| describe(it, &view)).collect())).await
}

fn describe(Placed { command, age, output }: Placed, view: &View) -> Logged {
    let milliseconds = |time: Duration| time.as_millis().try_into().unwrap_or(u64::MAX);
    Logged {
        id: command.id,
        text: command.text,
        cwd: command.cwd.display().to_string(),
        line: view.line_before(output.start),
        age_ms: milliseconds(age),
        duration_ms: command.duration.map(milliseconds),
        exit_code: command.exit_code,
    }
}
