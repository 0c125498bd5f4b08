//! Giving up on a bot that never answers. With no handshake, only its turns can show that.

use std::collections::HashMap;

use crate::ugi::{Fault, FaultKind};

const TRIES: usize = 2;

/// By contestant: how its first moves have hung, or `None` once it has done anything else.
#[derive(Default)]
pub struct Silence(HashMap<usize, Option<Vec<Fault>>>);

impl Silence {
    /// Notes how the first turn of a new process went.
    pub fn note(&mut self, contestant: usize, turn: &Result<(), Fault>) {
        match (self.0.entry(contestant).or_insert(Some(Vec::new())), turn) {
            (Some(hangs), Err(fault)) if fault.kind == FaultKind::Hang => hangs.push(fault.clone()),
            (hangs, _) => *hangs = None,
        }
    }

    /// Why it forfeits without being waited for, if it does.
    pub fn verdict(&self, contestant: usize) -> Option<Fault> {
        self.0.get(&contestant)?.as_ref()?.get(TRIES - 1).cloned()
    }
}
