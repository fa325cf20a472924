//! Who the model is told to be, and what it may use: termhost's assistant, or an agent from a file.

mod file;
mod form;
mod schema;
mod skill;
mod source;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use termhost_os::{files, text_file};
use termhost_types::{one_line, printable};

use self::file::File;
use self::form::Form;
use self::source::{Names, Source};
use super::model::RequestField;

const MAX_NAME_CHARS: usize = 64;
/// Skills are sent with every request, and this many bytes already fill a small model's context.
const MAX_SKILLS_BYTES: usize = 256 << 10;

#[derive(Default)]
pub struct Agent {
    /// One line, and safe to print.
    pub name: String,
    /// The whole system prompt, skills included.
    pub instructions: String,
    pub model: Option<String>,
    pub request_fields: Vec<RequestField>,
    /// The tools that it may use. `None` allows all.
    pub tools: Option<Vec<String>>,
    pub confirm: Vec<String>,
    /// The workspace, as an absolute path. `None` is the current folder.
    pub folder: Option<PathBuf>,
    pub has_file_tools: bool,
}

impl Agent {
    pub fn assistant() -> Self {
        let instructions = include_str!("instructions.md").trim_end().to_owned();
        Self { name: "termhost".to_owned(), instructions, ..Self::default() }
    }
}

/// An agent as a command.
pub struct Shipped {
    pub agent: Agent,
    /// Safe to print.
    pub description: String,
    pub form: Form,
}

impl Shipped {
    /// Reads and checks an agent's file, and the skills that it names.
    pub fn read(path: &Path) -> Result<Self> {
        let cannot_read = || format!("cannot read the agent file {}", path.display());
        // A command is often a link on PATH, far from its skills.
        let path = dunce::canonicalize(path).with_context(cannot_read)?;
        let text = text_file::read(&path).with_context(cannot_read)?;
        Self::parse(&path, Source(&text)).with_context(|| path.display().to_string())
    }

    fn parse(path: &Path, source: Source) -> Result<Self> {
        let file = File::parse(source)?;
        let beside = path.parent().unwrap_or(path);
        let name = file.name.unwrap_or_default();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let folder = file.folder.map(|it| source.check(&it, |name| workspace(beside, name)));
        let mut instructions = file.instructions.into_inner().trim().to_owned();
        instructions += &skills(beside, &file.skills, source)?;
        let fields = (file.request_fields.into_iter())
            .map(|(name, value)| source.check(&name, |name| RequestField::new(name, value.0)));
        let agent = Agent {
            name: one_line(if name.trim().is_empty() { &stem } else { &name }, MAX_NAME_CHARS),
            instructions,
            model: file.model.filter(|model| !model.trim().is_empty()),
            request_fields: fields.collect::<Result<_>>()?,
            tools: file.tools.map(Names::into_vec),
            confirm: file.confirm.into_vec(),
            folder: folder.transpose()?,
            has_file_tools: file.files,
        };
        let form = Form::new(file.input, source)?;
        Ok(Self { agent, description: printable(file.description.trim()), form })
    }
}

fn workspace(beside: &Path, name: &str) -> Result<PathBuf> {
    let path = locate(beside, name)?;
    let cannot_use = || format!("cannot use {} as the agent's folder", path.display());
    let folder = dunce::canonicalize(&path).with_context(cannot_use)?;
    ensure!(folder.is_dir(), "{}: it is a file", cannot_use());
    Ok(folder)
}

/// The skills as further parts of the system prompt.
fn skills(beside: &Path, names: &Names, source: Source) -> Result<String> {
    let mut all = String::new();
    for name in &names.0 {
        source.check(name, |name| {
            all += "\n\n";
            all += &skill::read(&locate(beside, name)?)?;
            let limit = MAX_SKILLS_BYTES >> 10;
            ensure!(all.len() <= MAX_SKILLS_BYTES, "the skills are over {limit} KiB in all");
            Ok(())
        })?;
    }
    Ok(all)
}

fn locate(beside: &Path, name: &str) -> Result<PathBuf> {
    Ok(if Path::new(name).starts_with("~") { files::locate(name)? } else { beside.join(name) })
}
