//! `dreamduel._native`. It holds no rule: it converts arguments, calls the core, and converts results.

mod arguments;
mod batch;
mod generated;
mod results;
mod values;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", dreamduel::VERSION)?;
    module.add_class::<batch::Batch>()?;
    module.add_function(wrap_pyfunction!(batch::rewards, module)?)?;
    module.add_function(wrap_pyfunction!(force_panic, module)?)?;
    values::add_to(module)?;
    generated::add_to(module)
}

/// Lets the tests prove that a panic is contained.
#[pyfunction]
fn force_panic() -> PyResult<()> {
    results::run(dreamduel::boundary::force_panic)
}
