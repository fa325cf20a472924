//! Turns a line into a message, or into the error that answers it.

use rmcp::ErrorData;
use rmcp::model::ClientJsonRpcMessage;
use serde_json::{Value, json};
use termhost_protocol::json::replace_lone_surrogates;
use termhost_protocol::rpc::Line;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Gives `None` for a line that needs nothing done, and the reply for one that is refused.
pub fn parse(line: Line) -> Result<Option<ClientJsonRpcMessage>, Value> {
    let parsed = match line.excess() {
        Some(excess) => Err(ErrorData::invalid_request(format!("limit_reached: {excess}"), None)),
        None => parse_json(line.bytes),
    };
    parsed.or_else(|error| {
        tracing::debug!(id = %line.outline.id, code = error.code.0, "refused a line");
        // To answer an answer could start an endless exchange.
        if line.outline.is_response {
            return Ok(None);
        }
        Err(json!({ "jsonrpc": "2.0", "id": line.outline.id, "error": error }))
    })
}

fn parse_json(mut bytes: Vec<u8>) -> Result<Option<ClientJsonRpcMessage>, ErrorData> {
    replace_lone_surrogates(&mut bytes);
    let json = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes).trim_ascii();
    if json.is_empty() {
        return Ok(None);
    }
    let mut message: Value = serde_json::from_slice(json).map_err(|error| {
        ErrorData::parse_error(format!("the line is not JSON in UTF-8: {error}"), None)
    })?;
    // Some clients write null for what is absent, as in `"arguments": null`.
    if let Some(params) = message.get_mut("params").and_then(Value::as_object_mut) {
        params.retain(|_, value| !value.is_null());
    }
    let advice = match message {
        Value::Array(_) => "batches are not supported; send one message a line",
        _ => "a request has jsonrpc \"2.0\", a method, a string or integer id, and object params",
    };
    serde_json::from_value(message).map(Some).map_err(|_| ErrorData::invalid_request(advice, None))
}
