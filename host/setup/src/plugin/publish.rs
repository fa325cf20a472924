//! `termhost plugin publish`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use oci_client::Reference;
use serde_json::{Value, json};
use termhost_command::report::{Format, OrCode};
use termhost_runtime::{Manifest, sha256};

use super::source::registry::{self, Login};
use crate::component;

#[derive(clap::Args)]
pub struct Args {
    /// What `plugin pack` has written
    file: PathBuf,

    /// Where to push it
    #[arg(value_name = "oci://HOST/NAME:TAG", value_parser = registry::reference)]
    target: Reference,

    #[command(flatten)]
    login: Login,
}

pub async fn run(Args { file, target, login }: Args, format: Format) -> Result<Value> {
    let component = component::read(&file).or_code("invalid_argument")?;
    let manifest = component::manifest(&component).and_then(|text| Manifest::parse(&text));
    let manifest = manifest.with_context(|| format!("{} is no plugin", file.display()));
    let (manifest, sha256) = (manifest.or_code("invalid_argument")?, sha256(&component));
    let source = format!("oci://{target}");
    let digest = registry::push(&target, &login, &manifest, component).await;
    let digest =
        digest.with_context(|| format!("cannot push to {source}")).or_code("publish_failed")?;
    let Manifest { name, version, .. } = manifest;
    format.say(&format!(
        "Published {name} {version}, as {digest}. Users add it with:\n  termhost plugin add {source}"
    ))?;
    Ok(
        json!({ "name": name, "version": version, "source": source, "digest": digest, "sha256": sha256 }),
    )
}
