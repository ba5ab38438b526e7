//! Symbols and their scopes. Values outlive a pass, which is how forward references resolve.

use rustc_hash::FxHashMap;

use crate::assembly::SymbolKind;
use crate::syntax::{Name, Reach};
use crate::value::Value;

pub type SlotId = usize;

#[derive(Clone, Default)]
pub struct Slot {
    pub value: Value,
    pub kind: SymbolKind,
    /// Some statement gives it a value, though perhaps an unknown one.
    pub assigned: bool,
}

/// Scopes are numbered in the order they open, which is the same in every pass.
#[derive(Clone, Copy, Default)]
pub struct Scopes {
    pub zone: u32,
    pub cheap: u32,
}

pub struct Symbols {
    /// Globals first, at their name's id.
    pub slots: Vec<Slot>,
    pub scopes: Scopes,
    last_scope: u32,
    /// Keyed by scope, name and, for `+` labels, how many came before.
    scoped: FxHashMap<(u32, u32, u32), SlotId>,
    forward_labels_passed: FxHashMap<(u32, u32), u32>,
    /// Global names that a macro's `~parameter` has bound to another symbol.
    global_slots: Vec<SlotId>,
}

impl Symbols {
    pub fn new(names: usize) -> Self {
        Self {
            slots: vec![Slot::default(); names],
            scopes: Scopes::default(),
            last_scope: 0,
            scoped: FxHashMap::default(),
            forward_labels_passed: FxHashMap::default(),
            global_slots: (0..names).collect(),
        }
    }

    pub fn start_pass(&mut self) {
        self.scopes = Scopes::default();
        self.last_scope = 0;
        self.forward_labels_passed.clear();
    }

    pub fn new_scope(&mut self) -> u32 {
        self.last_scope += 1;
        self.last_scope
    }

    fn key(&self, name: Name) -> (u32, u32, u32) {
        let Scopes { zone, cheap } = self.scopes;
        match name.reach {
            Reach::Cheap => (cheap, name.id, 0),
            Reach::Forward => (
                zone,
                name.id,
                self.forward_labels_passed
                    .get(&(zone, name.id))
                    .copied()
                    .unwrap_or(0),
            ),
            _ => (zone, name.id, 0),
        }
    }

    pub fn find(&mut self, name: Name) -> SlotId {
        if name.reach == Reach::Global {
            return self.global_slots[name.id as usize];
        }
        *self.scoped.entry(self.key(name)).or_insert_with(|| {
            self.slots.push(Slot::default());
            self.slots.len() - 1
        })
    }

    /// Makes `name` another name for `slot`.
    pub fn bind(&mut self, name: Name, slot: SlotId) {
        if name.reach == Reach::Global {
            self.global_slots[name.id as usize] = slot;
        } else {
            self.scoped.insert(self.key(name), slot);
        }
    }

    /// A global label ends the cheap locals; a `+` label makes way for the next of its name.
    pub fn pass_label(&mut self, name: Name) {
        match name.reach {
            Reach::Global => self.scopes.cheap = self.new_scope(),
            Reach::Forward => {
                *self
                    .forward_labels_passed
                    .entry((self.scopes.zone, name.id))
                    .or_default() += 1
            }
            _ => {}
        }
    }
}
