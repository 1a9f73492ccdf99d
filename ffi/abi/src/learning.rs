//! Observations and masks in the caller's buffers, for training loops.

use std::mem::MaybeUninit;

use dreamduel::boundary::{learning_sizes, to_count, to_seat, to_seat_in};
use dreamduel::{Error, ErrorReason, GameState, Result, Seat};

use crate::call::{answer, null_argument, required, run};
use crate::{Refusal, State, Status};

/// Writes all that the seat knows, remembered cards included, with its own seat first. It allocates nothing.
///
/// `count` receives the observation's size, which depends only on the config. If `capacity` is 0, nothing else is
/// written, and `out` may be NULL. Any other `capacity` below the size is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dreamduel_observe(
    state: Option<&State>,
    seat: i32,
    out: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    run(error, || {
        let (state, count) = (&required(state, "state")?.0, required(count, "count")?);
        let size = learning_sizes(state).0;
        // SAFETY: the caller's array has room for `capacity` bytes.
        unsafe { fill(dreamduel::observe, state, seat, out, capacity, size) }?;
        count.write(size);
        Ok(())
    })
}

/// Writes a byte for each action index: 1 if it stands for a legal action of the seat, and otherwise 0.
///
/// `out`, `capacity` and `count` are as in `dreamduel_observe`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dreamduel_action_mask(
    state: Option<&State>,
    seat: i32,
    out: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    run(error, || {
        let (state, count) = (&required(state, "state")?.0, required(count, "count")?);
        let size = learning_sizes(state).1;
        // SAFETY: the caller's array has room for `capacity` bytes.
        unsafe { fill(dreamduel::action_mask, state, seat, out, capacity, size) }?;
        count.write(size);
        Ok(())
    })
}

/// # Safety
///
/// `out` is null, or has room for `capacity` bytes.
unsafe fn fill(
    write: fn(&GameState, Seat, &mut [u8]) -> Result<()>,
    state: &GameState,
    seat: i32,
    out: *mut u8,
    capacity: usize,
    size: usize,
) -> Result<()> {
    // Before anything is written, since a refused call leaves its outputs alone.
    let seat = to_seat_in(state, seat)?;
    if capacity == 0 {
        return Ok(());
    }
    if out.is_null() {
        return Err(null_argument("out"));
    }
    if capacity < size {
        let message = format!("must be 0, or at least {size}, not {capacity}");
        return Err(Error::new(ErrorReason::OutOfRange, message).within("capacity"));
    }
    // SAFETY: there is room for `size` bytes, which are initialised before the slice is made.
    let out = unsafe {
        out.write_bytes(0, size);
        std::slice::from_raw_parts_mut(out, size)
    };
    write(state, seat, out)
}

/// Applies a seat's action by its index in the mask. The next state is the only allocation.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_apply_index(
    state: Option<&State>,
    seat: i32,
    index: i32,
    out: Option<&mut MaybeUninit<Box<State>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let mut next = State::boxed_copy(&required(state, "state")?.0);
        next.0.play_index(to_seat(seat)?, to_count(index, "index")?)?;
        Ok(next)
    })
}
