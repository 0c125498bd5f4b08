//! `Record` and its `Node`s.

use halma_rules::{EditError, Game, Mark, NodeId};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyMappingProxy, PyTuple};

use crate::board::Board;
use crate::errors::{illegal, invalid};
use crate::moves::Move;
use crate::position::Position;
use crate::rules::Rules;

const MARKS: [Mark; 6] = [
    Mark::Good,
    Mark::Mistake,
    Mark::Brilliant,
    Mark::Blunder,
    Mark::Interesting,
    Mark::Inaccuracy,
];

/// A game with its tags, comments and variations. str() gives the text of an .hgn file.
#[pyclass(module = "halma")]
pub struct Record {
    pub inner: halma_rules::Record,
    /// How the board was mirrored or turned to read this record, or None.
    #[pyo3(get)]
    pub reoriented: Option<String>,
}

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (board = None))]
    fn new(board: Option<&Bound<'_, Position>>) -> Record {
        let game = board.map_or_else(|| Game::new(Rules::default().0.start()), Board::game_of);
        Record { inner: halma_rules::Record::new(&game), reoriented: None }
    }

    /// The rules being played.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(*self.inner.game().rules())
    }

    /// The tags, to read. Rules, Position, Result and Reason are not among them.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyMappingProxy>> {
        Ok(PyMappingProxy::new(py, self.inner.tags().into_py_dict(py)?.as_mapping()))
    }

    /// Adds or replaces a tag.
    fn set_tag(&mut self, name: &str, value: &str) -> PyResult<()> {
        self.inner.set_tag(name, value).map_err(invalid)
    }

    /// A new board, with the main line played to its end.
    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Board>> {
        Board::of(py, self.inner.game())
    }

    /// The node before the first move.
    #[getter]
    fn root(slf: &Bound<'_, Self>) -> Node {
        Node { record: slf.clone().unbind(), id: NodeId::START }
    }

    /// A node for each move of the main line.
    fn mainline(slf: &Bound<'_, Self>) -> Vec<Node> {
        slf.borrow().inner.main_line().map(|id| Node { record: slf.clone().unbind(), id }).collect()
    }

    /// The moves of the main line.
    fn mainline_moves(&self) -> Vec<Move> {
        self.inner.game().actions().iter().cloned().map(Move::from).collect()
    }

    fn __eq__(&self, other: PyRef<'_, Record>) -> bool {
        self.__str__() == other.__str__()
    }

    fn __str__(&self) -> String {
        self.inner.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Record of {}, {} plies>", self.inner.game().rules(), self.inner.game().ply())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.import("halma")?.getattr("parse_record")?, (self.__str__(),)).into_pyobject(py)
    }
}

/// A place in a record: the start, or the moment after a move.
#[pyclass(module = "halma", frozen)]
pub struct Node {
    record: Py<Record>,
    id: NodeId,
}

impl Node {
    fn at(&self, py: Python<'_>, id: NodeId) -> Node {
        Node { record: self.record.clone_ref(py), id }
    }
}

#[pymethods]
impl Node {
    /// The move that leads here, or None at the start.
    #[getter(r#move)]
    fn played(&self, py: Python<'_>) -> Option<Move> {
        self.record.borrow(py).inner.action(self.id).cloned().map(Move::from)
    }

    /// The node before this one, or None at the start.
    #[getter]
    fn parent(&self, py: Python<'_>) -> Option<Node> {
        self.record.borrow(py).inner.parent(self.id).map(|id| self.at(py, id))
    }

    /// What may follow: the move that continues this line, then the others.
    #[getter]
    fn variations(&self, py: Python<'_>) -> Vec<Node> {
        self.record.borrow(py).inner.children(self.id).iter().map(|&id| self.at(py, id)).collect()
    }

    /// The comment after the move, or "".
    #[getter]
    fn comment(&self, py: Python<'_>) -> String {
        self.record.borrow(py).inner.comment(self.id).into()
    }

    #[setter]
    fn set_comment(&self, py: Python<'_>, text: &str) {
        self.record.borrow_mut(py).inner.set_comment(self.id, text);
    }

    /// The judgement on the move: "!", "?", "!!", "??", "!?", "?!" or None.
    #[getter]
    fn mark(&self, py: Python<'_>) -> Option<String> {
        self.record.borrow(py).inner.mark(self.id).map(|mark| mark.to_string())
    }

    #[setter]
    fn set_mark(&self, py: Python<'_>, text: Option<&str>) -> PyResult<()> {
        let mark = MARKS.into_iter().find(|mark| Some(&*mark.to_string()) == text);
        if text.is_some() && mark.is_none() {
            return Err(invalid("a mark is one of !, ?, !!, ??, !? and ?!, or None"));
        } else if mark.is_some() && self.id == NodeId::START {
            return Err(invalid("the start has no move to mark"));
        }
        self.record.borrow_mut(py).inner.set_mark(self.id, mark);
        Ok(())
    }

    /// A new board, played up to here.
    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Board>> {
        let game = self.record.borrow(py).inner.game_at(self.id);
        Board::of(py, &game)
    }

    /// Plays a move from here and returns its node: a variation, if another move follows already.
    #[pyo3(signature = (played, /))]
    fn add_variation(&self, py: Python<'_>, played: Move) -> PyResult<Node> {
        let action = played.action();
        match self.record.borrow_mut(py).inner.add(self.id, &action) {
            Ok(id) => Ok(self.at(py, id)),
            Err(EditError::Illegal(cause)) => Err(illegal(action, cause)),
            Err(limit) => Err(invalid(limit)),
        }
    }

    fn __eq__(&self, other: &Node) -> bool {
        self.record.is(&other.record) && self.id == other.id
    }

    fn __hash__(&self) -> u64 {
        std::hash::BuildHasher::hash_one(&foldhash::fast::FixedState::default(), self.id)
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        self.played(py).map_or("<Node at the start>".into(), |last| format!("<Node after {last}>"))
    }
}
