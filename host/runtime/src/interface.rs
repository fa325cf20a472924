//! Tells a guest that was built for another version of the plugin interface from a broken one.

use wasmtime::component::Component;

const PACKAGE: &str = "termhost:plugin";
/// The version of `wit/`.
const VERSION: &str = "1.5.0";
/// The optional export. It is found by this name in a guest of any version 1.
pub(crate) const PREVIEWS: &str = "termhost:plugin/previews@1.5.0";

/// Explains a failure to link `component`, if that names a later version than this host has.
///
/// A later minor version is no fault in itself: such a guest links if it uses nothing new.
pub(crate) fn mismatch(component: &Component) -> Option<String> {
    let (kind, engine) = (component.component_type(), component.engine());
    let names = kind.imports(engine).map(|it| it.0).chain(kind.exports(engine).map(|it| it.0));
    let versions = names.filter_map(|name| {
        let (package, interface) = name.split_once('/')?;
        (package == PACKAGE).then_some(interface.split_once('@')?.1)
    });
    let built_for = versions.max_by_key(|version| numbers(version))?;
    (numbers(built_for) > numbers(VERSION)).then(|| {
        format!(
            "it was built for {PACKAGE}@{built_for}, and this termhost has {VERSION}; \
             update termhost, or use an older version of the plugin"
        )
    })
}

fn numbers(version: &str) -> Vec<u64> {
    version.split(['.', '-', '+']).take(3).map_while(|number| number.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_version_is_that_of_the_wit() {
        let declaration = format!("package {PACKAGE}@{VERSION};");
        assert!(include_str!("../../../wit/plugin.wit").contains(&declaration));
        assert!(PREVIEWS.ends_with(VERSION));
    }
}
