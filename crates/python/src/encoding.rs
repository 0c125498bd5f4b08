//! `Encoding`: positions as arrays, and moves as numbers.

use std::sync::{Arc, OnceLock};

use halma_learn::{Mirror, Version};
use halma_rules::Action;
use numpy::{PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use crate::arguments::{self, whole, within};
use crate::arrays::{Array, any_array, collect, empty, filled, small, whole_numbers};
use crate::errors::{illegal, invalid};
use crate::moves::Move;
use crate::position::{self, Position};
use crate::rules::Rules;

/// How the environments show positions and number moves, for one set of rules. Version 2 also
/// shows the moves left to the deadline, and numbers only the moves that can ever be made.
#[pyclass(module = "halma", frozen)]
pub struct Encoding {
    pub inner: Arc<halma_learn::Encoding>,
    mirror: OnceLock<Option<Mirror>>,
}

impl From<Arc<halma_learn::Encoding>> for Encoding {
    fn from(inner: Arc<halma_learn::Encoding>) -> Encoding {
        Encoding { inner, mirror: OnceLock::new() }
    }
}

/// The legal move that an action stands for, or why there is none.
#[inline]
pub fn legal(
    encoding: &halma_learn::Encoding,
    position: &halma_rules::Position,
    action: i128,
) -> PyResult<halma_rules::Move> {
    let action = within("an action", action, 0..=encoding.pass())?;
    if let Some(legal) = encoding.legal(position, action) {
        return Ok(legal);
    }
    let path =
        |cells: [_; 2]| Action::Move(cells.map(|cell| encoding.rules.board().coord(cell)).into());
    let written = encoding.cells(position.turn(), action).map_or(Action::Pass, path);
    position
        .resolve(&written)
        .map_err(|cause| illegal(format_args!("action {action} ({written})"), cause))
}

/// Each position as its player to move sees it.
pub fn observe_all<'a, 'py>(
    py: Python<'py>,
    encoding: &halma_learn::Encoding,
    positions: impl ExactSizeIterator<Item = &'a halma_rules::Position> + Send,
) -> PyResult<Array<'py, i8>> {
    filled(empty(py, &[&[positions.len()][..], &encoding.shape()].concat())?, |all| {
        let rows = positions.zip(all.chunks_exact_mut(encoding.observation_size()));
        py.detach(|| {
            rows.for_each(|(position, row)| encoding.observe(position, position.turn(), row))
        });
        Ok(())
    })
}

impl Encoding {
    fn own<'a>(&self, position: &'a Position) -> PyResult<&'a halma_rules::Position> {
        position::expect_rules(&position.0, self.inner.rules).map(|()| &*position.0)
    }

    fn mirror(&self) -> PyResult<&Mirror> {
        let none = || invalid("a mirror would reverse the turns of more than two players");
        self.mirror.get_or_init(|| self.inner.mirror()).as_ref().ok_or_else(none)
    }

    /// An array whose last axes, of this shape, have their first `images.len()` parts exchanged.
    fn exchanged<'py>(
        given: &Bound<'py, PyAny>,
        last_axes: &[usize],
        images: &[usize],
    ) -> PyResult<Bound<'py, PyAny>> {
        let array = any_array(given)?;
        let shape: Vec<usize> = array.getattr("shape")?.extract()?;
        if !shape.ends_with(last_axes) {
            return Err(invalid(format!("the shape must end in {last_axes:?}, and is {shape:?}")));
        }
        let part = last_axes.iter().product::<usize>() / images.len();
        let images = collect(given.py(), &[images.len()], images.iter().map(|&it| it as i64))?;
        let parts = array.call_method1("reshape", (-1, images.len(), part))?;
        parts.call_method1("take", (images, 1))?.call_method1("reshape", (shape,))
    }
}

#[pymethods]
impl Encoding {
    #[new]
    #[pyo3(signature = (rules = Rules::default(), version = 1))]
    #[pyo3(text_signature = "(rules='halma', version=1)")]
    pub fn new(rules: Rules, #[pyo3(from_py_with = whole)] version: i128) -> PyResult<Encoding> {
        Ok(Arc::new(halma_learn::Encoding::new(rules.0, arguments::version(version)?)).into())
    }

    /// The rules that it is for.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.inner.rules)
    }

    /// 1 or 2.
    #[getter]
    fn version(&self) -> u8 {
        self.inner.version as u8
    }

    /// How many actions there are. The last is the pass.
    #[getter]
    fn action_count(&self) -> usize {
        self.inner.action_count()
    }

    /// An observation's rows, columns and planes.
    #[getter]
    fn observation_shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.inner.shape())
    }

    /// The row and column in an observation of each cell, by its number in actions.
    #[getter]
    fn grid<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i64>> {
        let cells = self.inner.rules.board().all().len();
        collect(py, &[cells, 2], self.inner.grid().flatten().map(|place| place as i64))
    }

    /// The numbers of each action's origin and destination. The pass has 0 for both.
    #[getter]
    fn ends<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i64>> {
        let numbers = self.inner.ends().iter().flatten().map(|&number| number.into());
        collect(py, &[self.action_count(), 2], numbers)
    }

    /// The position as a player sees it: by default, the one to move.
    #[pyo3(signature = (position, player = None))]
    fn observe<'py>(
        &self,
        position: PyRef<'py, Position>,
        player: Option<&str>,
    ) -> PyResult<Array<'py, i8>> {
        let (py, position) = (position.py(), self.own(&position)?);
        let player =
            player.map_or(Ok(position.turn()), |it| arguments::player(position.rules(), it))?;
        filled(small(py, &self.inner.shape()), |planes| {
            self.inner.observe(position, player, planes);
            Ok(())
        })
    }

    /// Each of many positions as its player to move sees it, in one array.
    fn observe_all<'py>(&self, positions: &Bound<'py, PyAny>) -> PyResult<Array<'py, i8>> {
        let all = position::list(positions, self.inner.rules)?;
        observe_all(positions.py(), &self.inner, all.iter())
    }

    /// 1 for each legal action, and 0 for the others.
    fn action_mask<'py>(&self, position: PyRef<'py, Position>) -> PyResult<Array<'py, i8>> {
        let (py, position) = (position.py(), self.own(&position)?);
        filled(small(py, &[self.action_count()]), |mask| {
            self.inner.each_action(position, |action| mask[action] = 1);
            Ok(())
        })
    }

    /// The action for a legal move.
    #[pyo3(signature = (position, played, /))]
    fn to_action(&self, position: PyRef<'_, Position>, played: Move) -> PyResult<usize> {
        let position = self.own(&position)?;
        Ok(self.inner.action(position.turn(), played.resolve(position)?))
    }

    /// The move for a legal action.
    #[pyo3(signature = (position, action, /))]
    fn to_move(
        &self,
        position: PyRef<'_, Position>,
        #[pyo3(from_py_with = whole)] action: i128,
    ) -> PyResult<Move> {
        Ok(Move::on(self.inner.rules.board(), legal(&self.inner, self.own(&position)?, action)?))
    }

    /// One observation or an array of them, mirrored along the way from home to goal.
    fn mirror_observations<'py>(
        &self,
        observations: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        Encoding::exchanged(observations, &self.inner.shape(), &self.mirror()?.places)
    }

    /// The same for arrays with a number for each action: policies, logits or masks.
    fn mirror_policies<'py>(&self, policies: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        Encoding::exchanged(policies, &[self.action_count()], &self.mirror()?.actions)
    }

    /// The same for actions. The -1 that fills up legal_actions() stays.
    fn mirror_actions<'py>(&self, actions: &Bound<'py, PyAny>) -> PyResult<Array<'py, i64>> {
        let (images, given) =
            (&self.mirror()?.actions, whole_numbers(actions, "actions are whole numbers")?);
        let image = |&action: &i64| match action {
            -1 => Ok(-1),
            _ => Ok(images[within("an action", action.into(), 0..=self.inner.pass())?] as i64),
        };
        let mirrored =
            given.readonly().as_slice()?.iter().map(image).collect::<PyResult<Vec<_>>>()?;
        collect(actions.py(), given.shape(), mirrored)
    }

    fn __repr__(&self) -> String {
        let version = if self.inner.version == Version::First { "" } else { ", version=2" };
        format!("Encoding('{}'{version})", self.inner.rules)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Rules, u8)) {
        (py.get_type::<Encoding>(), (self.rules(), self.version()))
    }
}
