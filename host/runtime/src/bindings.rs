//! The code generated from `wit/`. The `imports` module implements its traits.

wasmtime::component::bindgen!({
    world: "plugin",
    path: "../../wit",
    imports: {
        "termhost:plugin/terminal.open": async | trappable,
        "termhost:plugin/terminal.send": async | trappable,
        "termhost:plugin/terminal.run": async | trappable,
        "termhost:plugin/terminal.read-commands": async | trappable,
        "termhost:plugin/terminal.read-new": async | trappable,
        "termhost:plugin/terminal.read-history": async | trappable,
        "termhost:plugin/terminal.read-screen": async | trappable,
        "termhost:plugin/terminal.signal": async | trappable,
        "termhost:plugin/terminal.list": async | trappable,
        "termhost:plugin/terminal.close": async | trappable,
        "termhost:plugin/terminal.handover": async | trappable,
        "termhost:plugin/person": async | trappable,
        "termhost:plugin/files": async | trappable,
        "termhost:plugin/http.send": async | trappable,
        "termhost:plugin/store": async | trappable,
        default: trappable,
    },
    exports: { default: async },
    with: {
        "termhost:plugin/terminal.open-options": crate::held::OpenOptions,
        "termhost:plugin/terminal.input": crate::held::InputOptions,
        "termhost:plugin/terminal.wait": crate::held::WaitOptions,
        "termhost:plugin/terminal.page": crate::held::PageOptions,
        "termhost:plugin/terminal.report": crate::held::HeldReport,
        "termhost:plugin/http.request": crate::held::HeldRequest,
    },
});

impl From<termhost_types::Failure> for termhost::plugin::errors::Failure {
    fn from(termhost_types::Failure { code, message }: termhost_types::Failure) -> Self {
        Self { code, message }
    }
}

impl From<termhost::plugin::errors::Failure> for termhost_types::Failure {
    fn from(failure: termhost::plugin::errors::Failure) -> Self {
        Self { code: failure.code, message: failure.message }
    }
}
