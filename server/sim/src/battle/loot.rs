//! What lies on the field to be picked up. Each piece is one player's own.

use gobsmack_gameplay::battle::Power;
use gobsmack_gameplay::cards::Stat;
use gobsmack_gameplay::{Body, Predicted, Rect, Seat, Tick, Vector, px, seconds};
use gobsmack_protocol::battle::{EntityState, Loot};
use gobsmack_protocol::{Audience, WorldEntity};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};
use slotmap::{DefaultKey, SlotMap};

use super::goblin::Goblin;
use super::mode_rules::ModeRules;
use super::player::Player;
use super::slots;

const SIZE: Vector = Vector::new(px(48), px(40));
const LIFETIME: u32 = seconds(14);
/// A box floats down, far enough from its hero that fetching it is a risk.
const BOX_SPEED: i32 = px(2);
const BOX_FALL: i32 = px(560);
const BOX_DISTANCE: i32 = px(400);
/// A drop is tossed up from its goblin.
const TOSS: Body = Body { position: Vector::ZERO, velocity: Vector::new(0, px(-6)), gravity: 10 };
const MAX_EACH: usize = 12;
/// Spent arrows leave room for what matters more.
const MAX_WITH_SPENT_ARROWS: usize = 8;

/// The percentages of pots that hold each, for each player. The rest are empty.
const HEART_IN_A_POT: u32 = 3;
const ARROWS_IN_A_POT: u32 = 25;

struct Piece {
    loot: Loot,
    owner: Seat,
    dropped: Tick,
    /// As it was dropped.
    body: Body,
    /// The height at which it comes to rest.
    floor: i32,
}

impl Piece {
    fn body_at(&self, tick: Tick) -> Body {
        let falling = self.body.after(tick.since(self.dropped).min(seconds(10)) as i32);
        if falling.position.y <= self.floor {
            falling
        } else {
            Body::at_rest(falling.position.with_y(self.floor))
        }
    }
}

pub struct LootDrops {
    pieces: SlotMap<DefaultKey, Piece>,
    /// The budget of the wave being fought, over which its drops are spread.
    wave_budget: u32,
    /// A percentage of the usual chance of a heart.
    healing: u32,
}

impl Default for LootDrops {
    fn default() -> LootDrops {
        LootDrops {
            pieces: SlotMap::with_capacity(slots::LOOT.len()),
            wave_budget: 0,
            healing: 100,
        }
    }
}

impl LootDrops {
    pub fn clear(&mut self) {
        self.pieces.clear();
    }

    pub fn set_wave(&mut self, budget: u32, healing: u32) {
        self.wave_budget = budget;
        self.healing = healing;
    }

    /// A box waits for as long as its owner is seated. All else soon fades.
    pub fn step(&mut self, now: Tick, seated: impl Fn(Seat) -> bool) {
        self.pieces.retain(|_, piece| {
            seated(piece.owner)
                && (piece.loot == Loot::HealthBox || now.since(piece.dropped) < LIFETIME)
        });
    }

    pub fn has_box(&self, owner: Seat) -> bool {
        self.pieces.values().any(|piece| piece.owner == owner && piece.loot == Loot::HealthBox)
    }

    pub fn drop_box(
        &mut self,
        player: &Player<impl ModeRules>,
        spots: &[Vector],
        now: Tick,
        rng: &mut impl Rng,
    ) {
        let far =
            spots.iter().filter(|spot| (spot.x - player.hero.position().x).abs() >= BOX_DISTANCE);
        let spot = *far.choose(rng).unwrap_or(&spots[0]);
        let body = Body {
            position: spot.with_y(spot.y - BOX_FALL),
            velocity: Vector::Y * BOX_SPEED,
            gravity: 0,
        };
        self.pieces.insert(Piece {
            loot: Loot::HealthBox,
            owner: player.seat,
            dropped: now,
            body,
            floor: spot.y,
        });
    }

    /// Gives the player who killed a goblin their chance of a drop.
    pub fn roll_drop<M: ModeRules>(
        &mut self,
        player: &Player<M>,
        dead: &Goblin,
        mode: &M,
        now: Tick,
        rng: &mut impl Rng,
    ) {
        let stat = |stat| player.build.stat(stat) as u32;
        let drops = &M::tuning().waves.drops;
        let arrows = drops.arrows * stat(Stat::ArrowDrops) / 100;
        let power = Loot::Power(*Power::ALL.choose(rng).expect("there are powers"));
        let chances = [(Loot::Heart, drops.hearts), (power, drops.powers), (Loot::Arrows, arrows)];
        let luck = dead.bounty() * stat(Stat::Luck);
        let won = chances
            .into_iter()
            .find(|(_, chance)| rng.random_range(0..=1000 * self.wave_budget) < chance * luck);
        if let Some((loot, _)) = won.filter(|(loot, _)| self.lets_drop(*loot, rng)) {
            self.toss(loot, player.seat, dead.body.position, mode, now);
        }
    }

    /// Gives a player their chance of a drop from a broken pot.
    pub fn spill(
        &mut self,
        pot: Vector,
        owner: Seat,
        mode: &impl ModeRules,
        now: Tick,
        rng: &mut impl Rng,
    ) {
        let chances = [(Loot::Heart, HEART_IN_A_POT), (Loot::Arrows, ARROWS_IN_A_POT)];
        if let Some((loot, _)) =
            chances.into_iter().find(|(_, percent)| rng.random_ratio(*percent, 100))
            && self.lets_drop(loot, rng)
        {
            self.toss(loot, owner, pot, mode, now);
        }
    }

    fn lets_drop(&self, loot: Loot, rng: &mut impl Rng) -> bool {
        loot != Loot::Heart || rng.random_range(0..100) < self.healing
    }

    pub fn toss(
        &mut self,
        loot: Loot,
        owner: Seat,
        from: Vector,
        mode: &impl ModeRules,
        now: Tick,
    ) {
        let most = if loot == Loot::SpentArrow { MAX_WITH_SPENT_ARROWS } else { MAX_EACH };
        if self.pieces.values().filter(|piece| piece.owner == owner).count() >= most {
            return;
        }
        let rest = mode.beside(from, 0);
        let body = Body { position: rest.with_y(from.y.min(rest.y)), ..TOSS };
        self.pieces.insert(Piece { loot, owner, dropped: now, body, floor: rest.y });
    }

    /// Picks up one piece that the hero touches where their player saw it.
    pub fn take(&mut self, player: &Player<impl ModeRules>, view: Tick) -> Option<Loot> {
        let hitbox = player.hero.hitbox();
        let pull = px(player.build.stat(Stat::Magnet));
        let (key, _) = self.pieces.iter().find(|(_, piece)| {
            let reach = hitbox.grown(if piece.loot == Loot::HealthBox { 0 } else { pull });
            piece.owner == player.seat
                && view >= piece.dropped
                && Rect::standing(piece.body_at(view).position, SIZE).touches(reach)
        })?;
        self.pieces.remove(key).map(|piece| piece.loot)
    }

    pub fn entities(&self, now: Tick) -> impl Iterator<Item = WorldEntity> {
        self.pieces.iter().map(move |(key, piece)| WorldEntity {
            entity: EntityState::Loot(piece.loot)
                .entity(slots::id(slots::LOOT, key), piece.body_at(now)),
            audience: Audience::Only(piece.owner),
            dangerous: false,
        })
    }
}
