//! The WIT's resource `report`, as both SDKs show it.

use anyhow::{Context, Result, bail};
use wit_parser::{Function, Resolve, Type, TypeDefKind};

use crate::repository::root;

pub const NOTICE: &str = "Generated from wit/terminal.wit by `cargo xtask sdk`. Do not edit.";

/// The WIT's `exit-code` is a command's in one state and the shell's in another. As in the Rust
/// SDK, each gets a name, so that `exit 0` cannot pass for a command that succeeded.
const EXIT_CODES: [(&str, &str, &str); 2] = [
    ("exit-code", "prompt", "With `prompt`, the last command's code: 128 + n after signal n."),
    ("shell-exit-code", "exited", "With `exited`, the shell's code, unless a signal ended it."),
];

/// The resource, as the SDKs show it. Names are in the WIT's kebab case.
pub struct Report {
    pub version: String,
    pub docs: String,
    pub fields: Vec<Field>,
    /// The interface's functions and getters, which docs may mention.
    names: Vec<String>,
}

#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub docs: String,
    pub shape: Shape,
    pub getter: String,
    /// The only state in which it has a value.
    pub state: Option<&'static str>,
}

#[derive(Clone)]
pub enum Shape {
    Flag,
    Integer,
    Text,
    Optional(Box<Shape>),
    List(Box<Shape>),
    Tuple(Vec<Shape>),
    /// By its name.
    Record(String),
    /// Another report, if there is one.
    OptionalReport,
}

impl Report {
    pub fn read() -> Result<Self> {
        let mut wit = Resolve::new();
        let (package, _) = wit.push_dir(root().join("wit"))?;
        let package = &wit.packages[package];
        let terminal = &wit.interfaces[package.interfaces["terminal"]];
        let resource = terminal.types["report"];
        let mut fields = Vec::new();
        for getter in terminal.functions.values().filter(|it| it.kind.resource() == Some(resource))
        {
            fields.extend(Field::read(&wit, getter)?.split_by_state());
        }
        Ok(Self {
            version: package.name.version.as_ref().context("the WIT has no version")?.to_string(),
            docs: wit.types[resource].docs.contents.clone().unwrap_or_default(),
            fields,
            names: terminal.functions.values().map(|it| it.item_name().to_owned()).collect(),
        })
    }

    /// A field's docs, with the names in them spelt in a language's `case`.
    pub fn docs_of(&self, field: &Field, case: fn(&str) -> String) -> String {
        let respell = |docs: String, name: &String| {
            docs.replace(&format!("`{name}`"), &format!("`{}`", case(name)))
        };
        self.names.iter().fold(field.docs.clone(), respell)
    }
}

impl Field {
    fn read(wit: &Resolve, getter: &Function) -> Result<Self> {
        let name = getter.item_name().to_owned();
        let docs = getter.docs.contents.clone().with_context(|| format!("{name} has no docs"))?;
        let result = getter.result.with_context(|| format!("{name} returns nothing"))?;
        Ok(Self { getter: name.clone(), name, docs, shape: Shape::read(wit, result)?, state: None })
    }

    fn split_by_state(self) -> Vec<Self> {
        if self.getter != "exit-code" {
            return vec![self];
        }
        let part = |(name, state, docs): (&str, _, &str)| Self {
            name: name.into(),
            docs: docs.into(),
            state: Some(state),
            ..self.clone()
        };
        EXIT_CODES.map(part).into()
    }
}

impl Shape {
    fn read(wit: &Resolve, ty: Type) -> Result<Self> {
        let read = |ty: &Type| Self::read(wit, *ty);
        Ok(match ty {
            Type::Bool => Self::Flag,
            Type::U16 | Type::U32 | Type::S32 | Type::U64 => Self::Integer,
            Type::String => Self::Text,
            Type::Id(id) => match &wit.types[id].kind {
                TypeDefKind::Option(Type::Id(some))
                    if matches!(wit.types[*some].kind, TypeDefKind::Handle(_)) =>
                {
                    Self::OptionalReport
                }
                TypeDefKind::Option(some) => Self::Optional(read(some)?.into()),
                TypeDefKind::Record(_) => {
                    Self::Record(wit.types[id].name.clone().context("a record has no name")?)
                }
                TypeDefKind::List(item) => Self::List(read(item)?.into()),
                TypeDefKind::Tuple(it) => {
                    Self::Tuple(it.types.iter().map(read).collect::<Result<_>>()?)
                }
                other => bail!("the SDKs have no type for a {}", other.as_str()),
            },
            other => bail!("the SDKs have no type for {other:?}"),
        })
    }

    pub fn has_integers(&self) -> bool {
        match self {
            Self::Flag | Self::Text | Self::OptionalReport => false,
            Self::Integer | Self::Record(_) => true,
            Self::Optional(inner) | Self::List(inner) => inner.has_integers(),
            Self::Tuple(parts) => parts.iter().any(Self::has_integers),
        }
    }
}
