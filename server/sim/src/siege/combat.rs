//! Judges one input: the hero as of its tick, against the goblins as its player saw them.

use gobsmack_motion::siege::{Acts, Arena, Foes, Hit, Weapon};
use gobsmack_motion::{Motion, Rect, Tick, px};
use gobsmack_protocol::siege::Happening;

use super::bestiary::Bestiary;
use super::history::History;
use super::horde::{GoblinKey, Horde};
use super::news::News;
use super::player::Player;

/// A blow that only grazes a hero is given to the player.
const BENEFIT_OF_DOUBT: i32 = px(3);

pub struct Bout<'a> {
    pub player: &'a mut Player,
    pub now: Tick,
    /// The tick of the world that the player saw.
    pub view: Tick,
    pub horde: &'a mut Horde,
    pub history: &'a History,
    pub bestiary: &'a Bestiary,
    pub news: &'a mut News,
}

impl Bout<'_> {
    /// Attacks move with their hero's inputs, so they pass through the world that its player sees.
    pub fn attack(&mut self, acts: Acts, tick: Tick, arena: &Arena) {
        self.player.begin_attacks(acts, tick);
        let mut attacks = std::mem::take(&mut self.player.attacks);
        attacks.step(self.player.hero.position(), arena, self);
        self.player.attacks = attacks;
    }

    pub fn bomb(&mut self, heads: u32) {
        let mut points = 0;
        for goblin in self.horde.kill_all() {
            points += self.player.score_bomb_kill(self.bestiary[goblin.breed].points);
        }
        self.player.start_reload(heads);
        self.news.tell_all(Happening::Bomb { seat: self.player.seat, points });
    }

    /// Whether a blow or an arrow has touched the hero on their screen since the last input.
    pub fn is_struck(&mut self, first_unseen: Tick) -> bool {
        let hitbox = self.player.hero.hitbox().grown(-BENEFIT_OF_DOUBT);
        (first_unseen.0..=self.view.0).map(Tick).any(|tick| {
            let frame = self.history.at(tick);
            let mut blows = frame.blows.iter().filter(|(_, blow)| blow.touches(hitbox));
            let mut arrows = frame.arrows.iter().filter(|(_, arrow)| arrow.touches(hitbox));
            blows.any(|(goblin, _)| self.horde.stands_by_blow(*goblin, tick))
                || arrows.any(|(arrow, _)| self.horde.arrows.remove(*arrow))
        })
    }
}

impl Foes for Bout<'_> {
    type Id = GoblinKey;

    fn touching(&self, area: Rect) -> impl Iterator<Item = (GoblinKey, Rect)> {
        self.history
            .at(self.view)
            .goblins
            .touching(area)
            .filter(|(key, _)| self.horde.is_alive(*key))
    }

    fn hit(&mut self, key: GoblinKey, hit: Hit) {
        if let Some(dead) = self.horde.wound(key, hit.damage) {
            let points = self.player.score_kill(self.bestiary[dead.breed].points);
            self.news.tell(self.player.seat, Happening::Kill { goblin: key.id(), points });
        } else if hit.weapon == Weapon::Sword {
            self.horde.knock_back(key, hit.heading.facing(), self.now, self.bestiary);
        } else {
            return;
        }
        self.horde.arrows.undo(key, self.view);
    }

    fn parry(&mut self, area: Rect) {
        for (arrow, _) in
            self.history.at(self.view).arrows.iter().filter(|(_, arrow)| arrow.touches(area))
        {
            self.horde.arrows.remove(*arrow);
        }
    }
}
