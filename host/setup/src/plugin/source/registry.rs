//! Plugins in OCI registries, in the CNCF's layout for Wasm: one layer, which is the component.

use std::collections::BTreeMap;
use std::env;
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, bail};
use docker_credential::{CredentialRetrievalError as NoLogin, DockerCredential};
use oci_client::client::{ClientConfig, ClientProtocol, Config, ImageLayer};
use oci_client::errors::OciDistributionError;
use oci_client::manifest::{OCI_IMAGE_MEDIA_TYPE, OciImageManifest, OciManifest};
use oci_client::secrets::RegistryAuth;
use oci_client::{Client, Reference, annotations};
use reqwest::{StatusCode, Url};
use serde_json::json;
use termhost_runtime::Manifest;
use termhost_types::one_line;

use super::web::{self, SILENCE};
use crate::component;

const LAYER: &str = "application/wasm";
const CONFIG: &str = "application/vnd.wasm.config.v0+json";
const PASSWORD: &str = "TERMHOST_REGISTRY_PASSWORD";
/// Leaves room for the copies that pushing the largest component makes.
const MAX_GROWTH_BYTES: usize = 256 << 20;
const MEASURE_EVERY: Duration = Duration::from_millis(20);
const MAX_COMPLAINT_CHARS: usize = 400;

#[derive(clap::Args)]
pub struct Login {
    /// Log in to the registry as this user, with TERMHOST_REGISTRY_PASSWORD
    ///
    /// Without it, the login is the one that `docker login` or `oras login` has saved.
    #[arg(long, value_name = "USER")]
    username: Option<String>,
}

pub fn reference(text: &str) -> Result<Reference> {
    let name = text.split_once("://").filter(|(scheme, _)| scheme.eq_ignore_ascii_case("oci"));
    let form = "write a registry's address in lower case, as oci://HOST/NAME:TAG";
    name.context(form)?.1.parse().context(form)
}

pub async fn pull(reference: &Reference, login: &Login) -> Result<Vec<u8>> {
    let (client, auth) = (connect(reference).await?, login.at(reference)?);
    let manifest = tokio::time::timeout(SILENCE, ask(client.pull_manifest(reference, &auth))).await;
    let layer = match manifest.context("the registry sent no whole manifest")??.0 {
        OciManifest::Image(OciImageManifest { layers, .. }) if layers.len() == 1 => {
            layers.into_iter().find(|layer| layer.media_type == LAYER)
        }
        _ => None,
    };
    let layer = layer.context("it is not a Wasm artifact")?;
    component::check_size(layer.size.unsigned_abs())?;
    // By its digest alone, since a layer may name other servers. The stream checks that digest.
    web::collect(ask(client.pull_blob_stream(reference, &*layer.digest)).await?).await
}

/// Returns the digest by which users can pin what was pushed.
pub async fn push(
    reference: &Reference,
    login: &Login,
    manifest: &Manifest,
    component: Vec<u8>,
) -> Result<String> {
    let (client, auth) = (connect(reference).await?, login.at(reference)?);
    let (imports, exports) = component::interfaces(&component)?;
    let interfaces = json!({ "imports": imports, "exports": exports });
    let layers = [ImageLayer::new(component, LAYER.to_owned(), None)];
    let authors = manifest.authors.join(", ");
    let config = json!({
        "created": chrono::Utc::now().to_rfc3339(),
        "author": (!authors.is_empty()).then_some(&authors),
        "architecture": "wasm",
        "os": "wasip2",
        "layerDigests": [layers[0].sha256_digest()],
        "component": interfaces,
    });
    let config = Config::new(config.to_string(), CONFIG.to_owned(), None);
    let notes = [
        (annotations::ORG_OPENCONTAINERS_IMAGE_TITLE, &manifest.name),
        (annotations::ORG_OPENCONTAINERS_IMAGE_VERSION, &manifest.version),
        (annotations::ORG_OPENCONTAINERS_IMAGE_DESCRIPTION, &manifest.description),
        (annotations::ORG_OPENCONTAINERS_IMAGE_AUTHORS, &authors),
        (annotations::ORG_OPENCONTAINERS_IMAGE_LICENSES, &manifest.license),
        (annotations::ORG_OPENCONTAINERS_IMAGE_SOURCE, &manifest.repository),
    ];
    let notes = notes.into_iter().filter(|(_, text)| !text.is_empty());
    let notes = BTreeMap::from_iter(notes.map(|(key, text)| (key.to_owned(), text.clone())));
    let mut listing = OciImageManifest::build(&layers, &config, Some(notes));
    listing.media_type = Some(OCI_IMAGE_MEDIA_TYPE.to_owned());
    ask(client.push(reference, &layers, config, &auth, Some(listing))).await?;
    ask(client.fetch_manifest_digest(reference, &auth)).await
}

/// As for Docker, a registry on this machine may speak plain HTTP, and no other may.
async fn connect(reference: &Reference) -> Result<Client> {
    // Making this also sets up TLS for the registry's client.
    let probe = web::client()?;
    let registry = reference.resolve_registry();
    let plain = Url::parse(&format!("http://{registry}/v2/"))?;
    let is_plain = web::is_loopback(&plain)
        && (probe.get(plain).send().await).is_ok_and(|it| it.status() != StatusCode::BAD_REQUEST);
    Ok(Client::try_from(ClientConfig {
        protocol: if is_plain { ClientProtocol::Http } else { ClientProtocol::Https },
        connect_timeout: Some(SILENCE),
        read_timeout: Some(10 * SILENCE),
        ..ClientConfig::default()
    })?)
}

/// The client reads manifests, tokens and errors whole, and has no limit. So memory is measured as it goes.
async fn ask<T>(request: impl Future<Output = Result<T, OciDistributionError>>) -> Result<T> {
    let memory = || memory_stats::memory_stats().map_or(0, |it| it.physical_mem);
    let limit = memory() + MAX_GROWTH_BYTES;
    let overflow = async {
        while memory() <= limit {
            tokio::time::sleep(MEASURE_EVERY).await;
        }
    };
    tokio::select! {
        answer = request => answer.map_err(explain),
        () = overflow => bail!("the registry's answer is over {} MiB", MAX_GROWTH_BYTES >> 20),
    }
}

fn explain(error: OciDistributionError) -> Error {
    // It may quote a whole web page.
    let complaint = one_line(&error.to_string(), MAX_COMPLAINT_CHARS);
    match error {
        OciDistributionError::UnauthorizedError { .. }
        | OciDistributionError::AuthenticationFailure(_)
        | OciDistributionError::ServerError { code: 401 | 403, .. } => anyhow!(
            "the registry wants a login that allows this; use `docker login`, or --username with \
             {PASSWORD} ({complaint})"
        ),
        // The cause is among its sources.
        OciDistributionError::RequestError(error) => error.into(),
        _ => anyhow!(complaint),
    }
}

impl Login {
    fn at(&self, reference: &Reference) -> Result<RegistryAuth> {
        if let Some(user) = &self.username {
            let password =
                env::var(PASSWORD).with_context(|| format!("--username needs {PASSWORD}"))?;
            return Ok(RegistryAuth::Basic(user.clone(), password));
        }
        match docker_credential::get_credential(reference.resolve_registry()) {
            Ok(DockerCredential::UsernamePassword(user, password)) => {
                Ok(RegistryAuth::Basic(user, password))
            }
            Ok(DockerCredential::IdentityToken(_)) => {
                bail!(
                    "the saved login is an identity token, which termhost cannot use; pass --username"
                )
            }
            Err(error @ NoLogin::CredentialDecodingError) => {
                bail!("the saved login is damaged: {error}")
            }
            // A helper also fails when it has nothing for this registry, which may be a public one.
            Err(_) => Ok(RegistryAuth::Anonymous),
        }
    }
}
