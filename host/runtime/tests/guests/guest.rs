//! Builds a plugin from a few lines of WebAssembly text.

use std::fmt::Write;

use termhost_runtime::{Manifest, Package};
use wit_component::{ComponentEncoder, StringEncoding, embed_component_metadata};
use wit_parser::Resolve;

/// Where strings start in a guest's memory, past what `guest.wat` uses.
const STRINGS: usize = 64;

/// The imports with which a guest sleeps: `(call $block (call $timer NANOSECONDS))`.
pub const CLOCK: &str = r#"
    (import "wasi:clocks/monotonic-clock@0.2.0" "subscribe-duration"
      (func $timer (param i64) (result i32)))
    (import "wasi:io/poll@0.2.0" "[method]pollable.block" (func $block (param i32)))"#;

/// A plugin with one tool, `run`. Its code may use what `guest.wat` defines, and may write a string
/// as `'text'`.
#[derive(Clone, Copy)]
pub struct Guest<'a> {
    pub name: &'a str,
    /// The `[capabilities]` of its manifest.
    pub requests: &'a str,
    /// What the user grants, written in the same way.
    pub granted: &'a str,
    pub imports: &'a str,
    /// Leaves the descriptions on the stack.
    pub describe: &'a str,
    /// Sets the result.
    pub call: &'a str,
}

impl<'a> Guest<'a> {
    /// A guest that requests lasting terminals, and is granted them.
    pub fn new(call: &'a str) -> Self {
        Self {
            name: "demo",
            requests: "terminals = 'lasting'",
            granted: "terminals = 'lasting'",
            imports: "",
            describe: r#"'[{"name": "run", "description": "Runs."}]'"#,
            call,
        }
    }

    /// A guest that requests `capabilities`, and is granted them.
    pub fn with(capabilities: &'a str, call: &'a str) -> Self {
        Self { requests: capabilities, granted: capabilities, ..Self::new(call) }
    }

    pub fn package(self) -> Package {
        let grant = Manifest::parse(&self.manifest(self.granted)).unwrap().capabilities;
        Package::new(self.manifest(self.requests), self.component(), grant)
    }

    fn manifest(self, capabilities: &str) -> String {
        format!(
            "format = 1\nname = '{}'\nversion = '1'\ncomponent = 'guest.wasm'\n\
             [capabilities]\n{capabilities}",
            self.name
        )
    }

    fn component(self) -> Vec<u8> {
        let source = include_str!("guest.wat")
            .replace("IMPORTS", self.imports)
            .replace("DESCRIBE", self.describe)
            .replace("CALL", self.call);
        let mut module = wat::parse_str(lay_out_strings(&source)).unwrap();

        let mut resolve = Resolve::default();
        resolve.push_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../wit")).unwrap();
        let package = resolve.push_str("guest.wit", include_str!("guest.wit")).unwrap();
        let world = resolve.select_world(&[package], None).unwrap();
        embed_component_metadata(&mut module, &resolve, world, StringEncoding::UTF8).unwrap();
        ComponentEncoder::default().validate(true).module(&module).unwrap().encode().unwrap()
    }
}

/// Moves each `'text'` to a data segment, and leaves its pointer and length.
fn lay_out_strings(source: &str) -> String {
    let (mut code, mut data) = (String::new(), Vec::new());
    for (index, part) in source.split('\'').enumerate() {
        if index % 2 == 0 {
            code += part;
        } else {
            write!(code, "(i32.const {}) (i32.const {})", STRINGS + data.len(), part.len())
                .unwrap();
            data.extend(part.bytes());
        }
    }
    let data = String::from_iter(data.iter().map(|byte| format!("\\{byte:02x}")));
    code.replace("DATA", &format!("(data (i32.const {STRINGS}) \"{data}\")"))
}
