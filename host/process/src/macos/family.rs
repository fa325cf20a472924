//! The processes of one terminal. Orphans go to launchd, so they are known by other signs:
//! the shell's session, or a variable that they have inherited.

use std::sync::LazyLock;
use std::time::Duration;

use rustix::process::Signal;

use super::libproc;
use crate::patience::retry;
use crate::plan::Plan;
use crate::posix::guess::Glimpse;
use crate::posix::signal;

pub(super) const MARK: &str = "TERMHOST_TERMINAL";
const LAUNCHD: u32 = 1;
const SWEEP_LIMIT: Duration = Duration::from_secs(1);

pub struct Family {
    keeper: u32,
    shell: Option<u32>,
    /// The variable with its value, which no other terminal has.
    mark: String,
}

impl Family {
    pub fn new(keeper: u32, shell: Option<u32>, plan: &Plan) -> Self {
        Self { keeper, shell, mark: format!("{MARK}={}", plan.mark) }
    }

    pub fn living(&self) -> Vec<u32> {
        let mut roots = libproc::children(self.keeper);
        roots.extend(libproc::children(LAUNCHD).into_iter().filter(|&it| self.has_lost(it)));
        let mut family = with_descendants(roots);
        family.retain(|&process| libproc::identity(process).is_some());
        family
    }

    /// Parents come before their children. Orphans are left out: they are slow to find.
    pub fn glimpses(&self) -> Vec<Glimpse> {
        with_descendants(libproc::children(self.keeper)).into_iter().filter_map(glimpse).collect()
    }

    /// The shell alone, since orphans go to launchd.
    pub fn wards(&self) -> Vec<u32> {
        self.shell.into_iter().collect()
    }

    fn has_lost(&self, orphan: u32) -> bool {
        // SAFETY: the call takes and returns only numbers.
        let session = u32::try_from(unsafe { libc::getsid(orphan.cast_signed()) }).ok();
        (session.is_some() && session == self.shell)
            || libproc::launch(orphan).is_some_and(|it| it.variables.contains(&self.mark))
    }

    /// Processes have only one id here.
    pub fn inner_ids(&self, pid: u32, group: u32) -> [u32; 2] {
        [pid, group]
    }

    /// For when the keeper has not seen to it. Returns whether every process is gone.
    pub fn end(&self) -> bool {
        retry(SWEEP_LIMIT, || {
            let living = self.living();
            signal(living.iter().copied(), &[Signal::KILL]);
            living.is_empty()
        })
    }
}

fn with_descendants(mut found: Vec<u32>) -> Vec<u32> {
    let mut visited = 0;
    while let Some(&parent) = found.get(visited) {
        found.extend(libproc::children(parent));
        visited += 1;
    }
    found
}

pub(super) fn glimpse(pid: u32) -> Option<Glimpse> {
    let (identity, task) = (libproc::identity(pid)?, libproc::task(pid));
    let name = identity.pbsi_comm.map(i8::cast_unsigned);
    let name = name.split(|&byte| byte == 0).next()?;
    Some(Glimpse {
        pid,
        parent: identity.pbsi_ppid,
        group: identity.pbsi_pgid,
        name: String::from_utf8_lossy(name).into_owned(),
        running: task.is_some_and(|task| task.pti_numrunning > 0),
        cpu_ticks: task.map_or(0, |it| (it.pti_total_user + it.pti_total_system) / *UNITS_PER_TICK),
    })
}

/// CPU time is counted in the machine's own unit, which is a nanosecond only on Intel.
static UNITS_PER_TICK: LazyLock<u64> = LazyLock::new(|| {
    unsafe extern "C" {
        safe fn mach_timebase_info(nanoseconds_per_unit: &mut [u32; 2]) -> i32;
    }
    let mut fraction = [1, 1];
    mach_timebase_info(&mut fraction);
    let [numerator, denominator] = fraction.map(u64::from);
    (10_000_000 * denominator / numerator.max(1)).max(1)
});
