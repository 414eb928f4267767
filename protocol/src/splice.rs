//! A change to a string of bytes, so that one player's new card does not resend everyone's.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// Far beyond any mode's reliable state.
const MAX_LENGTH: usize = 64 * 1024;

/// Replaces all but so many bytes at each end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Splice {
    kept_before: usize,
    /// What one player has dealt fits with no allocation, as that is sent in mid-fight.
    middle: SmallVec<[u8; 128]>,
    kept_after: usize,
}

impl Splice {
    pub fn between(old: &[u8], new: &[u8]) -> Splice {
        let are_alike = |(one, other): &(&u8, &u8)| one == other;
        let kept_before = old.iter().zip(new).take_while(are_alike).count();
        let (old, new) = (&old[kept_before..], &new[kept_before..]);
        let kept_after = old.iter().rev().zip(new.iter().rev()).take_while(are_alike).count();
        Splice { kept_before, middle: new[..new.len() - kept_after].into(), kept_after }
    }

    /// A dishonest one keeps only what there is, and cannot grow `bytes` without end.
    pub fn apply(&self, bytes: &mut Vec<u8>) {
        let start = self.kept_before.min(bytes.len());
        let end = bytes.len().saturating_sub(self.kept_after).max(start);
        bytes.splice(start..end, self.middle.iter().copied());
        bytes.truncate(MAX_LENGTH);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_turns_any_bytes_into_any_others_and_holds_only_what_differs() {
        let texts: [&[u8]; 7] = [b"", b"a", b"aa", b"aba", b"abba", b"abca", b"ba"];
        for (old, new) in texts.into_iter().flat_map(|old| texts.map(|new| (old, new))) {
            let mut bytes = old.to_vec();
            Splice::between(old, new).apply(&mut bytes);
            assert_eq!(bytes, new);
        }
        assert_eq!(Splice::between(b"goblin king", b"goblin wing").middle[..], *b"w");
    }

    #[test]
    fn a_dishonest_one_neither_panics_nor_grows_without_end() {
        let splice = Splice {
            kept_before: usize::MAX,
            middle: vec![1; 9000].into(),
            kept_after: usize::MAX,
        };
        let mut bytes = Vec::new();
        (0..10).for_each(|_| splice.apply(&mut bytes));
        assert_eq!(bytes.len(), MAX_LENGTH);
    }
}
