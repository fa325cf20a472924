//! A component's file, and the notes that termhost keeps in its custom sections.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use termhost_runtime::MAX_COMPONENT_BYTES;
use wasm_encoder::{ComponentSection, CustomSection};
use wasmparser::{Parser, Payload};

/// The text of `manifest.toml`, in a packed plugin.
pub const MANIFEST: &str = "termhost:manifest";
/// The hash of the sources that it was built from.
pub const SOURCES: &str = "termhost:sources";

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        // Before opening, which on a pipe would wait for a writer.
        let metadata = path.metadata()?;
        ensure!(metadata.is_file(), "it is not a file");
        check_size(metadata.len())?;
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_COMPONENT_BYTES as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

pub fn check_size(bytes: u64) -> Result<()> {
    ensure!(bytes <= MAX_COMPONENT_BYTES as u64, "it is over {} MiB", MAX_COMPONENT_BYTES >> 20);
    Ok(())
}

pub fn add_note(component: &mut Vec<u8>, name: &str, text: &str) {
    CustomSection { name: name.into(), data: text.as_bytes().into() }
        .append_to_component(component);
}

/// The last one of that name.
pub fn note(component: &[u8], name: &str) -> Result<Option<String>> {
    let data = own_sections(component)?.into_iter().rev().find_map(|section| match section {
        Payload::CustomSection(section) if section.name() == name => Some(section.data()),
        _ => None,
    });
    Ok(data.map(|data| String::from_utf8_lossy(data).into_owned()))
}

/// The manifest of a packed plugin.
pub fn manifest(component: &[u8]) -> Result<String> {
    note(component, MANIFEST)?
        .context("it holds no manifest; its author must make it with `termhost plugin pack`")
}

/// The names of its imports and of its exports.
pub fn interfaces(component: &[u8]) -> Result<(Vec<&str>, Vec<&str>)> {
    let (mut imports, mut exports) = (Vec::new(), Vec::new());
    for section in own_sections(component)? {
        match section {
            Payload::ComponentImportSection(items) => {
                items.into_iter().try_for_each(|it| it.map(|it| imports.push(it.name.name)))?;
            }
            Payload::ComponentExportSection(items) => {
                items.into_iter().try_for_each(|it| it.map(|it| exports.push(it.name.name)))?;
            }
            _ => {}
        }
    }
    Ok((imports, exports))
}

/// Without those of the modules and components inside it.
fn own_sections(component: &[u8]) -> Result<Vec<Payload<'_>>> {
    ensure!(Parser::is_component(component), "it is not a WebAssembly component");
    let (mut sections, mut depth) = (Vec::new(), 0);
    for payload in Parser::new(0).parse_all(component) {
        match payload.context("it is damaged or cut off")? {
            Payload::Version { .. } => depth += 1,
            Payload::End(_) => depth -= 1,
            section @ (Payload::CustomSection(_)
            | Payload::ComponentImportSection(_)
            | Payload::ComponentExportSection(_))
                if depth == 1 =>
            {
                sections.push(section);
            }
            _ => {}
        }
    }
    Ok(sections)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_is_found_only_in_a_whole_component() {
        let mut component = include_bytes!("../../../tests/frozen/plugin.wasm").to_vec();
        assert_eq!(note(&component, MANIFEST).unwrap(), None);
        add_note(&mut component, MANIFEST, "old");
        add_note(&mut component, MANIFEST, "new");
        assert_eq!(manifest(&component).unwrap(), "new");
        assert!(interfaces(&component).unwrap().1.contains(&"termhost:plugin/tools@1.0.0"));
        for length in (0..component.len()).step_by(9973).chain([component.len() - 1]) {
            assert!(manifest(&component[..length]).is_err(), "{length}");
        }
    }
}
