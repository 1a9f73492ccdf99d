//! What the exports share: refusals, seats and randomness.

use dreamduel::{Error, ErrorReason, Seat, to_json};
use wasm_bindgen::prelude::*;

/// An error that JavaScript receives as a thrown string: the JSON of its `ErrorInfo`.
///
/// It is returned, never raised from within: an exception that skips Rust frames leaks their stack and heap.
pub struct Refusal(Error);

/// What an export gives.
pub type Reply<T> = Result<T, Refusal>;

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(error): Refusal) -> Self {
        to_json(&error.info()).into()
    }
}

pub(crate) fn to_seat(number: f64) -> dreamduel::Result<Seat> {
    Seat::try_from(number as i64).map_err(|error| error.within("seat"))
}

pub(crate) fn to_viewer(number: Option<f64>) -> dreamduel::Result<Option<Seat>> {
    number.map(|number| Seat::try_from(number as i64)).transpose().map_err(|error| error.within("viewer"))
}

/// A count or an action number. `as` alone would turn a negative one into 0.
pub(crate) fn to_unsigned(number: f64, field: &str) -> dreamduel::Result<u32> {
    let whole = number as i64;
    u32::try_from(whole).map_err(|_| {
        Error::new(ErrorReason::OutOfRange, format!("must be 0 to {}, not {whole}", u32::MAX)).within(field)
    })
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = crypto, js_name = getRandomValues)]
    fn fill_with_random(bytes: &mut [u8]) -> Result<(), JsValue>;
}

pub(crate) fn entropy() -> dreamduel::Result<[u8; 32]> {
    let mut bytes = [0; 32];
    let missing = |_| Error::new(ErrorReason::MissingSeed, "this runtime has no crypto.getRandomValues to draw a seed");
    fill_with_random(&mut bytes).map_err(missing)?;
    Ok(bytes)
}

/// Traps, so that the package's tests can show that the next call works.
#[wasm_bindgen(js_name = forcePanic)]
pub fn force_panic() -> Reply<()> {
    Ok(dreamduel::boundary::force_panic()?)
}
