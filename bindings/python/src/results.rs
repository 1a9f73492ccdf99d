//! Results and errors on their way out.

use dreamduel::{Error, Result, Seat, SeatSet, boundary};
use numpy::{Element, PyArray1};
use pyo3::prelude::*;
use pythonize::pythonize;
use serde::Serialize;

/// Contains a panic, and raises a refusal as the exception of its code.
pub(crate) fn run<T>(call: impl FnOnce() -> Result<T>) -> PyResult<T> {
    boundary::guard(call).map_err(|error| Python::attach(|py| exception(py, &error).unwrap_or_else(|failure| failure)))
}

fn exception(py: Python<'_>, error: &Error) -> PyResult<PyErr> {
    let class = py.import("dreamduel._errors")?.getattr("BY_CODE")?.get_item(error.code().name())?;
    class.call1((Wire(error.info()),)).map(PyErr::from_value)
}

/// A wire type, as the dicts and lists of its JSON.
pub(crate) struct Wire<T>(pub(crate) T);

impl<'py, T: Serialize> IntoPyObject<'py> for Wire<T> {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        Ok(pythonize(py, &self.0)?)
    }
}

/// A NumPy array, which takes over the memory.
pub(crate) struct Array<T>(pub(crate) Vec<T>);

impl<'py, T: Element> IntoPyObject<'py> for Array<T> {
    type Target = PyArray1<T>;
    type Output = Bound<'py, PyArray1<T>>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        // Without NumPy, the next call would panic.
        py.import(pyo3::intern!(py, "numpy"))?;
        Ok(PyArray1::from_vec(py, self.0))
    }
}

pub(crate) fn flags(mask: impl AsRef<[u8]>) -> Array<bool> {
    Array(mask.as_ref().iter().map(|&byte| byte != 0).collect())
}

pub(crate) fn seat_list(seats: SeatSet) -> Vec<usize> {
    seats.iter().map(Seat::index).collect()
}
