//! A record of one frame's words, from which tests and the gallery find faults of layout.

use crate::Area;

#[derive(Debug, PartialEq)]
pub enum Fault {
    /// These words do not fit at any size, or have been cut short.
    CutOff(String),
    Overlap(String, String),
    /// No key or pad can move the focus to what is here.
    OutOfReach(Area),
}

pub struct Written {
    /// Whole, however many lines they take.
    pub words: String,
    pub area: Area,
    pub size: u8,
}

#[derive(Default)]
pub struct Audit {
    pub written: Vec<Written>,
    pub faults: Vec<Fault>,
}

impl Audit {
    pub(crate) fn note(&mut self, new: Written) {
        let under = self.written.iter().filter(|old| old.area.gap(new.area).max_element() < -2.0);
        self.faults.extend(under.map(|old| Fault::Overlap(old.words.clone(), new.words.clone())));
        self.written.push(new);
    }

    pub(crate) fn cover(&mut self, area: Area) {
        self.written.retain(|old| old.area.gap(area).max_element() >= 0.0);
    }
}
