//! Keeps compiled components, so that a host starts without compiling.
//!
//! An entry holds machine code, then a hash of the component that it came from and of the compiler's
//! settings, and then a checksum of the code. One that is stale, damaged or half written is replaced.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use crc32fast::Hasher as Checksum;
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;
use termhost_os::files;
use wasmtime::Engine;
use wasmtime::component::Component;

use crate::Wasm;

/// Several, since servers may run different builds of a plugin, or different termhosts.
const ENTRIES_PER_PLUGIN: usize = 3;

pub(crate) struct Cache {
    folder: PathBuf,
}

/// When newly compiled code is saved.
#[derive(Clone, Copy)]
pub(crate) enum Keep {
    Now,
    /// Only by [`Cache::keep`], so a plugin that the user turns down leaves and displaces nothing.
    IfAccepted,
}

impl Cache {
    pub fn new(home: &Path) -> Self {
        Self { folder: home.join("compiled") }
    }

    /// Compiles `wasm` for the plugin `name`, unless that has been done. A cache that cannot be
    /// read or written costs only time.
    pub fn compile(
        &self,
        engine: &Engine,
        name: &str,
        wasm: &Wasm,
        keep: Keep,
    ) -> Result<Component> {
        let (path, origin) = self.entry(engine, name, wasm);
        if let Some(component) = load(engine, &path, &origin) {
            return Ok(component);
        }
        // On shared threads, a small component would queue behind a large one.
        let threads = rayon::ThreadPoolBuilder::new().build()?;
        let component = threads.install(|| Component::from_binary(engine, wasm))?;
        if let Keep::Now = keep {
            self.keep(name, wasm, &component);
        }
        Ok(component)
    }

    /// Saves `component`, which was compiled from `wasm`.
    pub fn keep(&self, name: &str, wasm: &Wasm, component: &Component) {
        let (path, origin) = self.entry(component.engine(), name, wasm);
        if let Err(error) = self.store(&path, &origin, component) {
            tracing::warn!("cannot write {}, so starts will be slower: {error}", path.display());
        }
        self.keep_newest(name, ENTRIES_PER_PLUGIN);
    }

    /// Deletes the code of the plugin `name`.
    pub fn forget(&self, name: &str) {
        self.keep_newest(name, 0);
    }

    /// Where the code for `wasm` goes, and the hash of what it is made from.
    fn entry(&self, engine: &Engine, name: &str, wasm: &Wasm) -> (PathBuf, Vec<u8>) {
        let mut compiler = DefaultHasher::new();
        engine.precompile_compatibility_hash().hash(&mut compiler);
        let origin = Sha256::new().chain_update(compiler.finish().to_le_bytes());
        let origin = origin.chain_update(wasm.sha256()).finalize();
        (self.folder.join(format!("{name}.{origin:.16x}.cwasm")), origin.to_vec())
    }

    fn keep_newest(&self, name: &str, count: usize) {
        let prefix = format!("{name}.");
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut entries = Vec::from_iter(
            entries.filter(|it| it.file_name().to_string_lossy().starts_with(&prefix)),
        );
        entries.sort_by_cached_key(|it| Reverse(it.metadata().and_then(|it| it.modified()).ok()));
        for entry in entries.iter().skip(count) {
            // One that stays costs only space.
            let _ = fs::remove_file(entry.path());
        }
    }

    fn store(&self, path: &Path, origin: &[u8], component: &Component) -> Result<()> {
        let code = &component.serialize()?;
        files::create_private_folder(&self.folder)?;
        let mut file = NamedTempFile::new_in(&self.folder)?;
        file.write_all(code)?;
        file.write_all(&[origin, &crc32fast::hash(code).to_le_bytes()].concat())?;
        file.persist(path)?;
        Ok(())
    }
}

#[allow(unsafe_code)]
fn load(engine: &Engine, path: &Path, origin: &[u8]) -> Option<Component> {
    if !is_sound(File::open(path).ok()?, origin)? {
        return None;
    }
    // SAFETY: wasmtime runs these bytes as native code, so they must be its own output. Only this
    // user can have written the file, and neither a guest nor a confined terminal can write under
    // termhost's home. The checksum rules out damage, and hosts replace an entry only by a rename,
    // with one that is as sound. A file system may forbid running a file's pages, but not a copy.
    unsafe {
        let mapped = Component::deserialize_file(engine, path).ok();
        mapped.or_else(|| Component::deserialize(engine, fs::read(path).ok()?).ok())
    }
}

fn is_sound(entry: File, origin: &[u8]) -> Option<bool> {
    let metadata = entry.metadata().ok().filter(files::is_private)?;
    let code_bytes = metadata.len().checked_sub((origin.len() + size_of::<u32>()) as u64)?;
    let (mut code, mut checksum) =
        (BufReader::with_capacity(1 << 17, entry).take(code_bytes), Checksum::new());
    while let piece @ [_, ..] = code.fill_buf().ok()? {
        let length = piece.len();
        checksum.update(piece);
        code.consume(length);
    }
    let mut ending = Vec::new();
    code.into_inner().read_to_end(&mut ending).ok()?;
    Some(ending == [origin, &checksum.finalize().to_le_bytes()].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    const EMPTY_COMPONENT: &[u8] = b"\0asm\x0d\0\x01\0";

    fn compile(home: &Path, wasm: &[u8]) -> Result<Component> {
        Cache::new(home).compile(&Engine::default(), "demo", &wasm.to_vec().into(), Keep::Now)
    }

    fn entries(home: &Path) -> Vec<PathBuf> {
        fs::read_dir(home.join("compiled")).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    #[test]
    fn a_plugin_keeps_a_few_entries_until_it_is_forgotten() {
        let home = tempfile::tempdir().unwrap();
        let cache = Cache::new(home.path());
        cache.compile(&Engine::default(), "demo-2", &EMPTY_COMPONENT.into(), Keep::Now).unwrap();
        let other = entries(home.path());
        for letter in b'a'..=b'e' {
            let custom_section = [0, 2, 1, letter];
            compile(home.path(), &[EMPTY_COMPONENT, &custom_section].concat()).unwrap();
        }
        assert_eq!(entries(home.path()).len(), 1 + ENTRIES_PER_PLUGIN);
        cache.forget("demo");
        assert_eq!(entries(home.path()), other);
    }

    #[test]
    fn an_entry_is_reused_until_it_is_damaged() {
        let home = tempfile::tempdir().unwrap();
        compile(home.path(), EMPTY_COMPONENT).unwrap();
        let path = entries(home.path()).remove(0);
        let sound = fs::read(&path).unwrap();

        let long_ago = std::time::UNIX_EPOCH;
        File::options().write(true).open(&path).unwrap().set_modified(long_ago).unwrap();
        compile(home.path(), EMPTY_COMPONENT).unwrap();
        assert_eq!(fs::metadata(&path).unwrap().modified().unwrap(), long_ago);

        let mut flipped = sound.clone();
        flipped[sound.len() / 2] ^= 1;
        for damaged in [&flipped, &sound[..sound.len() - 1], &[]] {
            fs::write(&path, damaged).unwrap();
            compile(home.path(), EMPTY_COMPONENT).unwrap();
            assert!(fs::read(&path).unwrap() == sound);
        }
    }

    #[test]
    fn an_entry_serves_only_its_own_component() {
        let home = tempfile::tempdir().unwrap();
        let compiled = compile(home.path(), EMPTY_COMPONENT).unwrap().serialize().unwrap();
        assert!(compile(home.path(), b"not wasm").is_err());
        assert!(compile(home.path(), &compiled).is_err(), "a plugin supplied native code");
    }

    #[test]
    fn a_home_that_cannot_be_written_is_no_failure() {
        let not_a_folder = NamedTempFile::new().unwrap();
        assert!(compile(not_a_folder.path(), EMPTY_COMPONENT).is_ok());
    }
}
