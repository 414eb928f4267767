//! Keeps goblins out of the walls and out of each other.
//!
//! Nobody pushes: a goblin takes a step only into free space, and otherwise stops. So footprints
//! never overlap, a queue is still instead of jittering, and a waiting goblin costs no bytes.

use std::iter::successors;
use std::ops::RangeInclusive;

use gobsmack_gameplay::battle::{Breed, Terrain};
use gobsmack_gameplay::warren::Cave;
use gobsmack_gameplay::{Rect, Vector, px};

use crate::battle::horde::MAX_ALIVE;
use crate::battle::horde::{GoblinKey, Goblins};

const WIDEST_FOOTPRINT: i32 = px(48);
/// However large a goblin is, it gets through a gap of one cell with room to spare.
const WIDEST_GIRTH: i32 = px(18);
/// The room that a goblin is left is twice its footprint, less this.
const CLOSENESS: i32 = px(16);
const BUCKET: i32 = 2 * WIDEST_FOOTPRINT - CLOSENESS;
/// How many rings of places are tried for a newcomer, and the room that each is left.
const RINGS: i32 = 24;
const ELBOW_ROOM: i32 = px(10);

/// The ground that no other goblin may stand on.
pub fn footprint(breed: &Breed, feet: Vector) -> Rect {
    Rect::around(feet, Vector::splat(breed.size.x.min(WIDEST_FOOTPRINT)))
}

pub fn girth(breed: &Breed) -> i32 {
    breed.size.x.min(WIDEST_GIRTH)
}

fn personal_space(footprint: Rect) -> Rect {
    footprint.grown((footprint.size().x - CLOSENESS).max(0) / 2)
}

struct Member {
    key: GoblinKey,
    footprint: Rect,
    velocity: Vector,
    /// Another in the same bucket.
    next: Option<u16>,
}

/// A spatial hash of footprints.
pub struct Crowd {
    columns: i32,
    members: Vec<Member>,
    /// The first member whose centre is in each square of ground, with an empty border all round.
    buckets: Vec<Option<u16>>,
}

impl Crowd {
    pub fn new(cave: &Cave) -> Crowd {
        let size = cave.bounds().max / BUCKET + 3;
        let buckets = vec![None; size.element_product() as usize];
        Crowd { columns: size.x, members: Vec::with_capacity(MAX_ALIVE), buckets }
    }

    /// The goblins standing still that this footprint would be too close to, and their positions.
    pub fn crowded_by(
        &self,
        wanted: Rect,
        goblin: GoblinKey,
    ) -> impl Iterator<Item = (GoblinKey, Vector)> {
        let still = self.near(wanted, Some(goblin)).filter(|other| other.velocity == Vector::ZERO);
        let close = still
            .filter(move |other| personal_space(other.footprint).touches(personal_space(wanted)));
        close.map(|other| (other.key, other.footprint.centre()))
    }

    /// Whether a goblin with this footprint and velocity would be clear of the others in each of
    /// `ticks` from now, if everyone kept going.
    pub fn will_be_free(
        &self,
        goblin: GoblinKey,
        footprint: Rect,
        velocity: Vector,
        ticks: RangeInclusive<i32>,
    ) -> bool {
        let after = |rect: Rect, by: Vector| Rect { min: rect.min + by, max: rect.max + by };
        !self.near(after(footprint, velocity * *ticks.end()), Some(goblin)).any(|other| {
            let closing = other.velocity - velocity;
            (*ticks.start()..*ticks.end() + 1)
                .any(|tick| after(other.footprint, closing * tick).touches(footprint))
        })
    }

    fn is_free(&self, wanted: Rect, goblin: Option<GoblinKey>) -> bool {
        !self.near(wanted, goblin).any(|other| other.footprint.touches(wanted))
    }

    /// The others round a footprint whose centre is in the cave.
    fn near(&self, footprint: Rect, goblin: Option<GoblinKey>) -> impl Iterator<Item = &Member> {
        let middle = self.bucket(footprint);
        let rows = [middle - self.columns as usize, middle, middle + self.columns as usize];
        let member = |index: Option<u16>| index.map(|index| &self.members[usize::from(index)]);
        let firsts = rows.into_iter().flat_map(|row| &self.buckets[row - 1..=row + 1]);
        let near =
            firsts.flat_map(move |first| successors(member(*first), move |it| member(it.next)));
        near.filter(move |other| Some(other.key) != goblin)
    }

    /// Reserves the free place nearest a point, in sight of it if there is one.
    pub fn reserve(&mut self, breed: &Breed, near: Vector, cave: &Cave) -> Option<Vector> {
        let pitch = footprint(breed, near).size() + ELBOW_ROOM;
        let ring = |radius: i32| {
            let square = (-radius..=radius)
                .flat_map(move |y| (-radius..=radius).map(move |x| Vector::new(x, y)));
            square.filter(move |place| place.abs().max_element() == radius)
        };
        // Every other row is shifted, so that a group does not form a visible grid.
        let places = (0..RINGS)
            .flat_map(ring)
            .map(|place| near + place * pitch + Vector::X * (place.y & 1) * pitch.x / 2);
        let is_free = |feet: &Vector| {
            cave.fits(*feet, girth(breed)) && self.is_free(footprint(breed, *feet), None)
        };
        let mut free = places.filter(is_free);
        let feet = free
            .clone()
            .find(|feet| !cave.has_wall_between(near, *feet))
            .or_else(|| free.next())?;
        self.insert(GoblinKey::default(), footprint(breed, feet), Vector::ZERO);
        Some(feet)
    }

    /// A goblin slides along a wall, and stops for another goblin.
    pub fn travel(&mut self, goblins: &mut Goblins, cave: &Cave) {
        self.buckets.fill(None);
        self.members.clear();
        for (key, goblin) in goblins.iter() {
            self.insert(key, footprint(&goblin.stats().breed, goblin.feet()), goblin.body.velocity);
        }
        let moving =
            goblins.iter_mut().enumerate().filter(|(_, (_, it))| it.body.velocity != Vector::ZERO);
        for (index, (key, goblin)) in moving {
            let breed = &goblin.stats().breed;
            let from = goblin.feet();
            let to = cave.slide(from, girth(breed), goblin.body.velocity);
            let wanted = footprint(breed, to);
            if !self.is_free(wanted, Some(key)) {
                goblin.stand();
                continue;
            }
            self.unlink(index);
            self.members[index].footprint = wanted;
            self.members[index].velocity = to - from;
            self.link(index);
            let unhindered = (to - from).cmpeq(goblin.body.velocity);
            goblin.body.position = to;
            goblin.body.velocity = Vector::select(unhindered, to - from, Vector::ZERO);
        }
    }

    fn insert(&mut self, key: GoblinKey, footprint: Rect, velocity: Vector) {
        self.members.push(Member { key, footprint, velocity, next: None });
        self.link(self.members.len() - 1);
    }

    fn link(&mut self, index: usize) {
        let bucket = self.bucket(self.members[index].footprint);
        self.members[index].next = self.buckets[bucket].replace(index as u16);
    }

    fn unlink(&mut self, index: usize) {
        let Member { footprint, next, .. } = self.members[index];
        let bucket = self.bucket(footprint);
        let mut link = &mut self.buckets[bucket];
        while let Some(earlier) = link.filter(|other| usize::from(*other) != index) {
            link = &mut self.members[usize::from(earlier)].next;
        }
        *link = next;
    }

    fn bucket(&self, footprint: Rect) -> usize {
        let place = footprint.centre() / BUCKET + 1;
        (place.y * self.columns + place.x) as usize
    }
}
