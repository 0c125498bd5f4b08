//! Records from a Python function that gives bytes. `halma/_records.py` makes that function.

use std::io::{self, Cursor, Read};
use std::sync::{Arc, OnceLock};

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::errors::RecordError;
use crate::position::Position;
use crate::record::Record;

struct Source {
    /// Gives some more bytes at each call, and none at the end.
    more: Py<PyAny>,
    chunk: Cursor<Vec<u8>>,
    /// What `more` has raised, which the reader would take for a fault in the record.
    raised: Arc<OnceLock<PyErr>>,
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let chunk = Python::attach(|py| -> PyResult<Vec<u8>> {
                py.check_signals()?;
                Ok(self.more.bind(py).call0()?.extract::<PyBackedBytes>()?.to_vec())
            });
            self.chunk = Cursor::new(chunk.map_err(|error| {
                let _ = self.raised.set(error);
                io::ErrorKind::Other
            })?);
        }
        self.chunk.read(buffer)
    }
}

/// An iterator of records, which goes on with the next game after a RecordError.
#[pyclass(module = "halma._halma")]
pub struct RecordReader {
    inner: Box<halma_rules::RecordReader<Source>>,
    raised: Arc<OnceLock<PyErr>>,
}

#[pymethods]
impl RecordReader {
    #[new]
    fn new(more: Py<PyAny>, assumed: PyRef<'_, Position>, reorient: bool) -> RecordReader {
        let raised = Arc::new(OnceLock::new());
        let source = Source { more, chunk: Cursor::default(), raised: raised.clone() };
        let reader = halma_rules::RecordReader::new(source).assume(*assumed.0).reorient(reorient);
        RecordReader { inner: Box::new(reader), raised }
    }

    /// The line on which the game last read begins.
    #[getter]
    fn line(&self) -> usize {
        self.inner.line()
    }

    fn __iter__(slf: PyRef<'_, Self>) -> PyRef<'_, Self> {
        slf
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Record>> {
        let read = py.detach(|| self.inner.next());
        if let Some(error) = self.raised.get() {
            return Err(error.clone_ref(py));
        }
        let reoriented = self.inner.reoriented().map(|seen| seen.to_string());
        match read.transpose() {
            Ok(record) => Ok(record.map(|inner| Record { inner, reoriented })),
            Err(fault) => {
                let advice = fault.legal_if().map_or("", |_| " (reorient=True reads it so)");
                let error = RecordError::new_err(format!("{fault}{advice}"));
                error.value(py).setattr("line", fault.line())?;
                Err(error)
            }
        }
    }
}
