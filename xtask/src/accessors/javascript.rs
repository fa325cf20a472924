//! `Report` as a plain object, with its type in JSDoc.

use heck::{ToLowerCamelCase, ToUpperCamelCase};

use super::model::{Field, NOTICE, Report, Shape};

pub fn module(report: &Report) -> String {
    let Report { version, docs, fields, .. } = report;
    let properties = String::from_iter(fields.iter().map(|it| property(report, it)));
    let values = String::from_iter(fields.iter().map(value));
    format!(
        "// {NOTICE}

import {{ plainNumbers }} from './numbers.js'

/**
 * {docs}
 * @typedef {{object}} Report
{properties} */

/** @type {{(source: import('termhost:plugin/terminal@{version}').Report) => Report}} */
export const readReport = (source) => ({{
{values}}})

/** @type {{(source: Parameters<typeof readReport>[0] | undefined) => Report | undefined}} */
const readOptional = (source) => source && readReport(source)
"
    )
}

fn property(report: &Report, field: &Field) -> String {
    let name = field.name.to_lower_camel_case();
    let docs = report.docs_of(field, str::to_lower_camel_case).replace('\n', "\n *   ");
    format!(" * @property {{{}}} {name}\n *   {docs}\n", annotation(&field.shape, &report.version))
}

fn value(field: &Field) -> String {
    let mut value = format!("source.{}()", field.getter.to_lower_camel_case());
    if field.shape.has_integers() {
        value = format!("plainNumbers({value})");
    }
    if let Shape::OptionalReport = field.shape {
        value = format!("readOptional({value})");
    }
    if let Some(state) = field.state {
        value = format!("source.state() === '{state}' ? {value} : undefined");
    }
    format!("  {}: {value},\n", field.name.to_lower_camel_case())
}

fn annotation(shape: &Shape, version: &str) -> String {
    let annotation = |shape| annotation(shape, version);
    match shape {
        Shape::Flag => "boolean".into(),
        Shape::Integer => "number".into(),
        Shape::Text => "string".into(),
        Shape::Optional(some) => format!("{} | undefined", annotation(some)),
        Shape::List(item) => format!("Array<{}>", annotation(item)),
        Shape::OptionalReport => "Report | undefined".into(),
        Shape::Record(name) => format!(
            "import('./numbers.js').Plain<import('termhost:plugin/terminal@{version}').{}>",
            name.to_upper_camel_case()
        ),
        Shape::Tuple(parts) => {
            format!("[{}]", Vec::from_iter(parts.iter().map(annotation)).join(", "))
        }
    }
}
