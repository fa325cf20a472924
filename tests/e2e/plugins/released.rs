//! What the first release has stored, in `tests/frozen/home`.

use super::*;
use crate::authoring::serve_pong;

#[test]
fn a_released_plugin_keeps_its_grant_and_settings_and_starts_each_workspace_from_its_store() {
    let scene = Scene::new();
    let (frozen, server) = (concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen"), serve_pong());
    scene.user_runs(&format!(
        "cp -R {frozen:?}/home/. $TERMHOST_HOME; cd $TERMHOST_HOME; chmod -R go= .; mkdir components
         cp {frozen:?}/plugin.wasm components/$(sha256sum < {frozen:?}/plugin.wasm | cut -c-64).wasm
         sed -i s/127.0.0.1:8080/{server}/g plugins.json"
    ));
    let [one, two] = ["one", "two"].map(|name| scene.folder(name));
    let stored = scene.termhost_home().join("stores/frozen/values.json");
    let before = scene.content(&stored);
    let visit = |workspace: &Path, visits: &str| {
        let url = json!({ "serverUrl": format!("http://{server}/") });
        let reply = call_in(&scene.host(&["--multi-agent"]), workspace, "tour", url);
        reply.says("good day").is(json!({ "store": [["visits"], visits] }));
    };
    visit(&one, "xx");
    visit(&one, "xxx");
    // This writes the record in today's format.
    succeeds(&scene, "disable terminal");
    visit(&two, "xx");
    assert_eq!(scene.content(&stored), before);
    fails(&scene, "update frozen", "no recorded source");
}
