//! `Report` as a dataclass.

use heck::{ToSnakeCase, ToUpperCamelCase};

use super::model::{Field, NOTICE, Report, Shape};

pub fn module(report: &Report) -> String {
    let docs = &report.docs;
    let fields = String::from_iter(report.fields.iter().map(|it| declaration(report, it)));
    let values = String::from_iter(report.fields.iter().map(value));
    format!(
        r#""""{NOTICE}"""

from dataclasses import dataclass, field

from wit_world.imports import terminal as raw


@dataclass(frozen=True, kw_only=True)
class Report:
    """{docs}"""

{fields}

def read_report(source: raw.Report) -> Report:
    # Leaving the block frees the host's copy.
    with source:
        return Report(
{values}        )
"#
    )
}

fn declaration(report: &Report, field: &Field) -> String {
    let (name, shape) = (field.name.to_snake_case(), &field.shape);
    let docs = report.docs_of(field, str::to_snake_case).replace('\n', "\n    ");
    format!("    {name}: {} = {}\n    \"\"\"{docs}\"\"\"\n", annotation(shape), default(shape))
}

fn value(field: &Field) -> String {
    let (name, getter) = (field.name.to_snake_case(), field.getter.to_snake_case());
    let condition = field.state.map(|state| format!(" if source.state() == {state:?} else None"));
    let value = match field.shape {
        Shape::OptionalReport => format!("read_report(it) if (it := source.{getter}()) else None"),
        _ => format!("source.{getter}()"),
    };
    format!("            {name}={value}{},\n", condition.unwrap_or_default())
}

fn annotation(shape: &Shape) -> String {
    match shape {
        Shape::Flag => "bool".into(),
        Shape::Integer => "int".into(),
        Shape::Text => "str".into(),
        Shape::Optional(some) => format!("{} | None", annotation(some)),
        Shape::List(item) => format!("list[{}]", annotation(item)),
        Shape::OptionalReport => "\"Report | None\"".into(),
        Shape::Record(name) => format!("raw.{}", name.to_upper_camel_case()),
        Shape::Tuple(parts) => {
            format!("tuple[{}]", Vec::from_iter(parts.iter().map(annotation)).join(", "))
        }
    }
}

/// With defaults, a report that a plugin's tests construct stays valid as the WIT grows.
fn default(shape: &Shape) -> String {
    match shape {
        Shape::Flag => "False".into(),
        Shape::Integer => "0".into(),
        Shape::Text => "\"\"".into(),
        // A record is only ever the item of a list.
        Shape::Optional(_) | Shape::OptionalReport | Shape::Record(_) => "None".into(),
        Shape::List(_) => "field(default_factory=list)".into(),
        Shape::Tuple(parts) => {
            format!("({})", Vec::from_iter(parts.iter().map(default)).join(", "))
        }
    }
}
