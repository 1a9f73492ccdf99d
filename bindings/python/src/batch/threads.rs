//! The threads of one batch.

use std::process;

use dreamduel::Result;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Fewer games than this are not worth handing to another thread.
const LEAST_SHARE: usize = 16;

pub(super) struct Threads {
    count: usize,
    /// With the process that started it.
    pool: Option<(u32, ThreadPool)>,
}

impl Threads {
    pub(super) fn new(count: usize) -> Self {
        Self { count, pool: None }
    }

    /// Gives the error of the first item that fails, however the work was shared.
    pub(super) fn for_each<T: Send>(
        &mut self,
        mut items: impl Iterator<Item = T>,
        work: impl Fn(T) -> Result<()> + Sync,
    ) -> Result<()> {
        let Some(pool) = self.pool() else { return items.try_for_each(work) };
        let items: Vec<_> = items.collect();
        let failure =
            pool.install(|| items.into_par_iter().with_min_len(LEAST_SHARE).find_map_first(|item| work(item).err()));
        failure.map_or(Ok(()), Err)
    }

    /// `None` if the caller's thread is to do it all: it was asked to, or the system has no threads to spare.
    fn pool(&mut self) -> Option<&ThreadPool> {
        self.abandon_if_forked();
        if self.pool.is_none() && self.count > 1 {
            self.pool = ThreadPoolBuilder::new().num_threads(self.count).build().ok().map(|pool| (process::id(), pool));
        }
        self.pool.as_ref().map(|(_, pool)| pool)
    }

    /// A forked process has the pool but not its threads, and would wait for them for ever.
    fn abandon_if_forked(&mut self) {
        std::mem::forget(self.pool.take_if(|(owner, _)| *owner != process::id()));
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        self.abandon_if_forked();
    }
}
