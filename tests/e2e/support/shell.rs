//! Tests that are written once, and run in each shell.

use super::{Agent, Scene, Terminal, json};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shell {
    Bash,
    Zsh,
}

impl Shell {
    pub fn name(self) -> &'static str {
        self.pick("bash", "zsh")
    }

    /// For what the two spell differently.
    pub fn pick<T>(self, bash: T, zsh: T) -> T {
        if self == Self::Bash { bash } else { zsh }
    }

    /// A host whose terminals run this shell, in a scene of its own.
    pub fn host(self, flags: &[&str]) -> Agent {
        Scene::new().host(&[&["--shell", self.name()], flags].concat())
    }

    pub fn open(self) -> Terminal {
        self.host(&[]).open(json!({}))
    }
}

/// Makes the tests `NAME::bash` and `NAME::zsh` of each function that takes a [`Shell`].
macro_rules! in_each_shell {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            use $crate::support::{Shell, needs};

            #[test]
            fn bash() {
                super::$test(Shell::Bash);
            }

            #[test]
            fn zsh() {
                needs!("zsh");
                super::$test(Shell::Zsh);
            }
        }
    )+};
}
pub(crate) use in_each_shell;
