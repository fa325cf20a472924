//! The variables that a shell needs, and that a client keeps from its servers unless they are named.

/// Codex passes little but `HOME`, `PATH`, `SHELL`, `USER`, `LANG`, `LC_ALL`, `TMPDIR` and `TZ`, and
/// takes no patterns. `TERMHOST_FIELDS` is left out, since it would cost Codex's model the text.
#[rustfmt::skip]
pub const CODEX: &[&str] = &[
    "TERMHOST_HOME", "TERMHOST_LOG", "TERMHOST_PROBE", "TERMHOST_SANDBOX",
    // The session.
    "SSH_AUTH_SOCK", "SSH_AGENT_PID", "GNUPGHOME", "KRB5CCNAME", "DISPLAY", "WAYLAND_DISPLAY",
    "XAUTHORITY", "DBUS_SESSION_BUS_ADDRESS", "WSL_DISTRO_NAME", "WSL_INTEROP", "WSLENV", "EDITOR",
    "VISUAL", "CI", "ZDOTDIR", "TERMHOST_BASH",
    // The locale, and the user's folders.
    "LANGUAGE", "LC_COLLATE", "LC_CTYPE", "LC_MESSAGES", "LC_MONETARY", "LC_NUMERIC", "LC_TIME",
    "LOCALE_ARCHIVE", "XDG_CACHE_HOME", "XDG_CONFIG_DIRS", "XDG_CONFIG_HOME", "XDG_DATA_DIRS",
    "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "XDG_STATE_HOME", "APPDATA", "LOCALAPPDATA", "PSModulePath",
    // Proxies and certificates.
    "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "all_proxy",
    "no_proxy", "SSL_CERT_FILE", "SSL_CERT_DIR", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE",
    "NODE_EXTRA_CA_CERTS", "GIT_SSL_CAINFO", "CARGO_HTTP_CAINFO", "PIP_CERT", "AWS_CA_BUNDLE",
    "NIX_SSL_CERT_FILE",
    // Git.
    "GIT_CONFIG_GLOBAL", "GIT_SSH", "GIT_SSH_COMMAND", "GIT_AUTHOR_NAME", "GIT_AUTHOR_EMAIL",
    "GIT_COMMITTER_NAME", "GIT_COMMITTER_EMAIL",
    // Python.
    "VIRTUAL_ENV", "PYTHONPATH", "PYTHONHOME", "PYENV_ROOT", "PYENV_VERSION", "CONDA_PREFIX",
    "CONDA_DEFAULT_ENV", "CONDA_EXE", "CONDA_SHLVL", "MAMBA_ROOT_PREFIX", "PIP_CONFIG_FILE",
    "PIP_INDEX_URL", "UV_DEFAULT_INDEX", "UV_PROJECT_ENVIRONMENT",
    // JavaScript.
    "NODE_OPTIONS", "NODE_PATH", "NVM_DIR", "NVM_BIN", "FNM_DIR", "FNM_MULTISHELL_PATH",
    "VOLTA_HOME", "PNPM_HOME", "BUN_INSTALL", "NPM_CONFIG_PREFIX", "NPM_CONFIG_REGISTRY",
    // Other languages.
    "JAVA_HOME", "JAVA_TOOL_OPTIONS", "GRADLE_USER_HOME", "MAVEN_HOME", "MAVEN_OPTS", "SDKMAN_DIR",
    "ANDROID_HOME", "ANDROID_SDK_ROOT", "CARGO_HOME", "CARGO_TARGET_DIR", "RUSTUP_HOME",
    "RUSTUP_TOOLCHAIN", "RUSTFLAGS", "GOROOT", "GOPATH", "GOBIN", "GOFLAGS", "GOPROXY", "GOPRIVATE",
    "GEM_HOME", "GEM_PATH", "RBENV_ROOT", "RBENV_VERSION", "DOTNET_ROOT",
    // Compilers and libraries.
    "CC", "CXX", "CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "CPATH", "LIBRARY_PATH",
    "LD_LIBRARY_PATH", "PKG_CONFIG_PATH", "CMAKE_PREFIX_PATH", "CUDA_HOME", "CUDA_VISIBLE_DEVICES",
    "SDKROOT", "DEVELOPER_DIR",
    // Managers of many tools, containers and clouds.
    "ASDF_DIR", "ASDF_DATA_DIR", "MISE_DATA_DIR", "MISE_ENV", "HOMEBREW_PREFIX", "NIX_PATH",
    "NIX_PROFILES", "DOCKER_HOST", "DOCKER_CONTEXT", "DOCKER_CONFIG", "KUBECONFIG", "AWS_PROFILE",
    "AWS_REGION",
];

/// Gemini CLI drops names that hold a word such as `AUTH` or `CERT`. One that its entry names
/// arrives empty if it is unset, so only those that mean the same either way can be here. An empty
/// `SSL_CERT_FILE` would make OpenSSL trust nobody.
pub const GEMINI: &[&str] = &["SSH_AUTH_SOCK", "GOPRIVATE", "NODE_EXTRA_CA_CERTS"];
