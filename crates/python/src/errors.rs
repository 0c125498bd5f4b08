//! Exceptions. Each is a `ValueError`.

use std::fmt::Display;

use pyo3::create_exception;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

create_exception!(halma, IllegalMoveError, PyValueError, "The rules refuse a move.");
create_exception!(halma, RecordError, PyValueError, "A record cannot be read.");

pub fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn illegal(played: impl Display, cause: impl Display) -> PyErr {
    IllegalMoveError::new_err(format!("{played} is illegal: {cause}"))
}

/// The same error, saying which of many things it is about.
pub fn about(py: Python<'_>, subject: impl Display, error: PyErr) -> PyErr {
    PyErr::from_type(error.get_type(py), format!("{subject}: {}", error.value(py)))
}
