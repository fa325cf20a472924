//! Where a plugin comes from, and fetching it from there. Nothing here builds or runs it.

mod git;
pub mod registry;
pub mod shipped;
mod web;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use reqwest::Url;
use termhost_command::report::OrCode;
use termhost_os::files;

use self::registry::Login;
use crate::author::Project;
use crate::component;

/// For a whole download, so that a server cannot hold the command by trickling.
const PATIENCE: Duration = Duration::from_secs(600);

pub enum Source {
    /// A plugin's folder or a packed plugin, by its real path.
    Local(PathBuf),
    Web(Url),
    /// A repository's address, and perhaps `#` and a branch, a tag or a commit.
    Git(String),
    Registry(oci_client::Reference),
    Shipped(&'static shipped::Shipped),
}

/// A manifest's text, and a component.
type Files = (String, Vec<u8>);

impl Source {
    pub fn parse(text: &str) -> Result<Self> {
        if let Some(address) = text.strip_prefix("git+") {
            // A path is recorded whole, for an update from another folder.
            let (place, revision) = address.split_at(address.find('#').unwrap_or(address.len()));
            let folder = dunce::canonicalize(place).map(|it| it.to_string_lossy().into_owned());
            return Ok(Self::Git([folder.as_deref().unwrap_or(place), revision].concat()));
        }
        match text.split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase()).as_deref() {
            Some("oci") => registry::reference(text).map(Self::Registry),
            Some("https" | "http") => web::address(text).map(Self::Web),
            Some(_) => bail!("an address starts with https://, git+ or oci://"),
            None => Self::on_this_machine(text),
        }
    }

    /// Most projects have a folder `tests`, so a folder displaces a name only if it is a plugin's.
    fn on_this_machine(text: &str) -> Result<Self> {
        let path = files::locate(text)?;
        let is_plugin = !text.starts_with(shipped::PREFIX) && path.join("manifest.toml").exists();
        if let Some(plugin) = shipped::find(text).filter(|_| !is_plugin) {
            return Ok(Self::Shipped(plugin));
        }
        let path = dunce::canonicalize(&path).with_context(|| {
            format!(
                "name a plugin's folder, a packed plugin, an address, or one of {}: cannot read {text}",
                shipped::names()
            )
        })?;
        Ok(Self::Local(path))
    }

    /// What [`Self::parse`] makes this same source of, in any folder.
    pub fn record(&self) -> String {
        match self {
            Self::Local(path) => path.to_string_lossy().into_owned(),
            Self::Web(url) => url.to_string(),
            Self::Git(address) => format!("git+{address}"),
            Self::Registry(reference) => format!("oci://{reference}"),
            Self::Shipped(plugin) => plugin.source(),
        }
    }

    pub async fn fetch(&self, login: &Login) -> Result<Files> {
        let name = shown(&self.record());
        let download = async {
            match self {
                Self::Local(path) if path.is_dir() => read_folder(path).or_code("invalid_argument"),
                Self::Local(path) => {
                    unpack(component::read(path).or_code("invalid_argument")?, &name)
                }
                Self::Shipped(plugin) => Ok(plugin.files()),
                Self::Web(url) => unpack(web::download(url).await?, &name),
                Self::Git(address) => unpack(git::download(address).await?, &name),
                Self::Registry(reference) => unpack(registry::pull(reference, login).await?, &name),
            }
        };
        let files = tokio::time::timeout(PATIENCE, download).await;
        let files = files.unwrap_or_else(|_| Err(anyhow!("it took over {} s", PATIENCE.as_secs())));
        // An error that has a code keeps it, and its own message.
        files.with_context(|| format!("cannot fetch {name}")).or_code("fetch_failed")
    }
}

/// A recorded source, less the password or token that an address may have before its host, or in its query.
pub fn shown(source: &str) -> String {
    let is_web = |scheme: &str| scheme.ends_with("http") || scheme.ends_with("https");
    let Some((scheme, rest)) = source.split_once("://").filter(|(scheme, _)| is_web(scheme)) else {
        return source.to_owned();
    };
    let login = rest.split('/').next().and_then(|server| server.rfind('@'));
    let rest = &rest[login.map_or(0, |end| end + 1)..];
    let (place, query) = rest.split_once('?').map_or((rest, ""), |(place, _)| (place, "?…"));
    format!("{scheme}://{place}{query}")
}

fn unpack(component: Vec<u8>, name: &str) -> Result<Files> {
    let manifest = component::manifest(&component).with_context(|| format!("{name} is no plugin"));
    Ok((manifest.or_code("plugin_failed")?, component))
}

fn read_folder(folder: &Path) -> Result<Files> {
    let project = Project::open(folder)?;
    let component = project.read_component()?;
    project.check_current(&component)?;
    Ok((project.manifest_text, component))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_names_the_same_source_and_is_shown_without_a_login() {
        for (typed, expected) in [
            ("HTTPS://me:pass@Example.com/a@1.wasm", "https://example.com/a@1.wasm"),
            ("git+https://token@example.com/a.git#v1", "git+https://example.com/a.git#v1"),
            ("https://example.com/a?token=b", "https://example.com/a?…"),
            ("git+ssh://git@example.com/a", "git+ssh://git@example.com/a"),
            ("oci://example.com/me/a", "oci://example.com/me/a:latest"),
            ("Dev-Server", "termhost:dev-server"),
        ] {
            let record = Source::parse(typed).unwrap().record();
            assert_eq!(Source::parse(&record).unwrap().record(), record);
            assert_eq!(shown(&record), expected);
        }
        for wrong in ["http://example.com/a.wasm", "ftp://example.com/a", "oci://A B", "debgu", ""]
        {
            assert!(Source::parse(wrong).is_err(), "{wrong}");
        }
    }
}
