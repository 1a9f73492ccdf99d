//! The library's tests, through its public API. They share one binary, which keeps linking short.

mod recorded;
mod refusals;
mod support;
