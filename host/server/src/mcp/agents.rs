//! Whom a server works for, and termhost's additions to MCP for a client with many agents.

use std::path::PathBuf;

use rmcp::ErrorData;
use rmcp::model::{CustomRequest, ErrorCode, JsonObject};
use serde_json::{Value, json};
use termhost_types::{Caller, Error, Failure};

/// The key in a call's `_meta` that names its caller.
const CALLER: &str = "termhost/caller";

/// The most further folders that a caller may name.
const MAX_WRITABLE: usize = 64;

/// The request that ends an owner's calls and terminals.
pub const RELEASE: &str = "termhost/release";

/// The agents behind the client.
pub enum Agents {
    /// The command line decides who calls, and no call can say otherwise.
    One(Caller),
    /// The client vouches for the caller of each call.
    Many,
}

impl Agents {
    /// Who makes the call that carries `meta`.
    pub fn caller(&self, meta: &JsonObject) -> Result<Caller, Failure> {
        let claim = meta.get(CALLER).filter(|claim| !claim.is_null());
        let caller = match (self, claim) {
            (Self::One(caller), None) => Ok(caller.clone()),
            (Self::One(_), Some(_)) => Err("needs a server started with --multi-agent".to_owned()),
            (Self::Many, None) => {
                Err("is missing; with --multi-agent, give {owner, workspace, mode}".to_owned())
            }
            (Self::Many, Some(claim)) => {
                parse_caller(claim).map_err(|why| format!("is wrong: {why}"))
            }
        };
        caller.map_err(|why| Failure::invalid_argument(format!("_meta[\"{CALLER}\"] {why}")))
    }

    /// The owner whom a [`RELEASE`] request names.
    pub fn released(&self, request: &CustomRequest) -> Result<String, ErrorData> {
        if let Self::One(_) = self {
            let message = format!("{RELEASE} needs a server started with --multi-agent");
            return Err(ErrorData::new(ErrorCode::METHOD_NOT_FOUND, message, None));
        }
        let params = request.params.as_ref().unwrap_or(&Value::Null);
        text(params, "owner").map(str::to_owned).map_err(|why| ErrorData::invalid_params(why, None))
    }
}

/// The notification that `owner` now has `open` terminals.
pub fn count_notification(owner: &str, open: usize) -> Value {
    json!({
        "jsonrpc": "2.0",
        "method": "termhost/terminals",
        "params": { "owner": owner, "open": open },
    })
}

/// Further fields are ignored, so that a newer client works with this server.
fn parse_caller(claim: &Value) -> Result<Caller, String> {
    let owner = text(claim, "owner")?.to_owned();
    let workspace = PathBuf::from(text(claim, "workspace")?);
    if !workspace.is_absolute() {
        return Err("workspace must be an absolute path".to_owned());
    }
    let mode_in = |field| text(claim, field)?.parse().map_err(|error: Error| error.message);
    let command_mode =
        (!claim["commandMode"].is_null()).then(|| mode_in("commandMode")).transpose()?;
    let (mode, writable) = (mode_in("mode")?, parse_writable(&claim["writable"])?);
    Ok(Caller { owner, workspace, mode, writable, command_mode })
}

fn parse_writable(list: &Value) -> Result<Vec<PathBuf>, String> {
    let folder = |path: &Value| path.as_str().map(PathBuf::from).filter(|path| path.is_absolute());
    let folders = match list {
        Value::Null => Some(Vec::new()),
        Value::Array(paths) if paths.len() <= MAX_WRITABLE => paths.iter().map(folder).collect(),
        _ => None,
    };
    folders.ok_or_else(|| format!("writable must be a list of up to {MAX_WRITABLE} absolute paths"))
}

fn text<'a>(object: &'a Value, field: &str) -> Result<&'a str, String> {
    let text = object[field].as_str().filter(|text| !text.is_empty());
    text.ok_or_else(|| format!("{field} must be a string that is not empty"))
}
