//! Limits the memory of one call.

use wasmtime::{ResourceLimiter, Result, ensure};

pub(crate) const MAX_BYTES: usize = 256 << 20;
/// Each memory reserves addresses for the whole limit, however little of it it uses.
pub(crate) const MAX_MEMORIES: u32 = 16;

/// What a guest uses: all of its memories and tables, and what the host holds on its behalf.
#[derive(Default)]
pub(crate) struct Memory {
    used: usize,
}

impl Memory {
    /// Traps past the limit. A guest that was merely refused would crash without naming the cause.
    pub fn charge(&mut self, bytes: usize) -> Result<()> {
        let used = self.used.saturating_add(bytes);
        ensure!(used <= MAX_BYTES, "it needed more than {} MiB of memory", MAX_BYTES >> 20);
        self.used = used;
        Ok(())
    }

    pub fn refund(&mut self, bytes: usize) {
        self.used -= bytes;
    }

    fn grow(
        &mut self,
        from: usize,
        to: usize,
        maximum: Option<usize>,
        unit: usize,
    ) -> Result<bool> {
        if maximum.is_some_and(|maximum| to > maximum) {
            return Ok(false);
        }
        self.charge(to.saturating_sub(from).saturating_mul(unit)).map(|()| true)
    }
}

impl ResourceLimiter for Memory {
    fn memory_growing(&mut self, from: usize, to: usize, maximum: Option<usize>) -> Result<bool> {
        self.grow(from, to, maximum, 1)
    }

    fn table_growing(&mut self, from: usize, to: usize, maximum: Option<usize>) -> Result<bool> {
        self.grow(from, to, maximum, size_of::<usize>())
    }

    fn memories(&self) -> usize {
        MAX_MEMORIES as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memories_tables_and_copies_share_one_limit() {
        let mut memory = Memory::default();
        assert!(memory.memory_growing(0, MAX_BYTES / 2, None).unwrap());
        assert!(memory.table_growing(0, MAX_BYTES / 4 / size_of::<usize>(), None).unwrap());
        memory.charge(MAX_BYTES / 4).unwrap();
        assert!(memory.memory_growing(0, 1, None).is_err());
        memory.refund(1);
        assert!(memory.memory_growing(0, 1, None).unwrap());
    }
}
