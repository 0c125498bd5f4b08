//! NumPy's arrays, coming and going.

use numpy::{Element, PyArrayDyn, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::errors::invalid;

pub type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;

/// NumPy allocates it, so that a lack of memory is a `MemoryError`.
pub fn zeros<'py, T: Element>(py: Python<'py>, shape: &[usize]) -> PyResult<Array<'py, T>> {
    static ZEROS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    Ok(ZEROS.import(py, "numpy", "zeros")?.call1((shape, numpy::dtype::<T>(py)))?.cast_into()?)
}

/// As [`zeros`], for an array that is about to be overwritten.
pub fn empty<'py, T: Element>(py: Python<'py>, shape: &[usize]) -> PyResult<Array<'py, T>> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    Ok(EMPTY.import(py, "numpy", "empty")?.call1((shape, numpy::dtype::<T>(py)))?.cast_into()?)
}

/// Zeros for one position, several times as fast.
pub fn small<'py, T: Element>(py: Python<'py>, shape: &[usize]) -> Array<'py, T> {
    PyArrayDyn::zeros(py, shape, false)
}

/// A new array, once `fill` has written to it.
pub fn filled<'py, T: Element>(
    array: Array<'py, T>,
    fill: impl FnOnce(&mut [T]) -> PyResult<()>,
) -> PyResult<Array<'py, T>> {
    fill(array.readwrite().as_slice_mut()?)?;
    Ok(array)
}

/// An array of this shape, with these items.
pub fn collect<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
    items: impl IntoIterator<Item = T>,
) -> PyResult<Array<'py, T>> {
    filled(zeros(py, shape)?, |slots| {
        slots.iter_mut().zip(items).for_each(|(slot, item)| *slot = item);
        Ok(())
    })
}

pub fn any_array<'py>(given: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    given.py().import("numpy")?.call_method1("asarray", (given,))
}

/// `given` as an array of `T`, in rows. It is copied only if it is not one already.
pub fn converted<'py, T: Element>(given: &Bound<'py, PyAny>) -> PyResult<Array<'py, T>> {
    let (py, kind) = (given.py(), numpy::dtype::<T>(given.py()));
    Ok(py.import("numpy")?.call_method1("require", (given, kind, "CAE"))?.cast_into()?)
}

/// An array of any shape. Anything but whole numbers gets the `complaint`.
pub fn whole_numbers<'py>(given: &Bound<'py, PyAny>, complaint: &str) -> PyResult<Array<'py, i64>> {
    let array = any_array(given)?;
    let kind: char = array.getattr("dtype")?.getattr("kind")?.extract()?;
    if "iu".contains(kind) { converted(&array) } else { Err(invalid(complaint)) }
}
