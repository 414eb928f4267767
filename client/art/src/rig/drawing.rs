//! A rig's parts, in any livery.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::source::Source;
use crate::svg::{Part, Svg};
use crate::{ArtError, LIVERIES, Livery};

pub(super) struct Drawing {
    /// The rig's own SVG file, then its base's if it has one.
    sources: Vec<Source>,
    /// Parsed once for each livery that has been asked for.
    by_livery: Mutex<HashMap<Livery, Arc<Parts>>>,
}

/// The files of a [`Drawing`], parsed in one livery.
pub(super) struct Parts(Vec<Svg>);

impl Drawing {
    pub fn parse(sources: Vec<Source>) -> Result<Self, ArtError> {
        let parts = Parts::parse(&sources, LIVERIES[0])?;
        let by_livery = Mutex::new(HashMap::from([(LIVERIES[0], Arc::new(parts))]));
        Ok(Self { sources, by_livery })
    }

    pub fn in_livery(&self, livery: Livery) -> Arc<Parts> {
        let mut by_livery = self.by_livery.lock().unwrap_or_else(PoisonError::into_inner);
        let parts = by_livery.entry(livery).or_insert_with(|| {
            let parts = Parts::parse(&self.sources, livery);
            Arc::new(parts.expect("it parsed before, and only colours have changed"))
        });
        Arc::clone(parts)
    }
}

impl Parts {
    fn parse(sources: &[Source], livery: Livery) -> Result<Self, ArtError> {
        let parse = |Source { path, text }: &Source| {
            Svg::parse(&Source { path: path.clone(), text: livery.recolour(text) })
        };
        sources.iter().map(parse).collect::<Result<_, _>>().map(Self)
    }

    /// The group with this id, from the first file that has one.
    pub fn get(&self, id: &str) -> Option<Part<'_>> {
        self.0.iter().find_map(|svg| svg.part(id))
    }
}
