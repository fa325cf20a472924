//! Lists of servers in JSON, with or without comments.

use anyhow::{Context, Result};
use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstInputValue, CstObject, CstObjectProp, CstRootNode, CstStringLit};
use serde_json::{Value, json};

use super::entry::{NAME, Registered, Servers};

const ENV: &str = "env";

const JSONC: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// Makes the entry from the program and its arguments.
type NewEntry = fn(&str, &[&str]) -> Value;

pub struct JsonServers {
    root: CstRootNode,
    top: CstObject,
    /// Under which `top` has the list.
    key: &'static str,
    list: Option<CstObject>,
    new_entry: NewEntry,
}

impl JsonServers {
    pub fn usual(text: &str) -> Result<Self> {
        let entry: NewEntry =
            |program, args| json!({ "type": "stdio", "command": program, "args": args });
        Self::parse(text, "mcpServers", entry)
    }

    /// OpenCode 2 lists servers one level deeper than OpenCode 1, whose form it also reads.
    pub fn opencode(text: &str) -> Result<Self> {
        let entry: NewEntry =
            |program, args| json!({ "type": "local", "command": ([&[program], args].concat()) });
        let mut servers = Self::parse(text, "mcp", entry)?;
        if servers.entry().is_none() {
            let deeper = |mcp: &CstObject| property(mcp, "servers")?.object_value();
            servers.list = servers.list.map(|mcp| deeper(&mcp).unwrap_or(mcp));
        }
        Ok(servers)
    }

    fn parse(text: &str, key: &'static str, new_entry: NewEntry) -> Result<Self> {
        let root = CstRootNode::parse(text, &JSONC)?;
        let top = root.object_value_or_create().context("it should hold one JSON object")?;
        let list = property(&top, key)
            .and_then(|list| list.value())
            .filter(|list| list.as_null_keyword().is_none())
            .map(|list| list.as_object().with_context(|| format!("\"{key}\" should be an object")))
            .transpose()?;
        Ok(Self { root, top, key, list, new_entry })
    }

    fn entry(&self) -> Option<CstObjectProp> {
        property(self.list.as_ref()?, NAME)
    }

    fn program(&self) -> Option<CstStringLit> {
        let entry = self.entry()?.object_value()?;
        let command = property(&entry, "command")?.value()?;
        match command.as_array() {
            Some(words) => words.elements().first()?.as_string_lit(),
            None => command.as_string_lit(),
        }
    }
}

impl Servers for JsonServers {
    fn registered(&self) -> Registered {
        match self.program().and_then(|program| program.decoded_value().ok()) {
            Some(program) => Registered::Runs(program),
            None if self.entry().is_some() => Registered::Otherwise,
            None => Registered::No,
        }
    }

    fn passes(&self, variable: &str) -> bool {
        let env = || property(&self.entry()?.object_value()?, ENV)?.object_value();
        env().is_some_and(|env| property(&env, variable).is_some())
    }

    fn with_entry(&self, program: &str, arguments: &[&str]) -> Result<String> {
        let entry = (self.new_entry)(program, arguments);
        match (&self.list, property(&self.top, self.key)) {
            (Some(list), _) => add(list, NAME, entry),
            (None, Some(null)) => null.set_value(input(json!({ NAME: entry }))),
            (None, None) => add(&self.top, self.key, json!({ NAME: entry })),
        }
        Ok(self.root.to_string())
    }

    fn with_program(&self, program: &str) -> Result<String> {
        self.program().context("the entry names no program")?.replace_with(program.into());
        Ok(self.root.to_string())
    }

    /// In Gemini CLI's form, `"NAME": "$NAME"`.
    fn with_variables(&self, names: &[&str]) -> Result<String> {
        let entry = self.entry().and_then(|it| it.object_value()).context("there is no entry")?;
        let references = names.iter().map(|&name| (name, json!(format!("${name}"))));
        match property(&entry, ENV) {
            None => add(&entry, ENV, references.collect()),
            Some(env) => {
                let env = env.object_value().context("\"env\" should be an object")?;
                references.for_each(|(name, reference)| add(&env, name, reference));
            }
        }
        Ok(self.root.to_string())
    }

    fn without_entry(&self) -> Result<String> {
        while let Some(entry) = self.entry() {
            entry.remove();
        }
        Ok(self.root.to_string())
    }
}

fn add(object: &CstObject, key: &str, value: Value) {
    let on_one_line = !object.children().iter().any(|child| child.is_newline());
    match object.properties().first().and_then(|first| first.name()?.as_string_lit()) {
        // `append` would spread the object over many lines, so the text goes before its first key.
        Some(first) if on_one_line => {
            first.set_raw_value(format!("\"{key}\":{value},{}", first.raw_value()));
        }
        _ => _ = object.append(key, input(value)),
    }
}

/// Of a repeated key, JavaScript keeps the last.
fn property(object: &CstObject, key: &str) -> Option<CstObjectProp> {
    object.properties().into_iter().rfind(|it| it.decoded_name().as_deref() == Some(key))
}

fn input(value: Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(flag) => CstInputValue::Bool(flag),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text),
        Value::Array(items) => CstInputValue::Array(items.into_iter().map(input).collect()),
        Value::Object(fields) => {
            CstInputValue::Object(fields.into_iter().map(|(key, it)| (key, input(it))).collect())
        }
    }
}
