//! The `store` interface.

use termhost_types::Failure;

use super::{Reply, blocking};
use crate::Sharing;
use crate::bindings::termhost::plugin::store as wit;
use crate::call::{Call, Profile};
use crate::reach::store::{Store, Values};

impl wit::Host for Call {
    async fn get(&mut self, key: String) -> Reply<Option<String>> {
        blocking(self.store(), move |store| Ok(store.read()?.remove(&key))).await
    }

    async fn keys(&mut self) -> Reply<Vec<String>> {
        blocking(self.store(), |store| Ok(store.read()?.into_keys().collect())).await
    }

    async fn set(&mut self, key: String, value: String) -> Reply<()> {
        self.change_store(|values| _ = values.insert(key, value)).await
    }

    async fn remove(&mut self, key: String) -> Reply<()> {
        self.change_store(move |values| _ = values.remove(&key)).await
    }

    async fn swap(
        &mut self,
        key: String,
        expected: Option<String>,
        value: Option<String>,
    ) -> Reply<bool> {
        self.change_store(move |values| {
            if values.get(&key) != expected.as_ref() {
                return false;
            }
            match value {
                Some(value) => values.insert(key, value),
                None => values.remove(&key),
            };
            true
        })
        .await
    }
}

impl Call {
    fn store(&self) -> Result<Store, Failure> {
        let Profile { manifest, grant, home, .. } = &*self.plugin;
        let caller = self.require(grant.store != Sharing::Nobody, "`store`")?;
        let workspace = (grant.store == Sharing::Workspace).then_some(&*caller.workspace);
        Ok(Store::new(home, &manifest.name, workspace))
    }

    async fn change_store<T: Send + 'static>(
        &mut self,
        edit: impl FnOnce(&mut Values) -> T + Send + 'static,
    ) -> Reply<T> {
        let store = self.store().and_then(|it| self.require_writer(true, "`store`").map(|_| it));
        blocking(store, |store| store.change(edit)).await
    }
}
