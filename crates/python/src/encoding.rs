//! `Encoding`: positions as arrays, and moves as numbers.

use halma_rules::Action;
use numpy::{Element, PyArrayDyn, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use crate::arguments::{self, whole, within};
use crate::errors::{illegal, invalid};
use crate::moves::{Move, between};
use crate::position::Position;
use crate::rules::Rules;
use crate::view::{self, View};

pub type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;

/// A new array from NumPy's `maker`, "empty" or "zeros", filled by `fill`. NumPy allocates it, so
/// a lack of memory is a `MemoryError`.
pub fn array<'py, T: Element>(
    py: Python<'py>,
    maker: &str,
    shape: &[usize],
    fill: impl FnOnce(&mut [T]),
) -> PyResult<Array<'py, T>> {
    let made = py.import("numpy")?.call_method1(maker, (shape, numpy::dtype::<T>(py)))?;
    let array = made.cast_into::<PyArrayDyn<T>>()?;
    fill(array.readwrite().as_slice_mut()?);
    Ok(array)
}

/// How the environments show positions and number moves, for one set of rules.
#[pyclass(module = "halma", frozen)]
pub struct Encoding {
    /// The rules that it is for.
    #[pyo3(get)]
    pub rules: Rules,
    views: Vec<View>,
}

impl Encoding {
    /// The view of the player to move.
    #[inline]
    pub fn view(&self, position: &halma_rules::Position) -> &View {
        &self.views[position.turn().index()]
    }

    /// The legal move that an action stands for.
    #[inline]
    pub fn legal(
        &self,
        position: &halma_rules::Position,
        action: i128,
    ) -> PyResult<halma_rules::Move> {
        let (view, board) = (self.view(position), position.rules().board());
        let action = within("an action", action, 0..=view.pass())?;
        let written = if action == view.pass() {
            Action::Pass
        } else {
            let [from, to] = view.ends(action);
            if let Some(played) = between(position, from, to) {
                return Ok(played);
            }
            Action::Move(vec![board.coord(from), board.coord(to)])
        };
        let refuse = |cause| illegal(format_args!("action {action} ({written})"), cause);
        position.resolve(&written).map_err(refuse)
    }

    fn own<'a>(&self, position: &'a Position) -> PyResult<&'a halma_rules::Position> {
        match *position.0.rules() {
            rules if rules == self.rules.0 => Ok(&position.0),
            rules => Err(invalid(format!("this encoding is for {}, not {rules}", self.rules.0))),
        }
    }
}

#[pymethods]
impl Encoding {
    #[new]
    #[pyo3(signature = (rules = Rules::default()), text_signature = "(rules='halma')")]
    pub fn new(rules: Rules) -> Encoding {
        Encoding { rules, views: View::all(&rules.0) }
    }

    /// How many actions there are: one for each pair of cells, and last the pass.
    #[getter]
    pub fn action_count(&self) -> usize {
        self.views[0].pass() + 1
    }

    /// An observation's rows, columns and planes.
    #[getter]
    fn observation_shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, view::shape(&self.rules.0))
    }

    /// The row and column in an observation of each cell, by its number in actions.
    #[getter]
    fn grid<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i64>> {
        let board = self.rules.0.board();
        array(py, "empty", &[board.all().len(), 2], |grid| {
            let places = board.cells().flat_map(|cell| view::place(board, cell));
            grid.iter_mut().zip(places).for_each(|(slot, place)| *slot = place as i64);
        })
    }

    /// The position as a player sees it: by default, the one to move.
    #[pyo3(signature = (position, player = None))]
    fn observe<'py>(
        &self,
        position: PyRef<'py, Position>,
        player: Option<&str>,
    ) -> PyResult<Array<'py, i8>> {
        let (py, position, rules) = (position.py(), self.own(&position)?, &self.rules.0);
        let player =
            player.map_or(Ok(position.turn()), |letter| arguments::player(rules, letter))?;
        let (view, pieces) = (&self.views[player.index()], |owner| position.pieces(owner).iter());
        array(py, "empty", &view::shape(rules), |planes| view.observe(position, pieces, planes))
    }

    /// 1 for each legal action, and 0 for the others.
    fn action_mask<'py>(&self, position: PyRef<'py, Position>) -> PyResult<Array<'py, i8>> {
        let (py, position) = (position.py(), self.own(&position)?);
        array(py, "zeros", &[self.action_count()], |mask| {
            self.view(position).each_action(position, |action| mask[action] = 1);
        })
    }

    /// The action for a legal move.
    #[pyo3(signature = (position, played, /))]
    fn to_action(&self, position: PyRef<'_, Position>, played: Move) -> PyResult<usize> {
        let position = self.own(&position)?;
        Ok(self.view(position).action(played.resolve(position)?))
    }

    /// The move for a legal action.
    #[pyo3(signature = (position, action, /))]
    fn to_move(
        &self,
        position: PyRef<'_, Position>,
        #[pyo3(from_py_with = whole)] action: i128,
    ) -> PyResult<Move> {
        Ok(Move::on(self.rules.0.board(), self.legal(self.own(&position)?, action)?))
    }

    fn __repr__(&self) -> String {
        format!("Encoding('{}')", self.rules.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Rules,)) {
        (py.get_type::<Encoding>(), (self.rules,))
    }
}
