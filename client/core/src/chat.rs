//! What has lately been said in a room, less what comes from those whom the player has muted.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use gobsmack_protocol::{Badge, Chatter};

const KEPT: usize = 50;

#[derive(Default)]
pub struct Chat {
    lines: VecDeque<(Duration, Chatter)>,
    muted: HashSet<Badge>,
}

impl Chat {
    /// Oldest first, each with the time that it was heard.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &(Duration, Chatter)> {
        self.lines.iter()
    }

    pub fn is_muted(&self, badge: Badge) -> bool {
        self.muted.contains(&badge)
    }

    /// Muting also takes away what they have already said.
    pub fn set_muted(&mut self, badge: Badge, muted: bool) {
        if muted {
            self.muted.insert(badge);
            self.lines.retain(|(_, line)| speaker(line) != Some(badge));
        } else {
            self.muted.remove(&badge);
        }
    }

    pub(crate) fn hear(&mut self, now: Duration, line: Chatter) {
        if !speaker(&line).is_some_and(|badge| self.is_muted(badge)) {
            self.lines.drain(..self.lines.len().saturating_sub(KEPT - 1));
            self.lines.push_back((now, line));
        }
    }
}

fn speaker(line: &Chatter) -> Option<Badge> {
    let Chatter::Said { badge, .. } = line else { return None };
    Some(*badge)
}
