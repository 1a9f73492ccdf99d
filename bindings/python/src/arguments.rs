//! Python values on their way in. One of the wrong class is a `TypeError`, as anywhere in Python.

use dreamduel::{Error, ErrorReason, Result};
use pyo3::buffer::PyBuffer;
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyString;

/// Any integer, NumPy's too. One past 64 bits is out of every range, and is refused as such.
#[derive(Clone, Copy)]
pub(crate) struct Whole(i64);

impl FromPyObject<'_, '_> for Whole {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match value.extract() {
            Err(error) if PyErr::is_instance_of::<PyOverflowError>(&error, value.py()) => {
                Ok(Self(if value.lt(0)? { i64::MIN } else { i64::MAX }))
            }
            number => number.map(Self),
        }
    }
}

impl From<Whole> for i64 {
    fn from(number: Whole) -> Self {
        number.0
    }
}

/// A wire type as JSON, so that the core's strict reader judges it as in every other host.
pub(crate) struct Json(String);

impl FromPyObject<'_, '_> for Json {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        static ENCODE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        ENCODE.import(value.py(), "dreamduel._json", "encode")?.call1((value,))?.extract().map(Self)
    }
}

impl AsRef<[u8]> for Json {
    fn as_ref(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

/// A `str`, which is `None` if it holds half of a surrogate pair.
pub(crate) struct Text(Option<String>);

impl FromPyObject<'_, '_> for Text {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(value.cast::<PyString>()?.extract().ok()))
    }
}

impl Text {
    pub(crate) fn checked(self, field: &str) -> Result<String> {
        self.0.ok_or_else(|| Error::new(ErrorReason::BadEncoding, "holds half of a surrogate pair").within(field))
    }
}

/// `bytes`, or whatever else a database driver gives for them.
pub(crate) struct Bytes(pub(crate) Vec<u8>);

impl FromPyObject<'_, '_> for Bytes {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        PyBuffer::get(&value)?.to_vec(value.py()).map(Self)
    }
}

pub(crate) fn entropy() -> Option<[u8; 32]> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).ok().map(|()| bytes)
}
