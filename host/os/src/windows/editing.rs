//! What a program needs in order to leave while its line editor holds the console.

/// Nothing: Windows shells set the console's modes afresh for each prompt.
pub struct SavedModes;

impl SavedModes {
    /// Call it before the editor starts.
    pub fn save() -> Self {
        Self
    }

    /// Leaves the terminal fit for a shell.
    pub fn restore(&self) {}
}
