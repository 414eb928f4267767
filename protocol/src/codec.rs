//! Snapshots: each is the difference between a view and the last one that its client acknowledged.
//!
//! A lost snapshot needs no repair, because the next is coded against a view that did arrive.
//! [`select`] decides what a view holds, [`delta`] codes it without loss, and [`range`] turns
//! likely answers into few bits.

mod delta;
mod model;
mod range;
mod select;

use std::collections::VecDeque;

use gobsmack_motion::{Rect, Seat, Tick};

use crate::{MAX_DATAGRAM, Malformed, OwnHero, Receipt, Scene, View};
use model::Model;
use range::{Reader, Writer};
use select::Selection;

/// The views that each end keeps: two seconds of them.
const KEPT_VIEWS: usize = 64;

/// Each view kept costs about 30 kB. So after this many snapshots with no answer a client gets only
/// one in so many ticks, and only as many are kept as cover the same two seconds.
const PATIENCE: u32 = 10;
const SPARSE_EVERY: u32 = 10;
const SPARSE_VIEWS: usize = 14;

/// Goes in front of the coded bits: the snapshot's tick, and its baseline's age or 0 for none.
type Header = (Tick, u8);

/// A view, and what coding it taught both ends about which values are likely.
#[derive(Clone, Default)]
struct Baseline {
    view: View,
    model: Box<Model>,
}

impl Baseline {
    /// What a snapshot is coded against when the client has acknowledged nothing recent.
    fn empty(tick: Tick) -> Baseline {
        Baseline { view: View { tick, ..View::default() }, ..Baseline::default() }
    }
}

/// The client that a snapshot is for.
pub struct Viewer<'a> {
    pub seats: &'a [Seat],
    pub heroes: Vec<OwnHero>,
    pub receipt: Receipt,
    pub screen: Rect,
    /// The most bytes to spend. Removals and the viewer's own heroes are sent regardless.
    pub budget: usize,
}

struct Sent {
    baseline: Baseline,
    /// For each entity of the view, when it was last exactly right.
    exact_at: Vec<Tick>,
}

/// The server's end of one connection's snapshots.
#[derive(Default)]
pub struct Encoder {
    sent: VecDeque<Sent>,
    acknowledged: Option<Tick>,
    unanswered: u32,
}

impl Encoder {
    /// Notes that the client has the view of `tick`, and says whether that is news.
    pub fn acknowledge(&mut self, tick: Tick) -> bool {
        let Some(index) = self.sent.iter().position(|sent| sent.baseline.view.tick == tick) else {
            return false;
        };
        self.sent.drain(..index);
        let is_news = self.acknowledged.replace(tick) != Some(tick);
        if is_news {
            self.unanswered = 0;
        }
        is_news
    }

    /// Whether a snapshot would be worth its memory.
    pub fn is_due(&self, now: Tick) -> bool {
        self.unanswered < PATIENCE
            || self.latest().is_none_or(|view| now.since(view.tick) >= SPARSE_EVERY)
    }

    /// Whether the client is known to have any view at all.
    pub fn is_acknowledged(&self) -> bool {
        self.acknowledged.is_some()
    }

    /// Codes `scene`, whose tick must be later than that of the last call.
    pub fn encode(&mut self, scene: &Scene, viewer: &Viewer) -> Vec<u8> {
        let empty;
        let base = match self.sent.front().filter(|sent| self.is_baseline(sent, scene.tick)) {
            Some(sent) => sent,
            None => {
                empty = Sent { baseline: Baseline::empty(scene.tick), exact_at: Vec::new() };
                &empty
            }
        };
        let mut selection = Selection::new(scene, viewer, &base.baseline.view, &base.exact_at);
        let budget = viewer.budget.min(MAX_DATAGRAM);
        let (bytes, sent) = loop {
            let (wanted, exact_at) = selection.view();
            let (bytes, baseline) = write(&base.baseline, &wanted);
            if bytes.len() <= budget || !selection.shrink(budget, bytes.len(), self.latest()) {
                break (bytes, Sent { baseline, exact_at });
            }
        };
        if self.sent.len() == KEPT_VIEWS {
            self.sent.pop_front();
        }
        if self.unanswered >= PATIENCE && self.sent.len() > SPARSE_VIEWS {
            // The first may be the baseline.
            self.sent.drain(1..=self.sent.len() - SPARSE_VIEWS);
        }
        self.sent.push_back(sent);
        self.unanswered = self.unanswered.saturating_add(1);
        bytes
    }

    /// The view that the last snapshot decodes to.
    pub fn latest(&self) -> Option<&View> {
        self.sent.back().map(|sent| &sent.baseline.view)
    }

    fn is_baseline(&self, sent: &Sent, now: Tick) -> bool {
        let tick = sent.baseline.view.tick;
        self.acknowledged == Some(tick) && now.since(tick) <= u8::MAX.into()
    }
}

fn write(base: &Baseline, wanted: &View) -> (Vec<u8>, Baseline) {
    let header: Header = (wanted.tick, wanted.tick.since(base.view.tick) as u8);
    let mut writer = Writer::new(crate::encode(&header));
    let mut model = base.model.clone();
    let view = delta::code(&mut writer, &mut model, &base.view, wanted)
        .expect("a mode keeps its scene within the codec's limits");
    debug_assert_eq!(&view, wanted, "coding loses nothing");
    (writer.finish(), Baseline { view, model })
}

/// The client's end.
#[derive(Default)]
pub struct Decoder {
    kept: VecDeque<Baseline>,
}

impl Decoder {
    /// Gives the view in a snapshot, or nothing if a newer one has overtaken it.
    pub fn decode(&mut self, bytes: &[u8]) -> Result<Option<&View>, Malformed> {
        let ((tick, age), coded) = postcard::take_from_bytes::<Header>(bytes).or(Err(Malformed))?;
        if self.latest().is_some_and(|latest| tick <= latest) {
            return Ok(None);
        }
        let empty;
        let base = if age == 0 {
            empty = Baseline::empty(tick);
            &empty
        } else {
            let wanted = tick - age.into();
            let index = self.kept.iter().position(|kept| kept.view.tick == wanted);
            self.kept.drain(..index.ok_or(Malformed)?);
            &self.kept[0]
        };
        let mut model = base.model.clone();
        let unknown = View { tick, ..View::default() };
        let view = delta::code(&mut Reader::new(coded), &mut model, &base.view, &unknown)?;
        if self.kept.len() == KEPT_VIEWS {
            self.kept.pop_front();
        }
        self.kept.push_back(Baseline { view, model });
        Ok(self.kept.back().map(|kept| &kept.view))
    }

    /// The tick to acknowledge.
    pub fn latest(&self) -> Option<Tick> {
        self.kept.back().map(|kept| kept.view.tick)
    }
}
