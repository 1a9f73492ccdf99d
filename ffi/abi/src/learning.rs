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
    // SAFETY: the caller's array has room for `capacity` bytes.
    run(error, || unsafe { fill(OBSERVATION, state, seat, out, capacity, count) })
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
    // SAFETY: the caller's array has room for `capacity` bytes.
    run(error, || unsafe { fill(MASK, state, seat, out, capacity, count) })
}

struct Array {
    size: fn(&GameState) -> usize,
    write: fn(&GameState, Seat, &mut [u8]) -> Result<()>,
}

const OBSERVATION: Array = Array { size: |state| learning_sizes(state).0, write: dreamduel::observe };
const MASK: Array = Array { size: |state| learning_sizes(state).1, write: dreamduel::action_mask };

/// # Safety
///
/// `out` is null, or has room for `capacity` bytes.
unsafe fn fill(
    array: Array,
    state: Option<&State>,
    seat: i32,
    out: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Result<()> {
    let (state, count) = (&required(state, "state")?.0, required(count, "count")?);
    // Before anything is written, since a refused call leaves its outputs alone.
    let (seat, size) = (to_seat_in(state, seat)?, (array.size)(state));
    if capacity > 0 {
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
        (array.write)(state, seat, out)?;
    }
    count.write(size);
    Ok(())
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
