//! The plugins that come with termhost, and that run only once the user adds them.

use super::Files;

pub const PREFIX: &str = "termhost:";

pub struct Shipped {
    pub name: &'static str,
    manifest: &'static str,
    component: &'static [u8],
}

macro_rules! shipped {
    ($($name:literal),*) => {
        &[$(Shipped {
            name: $name,
            manifest: include_str!(concat!("../../../../../plugin/", $name, "/manifest.toml")),
            component: include_bytes!(concat!("../../../../../plugin/", $name, "/plugin.wasm")),
        }),*]
    };
}

pub const ALL: &[Shipped] = shipped!["debug", "tests", "dev-server"];

pub fn find(name: &str) -> Option<&'static Shipped> {
    let name = name.strip_prefix(PREFIX).unwrap_or(name);
    ALL.iter().find(|it| it.name.eq_ignore_ascii_case(name))
}

pub fn names() -> String {
    Vec::from_iter(ALL.iter().map(|it| it.name)).join(", ")
}

impl Shipped {
    /// No folder in the current one can pass for this.
    pub fn source(&self) -> String {
        [PREFIX, self.name].concat()
    }

    pub fn files(&self) -> Files {
        (self.manifest.to_owned(), self.component.to_vec())
    }
}
